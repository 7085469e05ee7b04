import type { Feature } from '../../http/feature';

// Routes on their way, under /api/admin, where OWNER is `people/:id` or `job-applications/:id`:
//   GET  OWNER/messages            Message[], newest first, paged
//   POST OWNER/messages            messageForm → 201 { id }, or 409 with `lastSeenId`
//   GET  OWNER/composer            Composer
//   POST OWNER/message-files       multipart `file` → 201 MessageFile
//   GET, DELETE message-files/:id  download; take a file off a draft
//   PUT  messages/:id/dismissal    { isDismissed } → 204. A Da fare item's id is that of a message.
export const conversationsFeature = {} satisfies Feature;
