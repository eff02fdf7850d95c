//! An empty database of each kind, which can be taken down and brought back.

use std::{
    io::{BufRead, BufReader},
    process::{Child, Command, Stdio},
};

use sqlx::{AnyConnection, Connection, Executor};
use tempfile::TempDir;
use tokio::runtime::Runtime;

pub struct Database {
    pub url: String,
    postgres: Option<Child>,
    /// SQLite is down while another program holds its lock.
    lock: Option<(AnyConnection, Runtime)>,
    pub folder: TempDir,
}

impl Database {
    pub fn sqlite() -> Self {
        let folder = tempfile::tempdir().unwrap();
        let url = format!("sqlite:{}", folder.path().join("club.db").display());
        Self { url, postgres: None, lock: None, folder }
    }

    pub fn postgres() -> Self {
        let mut database = Self::sqlite();
        database.start_postgres();
        database
    }

    fn start_postgres(&mut self) {
        let mut script = Command::new(concat!(env!("CARGO_MANIFEST_DIR"), "/scripts/postgres"));
        script.arg(self.folder.path()).stdin(Stdio::piped()).stdout(Stdio::piped());
        let child = self.postgres.insert(script.spawn().unwrap());
        let mut lines = BufReader::new(child.stdout.take().unwrap()).lines();
        self.url = lines.next().expect("PostgreSQL starts").unwrap();
    }

    fn stop_postgres(&mut self) {
        // Waiting closes its input.
        self.postgres.take().into_iter().for_each(|mut script| _ = script.wait());
    }

    /// Gives the connection, which holds whatever the statements have begun.
    pub fn execute(&self, sql: String) -> (AnyConnection, Runtime) {
        sqlx::any::install_default_drivers();
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build().unwrap();
        let mut connection = runtime.block_on(AnyConnection::connect(&self.url)).unwrap();
        runtime.block_on(connection.execute(sqlx::AssertSqlSafe(sql))).unwrap();
        (connection, runtime)
    }

    pub fn take_down(&mut self) {
        self.lock = self.postgres.is_none().then(|| self.execute("BEGIN IMMEDIATE".into()));
        self.stop_postgres();
    }

    pub fn bring_back(&mut self) {
        match self.lock.take() {
            Some((connection, runtime)) => runtime.block_on(connection.close()).unwrap(),
            None => self.start_postgres(),
        }
    }
}

impl Drop for Database {
    fn drop(&mut self) {
        self.stop_postgres();
    }
}
