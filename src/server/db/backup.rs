//! A consistent copy of the database, taken while servers use it.

use std::error::Error;
use std::fs::{self, File};
use std::path::Path;
use std::process::Command;

use sqlx::Connection;

use super::Location;

pub(in crate::server) async fn back_up(location: &Location, file: &Path) -> Result<(), Box<dyn Error>> {
    if file.exists() {
        return Err(format!("{} exists already, and a backup replaces nothing", file.display()).into());
    }
    // A copy that is cut short never bears the name of a backup.
    let partial = std::path::absolute(file.with_added_extension("partial"))?;
    File::create(&partial).map_err(|cause| format!("cannot write {}: {cause}", file.display()))?;
    if let Err(cause) = copy(location, &partial).await {
        drop(fs::remove_file(&partial));
        return Err(format!("cannot back up {location}: {cause}").into());
    }
    File::options().write(true).open(&partial)?.sync_all()?;
    Ok(fs::rename(partial, file)?)
}

async fn copy(location: &Location, to: &Path) -> Result<(), Box<dyn Error>> {
    match location {
        Location::File(_) => {
            let mut connection = location.visit().await?;
            sql!("VACUUM INTO $1", to.to_str().ok_or("the backup's name is not UTF-8")?)
                .execute(&mut connection)
                .await?;
            Ok(connection.close().await?)
        }
        Location::Postgres(url) => {
            let dump = Command::new("pg_dump").args(["--format=custom", "--dbname", url, "--file"]).arg(to).status();
            let status = dump.map_err(|cause| format!("pg_dump cannot be run: {cause}"))?;
            if status.success() { Ok(()) } else { Err("pg_dump failed".into()) }
        }
    }
}
