import type { Handlers } from '@shared/contract';
import type { LIBRARY_CALLS } from '@shared/library/calls';
import type { Host } from '../host';

export function libraryHandlers(host: Host): Handlers<keyof typeof LIBRARY_CALLS> {
  const shelf = () => host.campaign().library;
  return {
    library: (query) => shelf().search(query),
    libraryCount: ({ before, ...filter }) => shelf().count(filter, before),
    libraryTags: ({ kind }) => shelf().tags(kind),
    libraryEntryNamed: ({ kind, name }) => shelf().named(kind, name) ?? null,
  };
}
