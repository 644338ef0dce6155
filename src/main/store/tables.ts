export const DATABASE_FILE = 'roshambo.db';
export const DATABASE_VERSION = 1;

/** In an order in which each can be copied after those before it. */
export const TABLE_NAMES = ['records', 'logs', 'copies', 'outbox'];

export const TABLES = `
  CREATE TABLE records (
    n INTEGER PRIMARY KEY,
    kind TEXT NOT NULL,
    id TEXT NOT NULL,
    rev INTEGER NOT NULL,
    pupil TEXT,
    lesson TEXT,
    match TEXT,
    value TEXT,
    signature TEXT,
    own INTEGER NOT NULL, -- made or imported here, or read as a teacher
    UNIQUE (kind, id)
  );
  CREATE INDEX records_by_lesson ON records (lesson, kind, match) WHERE lesson IS NOT NULL;
  CREATE INDEX records_by_pupil ON records (pupil, kind) WHERE pupil IS NOT NULL;

  -- The files of each room's folder that this computer has met.
  CREATE TABLE logs (
    n INTEGER PRIMARY KEY,
    room TEXT NOT NULL,
    path TEXT NOT NULL,
    progress TEXT,
    own INTEGER NOT NULL DEFAULT 0,
    outdated INTEGER NOT NULL DEFAULT 0, -- holds something that was deleted
    retired INTEGER NOT NULL DEFAULT 0, -- to be removed once its records are elsewhere
    UNIQUE (room, path)
  );
  CREATE INDEX logs_to_replace ON logs (room) WHERE outdated OR retired;

  -- Which log holds which record.
  CREATE TABLE copies (
    log INTEGER NOT NULL REFERENCES logs ON DELETE CASCADE,
    record INTEGER NOT NULL REFERENCES records ON DELETE CASCADE,
    current INTEGER NOT NULL, -- not an earlier revision
    PRIMARY KEY (log, record)
  ) WITHOUT ROWID;
  CREATE INDEX copies_by_record ON copies (record);

  -- The records that a room's folder lacks.
  CREATE TABLE outbox (
    n INTEGER PRIMARY KEY,
    record INTEGER NOT NULL REFERENCES records ON DELETE CASCADE,
    room TEXT NOT NULL,
    again INTEGER NOT NULL, -- the folder has held it before
    UNIQUE (record, room)
  );
  CREATE INDEX outbox_by_room ON outbox (room, again);

  PRAGMA user_version = ${DATABASE_VERSION};
`;
