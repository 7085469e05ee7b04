import type { Json } from '@shared/forms/api';
import type { Message as StoredMessage } from '@shared/schema';
import { useInfiniteQuery, useQuery, useQueryClient } from '@tanstack/react-query';
import { useEffect, useRef } from 'react';
import { adminQuery, isRefusal, pagesQuery, refreshAdmin } from '@/lib/admin/query';
import type { ListPath } from '@/lib/contract';

export type Message = Json<StoredMessage>;

/** Where the API keeps a person or an application. Their conversation is below it. */
export type OwnerPath = `/api/admin/${'people' | 'job-applications'}/${string}`;

/** Whom a message is written to, and the request that it answers, if it is written from one. */
export type Recipient = { path: OwnerPath; firstName: string; lastName: string; email: string; requestId?: string };

export const SIGNATURE = '/api/admin/account/signature';

const PAGE = 20;
const REFRESH_MS = 10_000;
const WHILE_LEAVING_MS = 1500;

export const personPath = (id: string): OwnerPath => `/api/admin/people/${encodeURIComponent(id)}`;

export const isCandidate = (path: OwnerPath): boolean => path.startsWith('/api/admin/job-applications/');

export const useComposerFacts = (path: OwnerPath) => useQuery(adminQuery(`${path}/composer`));

const isLeaving = ({ mail }: Message): boolean => mail?.status === 'waiting' && !mail.reason;

/** The messages, newest first. Of the readers on one screen, one `follows` the conversation and the rest share that. */
export function useConversation(path: OwnerPath, { follows = false } = {}) {
  const client = useQueryClient();
  const hasServer = useComposerFacts(path).data?.hasServer;
  const query = useInfiniteQuery({
    ...pagesQuery<Message>(`${path}/messages` as ListPath<Message>, { limit: PAGE }),
    refetchInterval: ({ state }) =>
      follows &&
      !isRefusal(state.error) &&
      (hasServer && state.data?.pages[0]?.rows.some(isLeaving) ? WHILE_LEAVING_MS : REFRESH_MS),
  });
  const messages = query.data?.pages.flatMap(({ rows }) => rows);

  // Mail that comes or goes also changes the request, the deal and the subject of the next reply.
  const newest = messages && `${messages[0]?.id} ${messages[0]?.mail?.status}`;
  const shown = useRef(newest);
  useEffect(() => {
    if (follows && shown.current && shown.current !== newest) void refreshAdmin(client);
    shown.current = newest;
  }, [client, follows, newest]);

  return { query, messages };
}
