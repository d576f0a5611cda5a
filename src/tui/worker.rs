//! Slow jobs, off the drawing thread. Starting a job cancels the one before it.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, Sender, TryRecvError};

use super::Context;
use super::wake::{Wake, Waker};
use crate::system::threads::{self, Thread};

/// Runs one job at a time. Call [`Self::take`] on [`super::ScreenEvent::Work`].
pub(crate) struct Worker<T> {
    results: Option<Receiver<T>>,
    cancelled: Arc<AtomicBool>,
    thread: Option<Thread>,
}

/// What a running job uses to publish results and to learn that it is cancelled.
pub(crate) struct Job<T> {
    results: Sender<T>,
    cancelled: Arc<AtomicBool>,
    waker: Waker,
}

impl<T> Job<T> {
    /// Set once nobody wants the results any more.
    pub(crate) fn cancelled(&self) -> &AtomicBool {
        &self.cancelled
    }

    pub(crate) fn is_cancelled(&self) -> bool {
        self.cancelled.load(Ordering::Relaxed)
    }

    /// Hands over a result, whole or partial, and has the screen redrawn.
    pub(crate) fn publish(&self, result: T) {
        if self.results.send(result).is_ok() {
            self.waker.send(Wake::Work).ok();
        }
    }
}

impl<T: Send + 'static> Worker<T> {
    /// Cancels the job under way, drops whatever it has published, and starts `work`.
    pub(crate) fn start(&mut self, context: &Context, work: impl FnOnce(&Job<T>) + Send + 'static) {
        self.cancel();
        let (results, receiver) = mpsc::channel();
        self.results = Some(receiver);
        self.cancelled = Arc::default();
        let job = Job {
            results,
            cancelled: Arc::clone(&self.cancelled),
            waker: Arc::clone(&context.waker),
        };
        let previous = self.thread.take();
        let run = move || {
            // Wait for the cancelled job to end, so that a held key cannot run many at once.
            if let Some(previous) = previous {
                previous.join();
            }
            if !job.is_cancelled() {
                work(&job);
                drop(job.results);
                job.waker.send(Wake::Work).ok();
            }
        };
        self.thread = Some(threads::spawn(run).expect("a thread can be started"));
    }
}

impl<T> Worker<T> {
    /// What the newest job has published since the last call, oldest first.
    pub(crate) fn take(&mut self) -> Vec<T> {
        let mut taken = Vec::new();
        while let Some(results) = &self.results {
            match results.try_recv() {
                Ok(result) => taken.push(result),
                Err(TryRecvError::Empty) => break,
                Err(TryRecvError::Disconnected) => self.results = None,
            }
        }
        taken
    }

    /// As [`Self::take`], once the job has ended.
    pub(crate) fn wait(&mut self) -> Vec<T> {
        self.results.take().into_iter().flatten().collect()
    }

    /// Whether more may come, as of the last [`Self::take`].
    pub(crate) fn is_busy(&self) -> bool {
        self.results.is_some()
    }

    pub(crate) fn cancel(&mut self) {
        self.cancelled.store(true, Ordering::Relaxed);
        self.results = None;
    }
}

impl<T> Default for Worker<T> {
    fn default() -> Self {
        Self {
            results: None,
            cancelled: Arc::default(),
            thread: None,
        }
    }
}

impl<T> Drop for Worker<T> {
    fn drop(&mut self) {
        self.cancel();
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::tui::testing::TestApp;

    #[test]
    fn the_newest_job_wins_and_the_older_is_cancelled() {
        let mut app = TestApp::with_files(&[]);
        let mut worker = Worker::default();
        let (started, has_started) = mpsc::channel();
        worker.start(app.context(), move |job| {
            job.publish("stale");
            started.send(()).unwrap();
            while !job.is_cancelled() {
                std::thread::yield_now();
            }
        });
        has_started.recv().unwrap();
        worker.start(app.context(), |job| {
            ["partial", "whole"]
                .into_iter()
                .for_each(|it| job.publish(it))
        });
        assert!(worker.is_busy());
        app.settle();
        assert_eq!(worker.take(), ["partial", "whole"]);
        assert!(!worker.is_busy());
    }
}
