export type Period = { startsAt: Date; endsAt: Date };
