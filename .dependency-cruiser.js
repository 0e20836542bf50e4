const forbid = (name, from, to) => ({ name, severity: 'error', from, to });

export default {
  forbidden: [
    forbid(
      'the-rules-are-pure',
      { path: '^src-shared' },
      { pathNot: '^(src-shared|node_modules/(zod|immer|yaml|d3-scale))/' },
    ),
    forbid('main-does-not-draw', { path: '^src-main' }, { path: '^src-renderer' }),
    forbid(
      'pages-reach-main-by-the-contract',
      { path: '^src-renderer' },
      { path: '^(src-main|node_modules/electron)/' },
    ),
    forbid('pages-have-no-node', { path: '^src-renderer' }, { dependencyTypes: ['core'] }),
    forbid(
      'storage-has-no-electron',
      { path: '^src-main/(campaign|working-copy)/' },
      { path: '^node_modules/electron/' },
    ),
    forbid(
      'players-get-only-their-view',
      { path: '^src-renderer/player' },
      { path: '^src-', pathNot: '^(src-renderer/(player|ui)/|src-shared/(player-view/view|words)\\.ts)' },
    ),
    forbid(
      'shared-parts-know-no-page',
      { path: '^src-renderer/ui' },
      { path: '^src-renderer/(console|player|workspace)' },
    ),
    forbid(
      'only-a-registry-names-a-system',
      { pathNot: '/systems/' },
      { path: '/systems/', pathNot: '/systems/registry\\.ts$' },
    ),
    forbid('systems-stand-alone', { path: '/systems/([^/]+)/' }, { path: '/systems/[^/]+/', pathNot: '/systems/$1/' }),
    forbid('no-cycles', {}, { circular: true, viaOnly: { dependencyTypesNot: ['type-only'], pathNot: '\\.svelte$' } }),
    forbid('every-import-resolves', {}, { couldNotResolve: true, pathNot: '^node:sqlite$' }),
  ],
  options: {
    doNotFollow: { path: 'node_modules' },
    preserveSymlinks: true,
    tsPreCompilationDeps: true,
    tsConfig: { fileName: 'tsconfig.json' },
    enhancedResolveOptions: { exportsFields: ['exports'], conditionNames: ['svelte', 'import', 'default'] },
  },
};
