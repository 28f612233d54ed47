// What the bundle does to its libraries, so that it starts soon and answers within a frame. Each entry can be dropped
// alone as the libraries improve. test/terminal checks the stand-ins against the originals.
import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';

const fast = (name) => JSON.stringify(resolve(`source/terminal/fast/${name}.ts`));

/** The original's default export, loaded on the first call. */
const onFirstUse = "export default (...words) => require('ORIGINAL').default(...words);";

/** Modules that stand in for others, by the name that they are imported under. */
const STAND_INS = {
  // Its emoji patterns and Intl.Segmenter cost more than the rest of the start together.
  'string-width': `import { narrowWidth } from ${fast('narrow-text')};
    export default (text, options) => narrowWidth(text) ?? require('ORIGINAL').default(text, options);`,
  './sanitize-ansi.js': `import { hasOnlyStyles } from ${fast('narrow-text')};
    export default (text) => (hasOnlyStyles(text) ? text : require('ORIGINAL').default(text));`,
  './output.js': `export { default } from ${fast('output')};`,
  'wrap-ansi': onFirstUse,
  'cli-truncate': onFirstUse,
  'terminal-size': onFirstUse,
  'patch-console': onFirstUse,
  './ErrorOverview.js': onFirstUse,
  // Ink would write these codes and hook these signals, but the terminal adapter owns the terminal.
  'cli-cursor': 'export default { show() {}, hide() {} };',
  'ansi-escapes': 'export default {};',
  'signal-exit': 'export default () => () => {};',
  './devtools.js': '',
};

/** Edits to the text of a file, by the end of its path. The build fails if one no longer applies. */
const EDITS = {
  // Its top-level await cannot go in a CommonJS bundle.
  'ink/build/reconciler.js': [[/isDev\(\)/g, 'false']],
  // Ink remembers the size of every text for good, and a grid's lines are new at every key.
  'ink/build/measure-text.js': [['cache.set(text, dimensions);', '']],
  // Yoga would load `fetch` to read its own inlined WebAssembly, and then wait for it.
  'yoga-layout/dist/src/index.js': [
    ['await loadYoga()', '(() => { const yoga = {}; loadYoga(yoga); return yoga; })()'],
  ],
  'yoga-layout/dist/binaries/yoga-wasm-base64-esm.js': [
    ['import.meta.url', '""'],
    [
      'if(h.instantiateWasm)',
      'h.instantiateWasm=(imports,done)=>done(new WebAssembly.Instance(new WebAssembly.Module(Buffer.from(H.slice(37),"base64")),imports))||{};$&',
    ],
  ],
  // Only subcommands that are programs of their own need it.
  'commander/lib/command.js': [
    ["require('node:child_process')", "{ get spawn() { return require('node:child_process').spawn; } }"],
  ],
};

function edited(path, edits) {
  return edits.reduce(
    (text, [from, to]) => {
      const changed = text.replace(from, to);
      if (changed === text) throw new Error(`${path} no longer has ${from}`);
      return changed;
    },
    readFileSync(path, 'utf8'),
  );
}

export const speedUps = {
  name: 'speed-ups',
  setup(bundler) {
    bundler.onResolve({ filter: /./ }, async ({ path, importer, resolveDir, kind, pluginData }) => {
      const isForInk = /node_modules[\\/]ink[\\/]/.test(importer);
      if (pluginData === 'original' || !Object.hasOwn(STAND_INS, path) || !(isForInk || path === 'string-width'))
        return undefined;
      const original = await bundler.resolve(path, { resolveDir, kind, pluginData: 'original' });
      return { namespace: 'stand-in', path, pluginData: original.path };
    });
    bundler.onLoad({ filter: /./, namespace: 'stand-in' }, ({ path, pluginData }) => ({
      contents: STAND_INS[path].replace("'ORIGINAL'", JSON.stringify(pluginData)),
      resolveDir: '.',
    }));
    bundler.onLoad({ filter: /node_modules/ }, ({ path }) => {
      const end = Object.keys(EDITS).find((name) => path.replaceAll('\\', '/').endsWith(name));
      return end && { contents: edited(path, EDITS[end]) };
    });
  },
};
