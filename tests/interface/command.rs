//! Runs the command in a scratch folder.

use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Output, Stdio};

pub struct Scratch(pub PathBuf);

impl Scratch {
    /// A fresh folder, named after the running test, that holds `files`.
    pub fn with(files: &[(&str, &[u8])]) -> Self {
        let name = std::thread::current().name().unwrap().replace("::", "-");
        let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
        if folder.exists() {
            fs::remove_dir_all(&folder).unwrap();
        }
        fs::create_dir_all(&folder).unwrap();
        for (name, bytes) in files {
            fs::create_dir_all(folder.join(name).parent().unwrap()).unwrap();
            fs::write(folder.join(name), bytes).unwrap();
        }
        Self(folder)
    }

    pub fn command(&self, arguments: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_sasslift"));
        command.current_dir(&self.0).args(arguments.split(' '));
        command
    }

    /// Runs the command with this much address space.
    #[cfg(target_os = "linux")]
    pub fn capped(&self, mebibytes: usize, arguments: &str) -> Output {
        let script = format!("ulimit -v {} && exec \"$0\" {arguments}", mebibytes << 10);
        let mut shell = Command::new("sh");
        shell
            .current_dir(&self.0)
            .args(["-c", &script, env!("CARGO_BIN_EXE_sasslift")])
            .output()
            .unwrap()
    }

    #[cfg(unix)]
    pub fn link(&self, target: &str, name: &str) {
        std::os::unix::fs::symlink(target, self.0.join(name)).unwrap();
    }

    pub fn feed(&self, arguments: &str, input: &[u8]) -> Output {
        let mut child =
            self.command(arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        child.stdin.take().unwrap().write_all(input).unwrap();
        child.wait_with_output().unwrap()
    }

    /// Standard output of a command that must succeed.
    #[track_caller]
    pub fn succeed(&self, arguments: &str) -> Vec<u8> {
        let output = self.command(arguments).output().unwrap();
        assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
        output.stdout
    }

    /// Standard error of a command that must fail, without a panic, and mention `cause`.
    #[track_caller]
    pub fn fail(&self, arguments: &str, cause: &str) -> String {
        let output = self.command(arguments).output().unwrap();
        let message = String::from_utf8(output.stderr).unwrap();
        assert!(
            matches!(output.status.code(), Some(1 | 2)) && message.contains(cause),
            "{}: {message}",
            output.status
        );
        message
    }

    pub fn read(&self, name: &str) -> Vec<u8> {
        fs::read(self.0.join(name)).unwrap()
    }

    pub fn json(&self, name: &str) -> serde_json::Value {
        serde_json::from_slice(&self.read(name)).unwrap()
    }

    /// The files below a folder, sorted.
    pub fn list(&self, folder: &str) -> Vec<String> {
        let root = self.0.join(folder);
        let entries =
            walkdir::WalkDir::new(&root).sort_by_file_name().into_iter().map(Result::unwrap);
        let files = entries.filter(|entry| entry.file_type().is_file());
        files
            .map(|file| {
                file.path().strip_prefix(&root).unwrap().to_str().unwrap().replace('\\', "/")
            })
            .collect()
    }
}
