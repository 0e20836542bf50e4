const forbid = (name, from, to) => ({ name, severity: 'error', from, to });

/** The folders of `src-shared`. Each imports only those before it, types included. */
const LAYERS = [
  'base',
  'dice',
  'model',
  'kernel',
  'table',
  'library',
  'mechanics',
  'commands',
  'definition',
  'games',
  'engine',
  'features',
  'contract',
];
const anyOf = (layers) => `^src-shared/(${layers.join('|')})/`;

export default {
  forbidden: [
    ...LAYERS.map((layer, at) =>
      forbid(
        `${layer}-imports-only-earlier-layers`,
        { path: anyOf([layer]) },
        { path: '^src-shared/', pathNot: anyOf(LAYERS.slice(0, at + 1)) },
      ),
    ),
    forbid('everything-is-in-a-layer', { path: '^src-shared/', pathNot: anyOf(LAYERS) }, {}),
    forbid(
      'features-stand-alone',
      { path: '^src-shared/features/([^/]+)/', pathNot: '/features/exports/' },
      { path: '^src-shared/features/', pathNot: '/features/$1/' },
    ),
    forbid(
      'exports-need-only-the-chronicle',
      { path: '^src-shared/features/exports/' },
      { path: '^src-shared/features/', pathNot: '/features/(exports|chronicle)/' },
    ),
    forbid(
      'the-rules-are-pure',
      { path: '^src-shared', pathNot: '\\.at-build\\.ts$' },
      { pathNot: '^(src-shared|node_modules/(zod|immer|yaml|d3-scale|pure-rand|markdown-it))/' },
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
      {
        path: '^src-',
        pathNot: '^(src-renderer/(player|ui)/|src-shared/(features/(views|seats)/view|base/words)\\.ts)',
      },
    ),
    forbid(
      'shared-parts-know-no-page',
      { path: '^src-renderer/ui' },
      { path: '^src-renderer/(console|player|workspace)' },
    ),
    forbid(
      'only-a-registry-names-a-game',
      { pathNot: '/games/' },
      { path: '/games/', pathNot: '/games/(registry|readers|books)\\.ts$' },
    ),
    forbid('games-stand-alone', { path: '/games/([^/]+)/' }, { path: '/games/[^/]+/', pathNot: '/games/$1/' }),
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
