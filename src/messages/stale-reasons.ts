import type { StaleReason } from '../model/freshness.js';

export const WHAT_HAPPENED: Record<StaleReason['kind'], string> = {
  changed: 'has changed',
  gone: 'is gone',
  turn: 'has had a turn since',
  superseded: 'is superseded',
};

export const staleText = ({ kind, path }: StaleReason): string => `${path} ${WHAT_HAPPENED[kind]}`;
