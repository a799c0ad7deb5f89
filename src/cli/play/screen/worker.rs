//! The computer on a thread of its own, so that the screen never waits for it.

use std::sync::mpsc::{self, Receiver, Sender, TryRecvError};
use std::thread;
use std::time::{Duration, Instant};

use crate::cli::play::computer::{Answer, Computer, Question};

/// Only the answer to the latest question counts. The thread ends when this is dropped.
pub struct Worker {
    questions: Sender<(u64, Question)>,
    answers: Receiver<(u64, Option<Answer>)>,
    asked: u64,
    /// When the awaited answer may be given, at the earliest.
    due: Option<Instant>,
}

impl Worker {
    pub fn new(mut computer: Computer) -> Worker {
        let (questions, inbox) = mpsc::channel::<(u64, Question)>();
        let (outbox, answers) = mpsc::channel();
        thread::spawn(move || {
            while let Ok(first) = inbox.recv() {
                let (number, question) = inbox.try_iter().last().unwrap_or(first);
                if outbox.send((number, computer.answer(question))).is_err() {
                    break;
                }
            }
        });
        Worker { questions, answers, asked: 0, due: None }
    }

    pub fn ask(&mut self, question: Question, pause: Duration) {
        self.asked += 1;
        self.due = Some(Instant::now() + pause);
        // If the thread is gone, `answer` says so.
        let _ = self.questions.send((self.asked, question));
    }

    pub fn forget(&mut self) {
        self.due = None;
    }

    #[cfg(test)]
    pub fn is_busy(&self) -> bool {
        self.due.is_some()
    }

    pub fn answer(&mut self) -> anyhow::Result<Option<Answer>> {
        while self.due.is_some_and(|due| due <= Instant::now()) {
            match self.answers.try_recv() {
                Ok((number, answer)) if number == self.asked => {
                    self.due = None;
                    return Ok(answer);
                }
                Ok(_) => {}
                Err(TryRecvError::Empty) => break,
                Err(TryRecvError::Disconnected) => anyhow::bail!("the computer player has stopped"),
            }
        }
        Ok(None)
    }
}
