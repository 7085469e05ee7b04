import { keepPreviousData, type UseQueryResult, useQuery, useQueryClient } from '@tanstack/react-query';
import { useEffect, useRef } from 'react';
import { adminKey, adminQuery, withParams } from '@/lib/admin/query';
import { BOARD_PATH, type DealBoard } from './api';
import { useBoardFilter } from './filters';
import type { Move } from './use-move';

function afterMove(board: DealBoard, { deal, stage }: Move): DealBoard {
  const stages = board.stages.map((column) => {
    const others = column.cards.filter(({ id }) => id !== deal.id);
    const cards = column.stage === stage ? [{ ...deal, stage }, ...others] : others;
    const added = cards.length - column.cards.length;
    return { ...column, cards, count: column.count + added, cents: column.cents + added * deal.valueCents };
  });
  return { ...board, stages };
}

/** The board, and a way to show a move before the server answers. A refused move is put right by the next reading. */
export function useBoard(): [UseQueryResult<DealBoard>, (move: Move) => void] {
  const client = useQueryClient();
  const path = withParams(BOARD_PATH, useBoardFilter());
  const query = useQuery({ ...adminQuery(path), placeholderData: keepPreviousData });

  // A card in another column is a new element, so the focus has to be carried over, once any dialog has closed.
  const moved = useRef<Move>(null);
  useEffect(() => {
    if (!moved.current || document.querySelector('[role=dialog]')) return;
    const { deal, stage } = moved.current;
    const card = document.querySelector<HTMLElement>(`[data-stage="${stage}"] [data-deal="${deal.id}"]`);
    if (!card) return;
    card.focus({ preventScroll: !card.matches(':focus-visible') });
    moved.current = null;
  });

  function show(move: Move): void {
    moved.current = move;
    void client.cancelQueries({ queryKey: adminKey(path) });
    client.setQueryData<DealBoard>(adminKey(path), (board) => board && afterMove(board, move));
  }
  return [query, show];
}
