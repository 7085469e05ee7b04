import type { ReactNode } from 'react';
import { useAuthorName } from '@/lib/admin/assignment';
import { useAdminMessages } from '@/lib/admin/messages';
import { useLanguage } from '@/lib/i18n';
import { DrawerSection } from '@/ui/admin/details';
import { Timeline, type TimelineEntry, type TimelineSource } from '@/ui/admin/timeline';
import { useEventInWords } from './events';
import { usePersonMessages } from './messages';
import { EditNoteButton } from './notes';
import { type Person, requestsOf } from './person';
import { useRequestEntry } from './request-entry';
import { Written } from './written';

/** The person's requests, notes and history, with what other features add. */
export function PersonTimeline({ person, sources }: { person: Person; sources: TimelineSource[] }): ReactNode {
  const t = usePersonMessages();
  const { history, notes } = useAdminMessages();
  const language = useLanguage();
  const [nameOf, inWords, ofRequest] = [useAuthorName(), useEventInWords(), useRequestEntry(person)];

  function ofEvent(event: Person['history'][number]): TimelineEntry[] {
    const title = inWords(event);
    return title ? [{ id: event.id, at: event.createdAt, authorId: event.memberId, title, isMinor: true }] : [];
  }

  function ofNote(note: Person['notes'][number]): TimelineEntry {
    const editor = note.editedBy !== note.writtenBy && nameOf(note.editedBy);
    return {
      id: note.id,
      at: note.writtenAt,
      authorId: note.writtenBy,
      title: t.notes.title,
      aside: <EditNoteButton personId={person.id} note={note} />,
      body: (
        <>
          <Written text={note.text} />
          {editor && <p className="text-xs text-muted">{notes.editedBy(editor)}</p>}
        </>
      ),
    };
  }

  const entries = [
    ...person.notes.toReversed().map(ofNote),
    ...sources.flatMap((source) => source(person, language)),
    ...person.history.flatMap(ofEvent),
    ...requestsOf(person).map(ofRequest),
  ];
  return (
    <DrawerSection title={history.title}>
      <Timeline label={history.title} entries={entries} />
      {person.isPartial && <p className="mt-4 text-sm text-muted">{t.timeline.partial}</p>}
    </DrawerSection>
  );
}
