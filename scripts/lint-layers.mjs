// The linter's rule that folders import only downwards, so that they can never form a circle.
import { dirname, relative, resolve, sep } from 'node:path';

/**
 * @typedef {{ source?: { value?: unknown } | null }} Import
 * @typedef {object} Context
 * @property {string} cwd
 * @property {string} filename
 * @property {string[][]} options The layers from the top. Each is one or more folders.
 * @property {(problem: { node: Import, message: string }) => void} report
 */

/**
 * @param {Context} context
 * @returns {Record<string, (node: Import) => void>}
 */
function create(context) {
  const { cwd, filename, options } = context;
  const layers = (options[0] ?? []).map((layer) => layer.split(' '));
  /** @type {(path: string) => string} */
  const folderOf = (path) =>
    relative(cwd, path)
      .split(sep)
      .find((name) => name !== 'src') ?? '';
  /** @type {(folder: string) => number} */
  const depthOf = (folder) => layers.findIndex((layer) => layer.includes(folder));
  const own = folderOf(filename);

  /** @type {(node: Import) => void} */
  const check = (node) => {
    const path = node.source?.value;
    if (typeof path !== 'string' || !path.startsWith('.')) return;
    const other = folderOf(resolve(dirname(filename), path));
    if (depthOf(own) < 0) context.report({ node, message: `${own}/ is in no layer.` });
    else if (depthOf(other) < depthOf(own))
      context.report({ node, message: `${own}/ may not import ${other}/, which is not below it.` });
  };
  return {
    ImportDeclaration: check,
    ImportExpression: check,
    ExportNamedDeclaration: check,
    ExportAllDeclaration: check,
  };
}

export default {
  meta: { name: 'quizeh' },
  rules: { layers: { meta: { schema: [{ type: 'array' }] }, create } },
};
