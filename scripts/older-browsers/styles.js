// The part of lowering styles for Chromium 87 and Safari 14 that Lightning CSS does not do.
import fs from 'node:fs';
import { AtRule, list, parse, Rule } from 'postcss';
import { darkSide, withOlderColours } from './colours.js';

const TRANSFORMS = ['translate', 'rotate', 'scale'];

const ownValue = (rule, property) => rule.nodes.findLast(({ prop }) => prop === property)?.value;

function lowerTransforms(rule) {
  const calls = TRANSFORMS.flatMap((name) => {
    const value = ownValue(rule, name);
    return value && value !== 'none' ? `${name}(${list.space(value).join(', ')})` : [];
  });
  const separate = rule.nodes.filter(({ prop }) => TRANSFORMS.includes(prop));
  if (separate.length === 0) return;
  rule.append({ prop: 'transform', value: [...calls, ownValue(rule, 'transform') ?? ''].join(' ').trim() || 'none' });
  for (const declaration of separate) declaration.remove();
}

/** Safari 14.0 has no gaps in a flex box. Nothing tests for that, but it got them together with `inset`. */
function marginsForGap(rule) {
  const gap = ownValue(rule, 'gap');
  if (!gap || !ownValue(rule, 'display')?.endsWith('flex')) return;
  const [down, across = down] = list.space(gap);
  const flow = ['flex-flow', 'flex-direction', 'flex-wrap'].map((property) => ownValue(rule, property)).join(' ');
  const [isColumn, wraps] = [flow.includes('column'), /\bwrap/.test(flow)];
  const margins = new Rule({ selectors: rule.selectors.map((one) => `${one} > ${wraps ? '*' : ':not(:last-child)'}`) });
  if (isColumn || wraps) margins.append({ prop: 'margin-bottom', value: down });
  if (!isColumn || wraps) margins.append({ prop: 'margin-right', value: across });
  rule.after(new AtRule({ name: 'supports', params: 'not (inset: 0)' }).append(margins));
}

/** A PostCSS plugin. `tokensFile` defines the custom properties that colours are mixed from. */
export function olderStyles(tokensFile) {
  const tokens = new Map();
  parse(fs.readFileSync(tokensFile, 'utf8')).walkDecls(/^--/, ({ prop, value }) => {
    tokens.set(prop, darkSide(value));
  });

  function lower(sheet) {
    const byHue = new Map();
    const define = (selector, prop, value) => {
      if (!byHue.has(selector)) byHue.set(selector, new Rule({ selector }));
      byHue.get(selector).append({ prop, value });
    };
    sheet.walkDecls((declaration) => {
      const { prop, value } = declaration;
      declaration.value = withOlderColours(value, tokens, define).replace(/(\d)[dsl](vh|vw)\b/g, '$1$2');
      if (prop.startsWith('overflow') && value === 'clip') declaration.value = 'hidden';
      if (prop === 'overflow-wrap' && value === 'anywhere')
        declaration.assign({ prop: 'word-break', value: 'break-word' });
    });
    const rules = [];
    sheet.walkRules((rule) => void rules.push(rule));
    for (const rule of rules) {
      // Svelte scopes a component's styles with `:where()`.
      rule.selector = rule.selector.replace(/:where\((\.[\w-]+)\)/g, '$1').replaceAll(':focus-visible', ':focus');
      lowerTransforms(rule);
      marginsForGap(rule);
    }
    sheet.append(...byHue.values());
    // Vite looks for a declaration's pictures and fonts beside its source.
    sheet.walkDecls((declaration) => void (declaration.source ??= sheet.source));
  }
  return { postcssPlugin: 'older-styles', OnceExit: lower };
}
