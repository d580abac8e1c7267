//! The migrations, which are built into the program.

use std::error::Error;

use futures_util::future::BoxFuture;
use sqlx::AnyConnection;
use sqlx::error::BoxDynError;
use sqlx::migrate::{MigrateError, Migration, MigrationSource, MigrationType, Migrator};

/// In the order of their versions.
const MIGRATIONS: &[(i64, &str, &str)] = &[
    (1, "online play", include_str!("migrations/1.sql")),
    (2, "safety and friends", include_str!("migrations/2.sql")),
    (3, "clubs", include_str!("migrations/3.sql")),
    (4, "tournaments", include_str!("migrations/4.sql")),
    (5, "leaderboards", include_str!("migrations/5.sql")),
    (6, "sync", include_str!("migrations/6.sql")),
    (7, "shared maps and chapters", include_str!("migrations/7.sql")),
    (8, "turn notices", include_str!("migrations/8.sql")),
    (9, "games to watch", include_str!("migrations/9.sql")),
];

#[derive(Debug)]
struct BuiltIn;

impl MigrationSource<'static> for BuiltIn {
    fn resolve(self) -> BoxFuture<'static, Result<Vec<Migration>, BoxDynError>> {
        let migration = |&(version, title, text): &(i64, &'static str, &str)| {
            // A checkout with other line endings must give the same checksum.
            Migration::new(version, title.into(), MigrationType::Simple, text.replace('\r', "").into(), false)
        };
        Box::pin(async move { Ok(MIGRATIONS.iter().map(migration).collect()) })
    }
}

pub(super) async fn migrate(connection: &mut AnyConnection) -> Result<(), Box<dyn Error>> {
    match Migrator::new(BuiltIn).await?.run(connection).await {
        Err(MigrateError::VersionMissing(version)) => {
            Err(format!("it is of version {version}, which needs a newer wachesaw-server").into())
        }
        migrated => Ok(migrated?),
    }
}
