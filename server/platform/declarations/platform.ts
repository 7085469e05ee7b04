import { recurringJobs, secrets } from '@shared/schema';
import type { Declaration } from './declaration';

const JOB_QUEUE = 'The job queue’s own bookkeeping.';

/** The tables beneath all features. */
export const platform = {
  tables: [
    { table: secrets, notPersonal: 'Random keys.' },
    { table: recurringJobs, notPersonal: JOB_QUEUE },
    { table: 'graphile_worker._private_jobs', notPersonal: 'Ids and times only. A delivery goes with its message.' },
    { table: 'graphile_worker._private_job_queues', notPersonal: JOB_QUEUE },
    { table: 'graphile_worker._private_known_crontabs', notPersonal: JOB_QUEUE },
    { table: 'graphile_worker._private_tasks', notPersonal: JOB_QUEUE },
    { table: 'graphile_worker.migrations', notPersonal: JOB_QUEUE },
    { table: 'drizzle.__drizzle_migrations', notPersonal: 'Which migrations have run.' },
  ],
} satisfies Declaration;
