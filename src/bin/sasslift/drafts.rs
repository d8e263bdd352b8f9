//! Temporary files and folders, which neither an error nor Ctrl-C leaves behind.

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Mutex, MutexGuard, Once, PoisonError, RwLock};
use std::{io, process};

/// The drafts that exist, by their numbers.
static DRAFTS: Mutex<BTreeMap<usize, PathBuf>> = Mutex::new(BTreeMap::new());
/// Shared while drafts come or go, and taken for good by an interruption.
static GATE: RwLock<()> = RwLock::new(());

fn drafts() -> MutexGuard<'static, BTreeMap<usize, PathBuf>> {
    DRAFTS.lock().unwrap_or_else(PoisonError::into_inner)
}

/// A file or a folder under a temporary name. It is removed unless it is published.
pub(crate) struct Draft {
    number: usize,
    path: PathBuf,
}

impl Draft {
    pub(crate) fn file_in(folder: &Path) -> io::Result<(Self, File)> {
        Self::create(folder, |path| File::create_new(path))
    }

    pub(crate) fn folder_in(folder: &Path) -> io::Result<Self> {
        Ok(Self::create(folder, |path| fs::create_dir(path))?.0)
    }

    fn create<T>(folder: &Path, create: impl Fn(&Path) -> io::Result<T>) -> io::Result<(Self, T)> {
        static COUNT: AtomicUsize = AtomicUsize::new(0);
        static WATCH: Once = Once::new();
        // Without a handler the outputs are still right, so that is no reason to stop.
        WATCH.call_once(|| drop(watch_for_interruption()));
        let _open = GATE.read();
        loop {
            let number = COUNT.fetch_add(1, Ordering::Relaxed);
            let path = folder.join(format!(".sasslift-{}-{number}", process::id()));
            match create(&path) {
                // A process of the same number was killed here.
                Err(error) if error.kind() == io::ErrorKind::AlreadyExists => {}
                created => {
                    let created = created?;
                    drafts().insert(number, path.clone());
                    return Ok((Self { number, path }, created));
                }
            }
        }
    }

    pub(crate) fn path(&self) -> &Path {
        &self.path
    }

    /// Gives each draft its final name, with no interruption between them. An error comes with the
    /// name that could not be given.
    pub(crate) fn publish<'a>(
        renames: impl IntoIterator<Item = (&'a Self, &'a Path)>,
    ) -> Result<(), (&'a Path, io::Error)> {
        let _open = GATE.read();
        renames.into_iter().try_for_each(|(draft, path)| {
            fs::rename(&draft.path, path).map_err(|error| (path, error))?;
            drafts().remove(&draft.number);
            Ok(())
        })
    }
}

impl Drop for Draft {
    fn drop(&mut self) {
        let _open = GATE.read();
        if drafts().remove(&self.number).is_some() {
            remove(&self.path);
        }
    }
}

fn remove(path: &Path) {
    let _ = fs::remove_file(path).or_else(|_| fs::remove_dir_all(path));
}

/// Removes every draft, and lets no thread make another.
fn abandon_drafts() {
    std::mem::forget(GATE.write());
    drafts().values().for_each(|path| remove(path));
}

/// The process then dies of the signal, so that a shell's loop around it stops too.
#[cfg(unix)]
fn watch_for_interruption() -> io::Result<()> {
    use signal_hook::consts::{SIGHUP, SIGINT, SIGTERM};
    use std::io::IsTerminal;

    // Under `nohup`, which takes the terminal away, a hangup must stay ignored.
    let hangup = io::stderr().is_terminal().then_some(SIGHUP);
    let (sender, receiver) = std::sync::mpsc::channel::<signal_hook::iterator::Signals>();
    // The thread comes first: a signal that is caught with nobody to act on it would be lost.
    std::thread::Builder::new().spawn(move || {
        if let Some(signal) = receiver.recv().ok().and_then(|mut signals| signals.forever().next())
        {
            abandon_drafts();
            let _ = signal_hook::low_level::emulate_default_handler(signal);
        }
    })?;
    let signals = signal_hook::iterator::Signals::new([SIGINT, SIGTERM].into_iter().chain(hangup))?;
    sender.send(signals).map_err(io::Error::other)
}

#[cfg(windows)]
fn watch_for_interruption() -> io::Result<()> {
    const INTERRUPTED: i32 = 130;
    let stop = || {
        abandon_drafts();
        process::exit(INTERRUPTED)
    };
    ctrlc::set_handler(stop).map_err(io::Error::other)
}
