// Methods that came after Chromium 87 or Safari 14. A script that names one is given it, for the browsers that lack it.

function at(index) {
  return this[index < 0 ? this.length + index : index];
}

/** Each is copied into the script as text, so none may call another. */
const METHODS = {
  'Array.prototype.at': at,
  'String.prototype.at': at,
  'Array.prototype.findLast': function (test) {
    for (let index = this.length - 1; index >= 0; index--) if (test(this[index], index, this)) return this[index];
    return undefined;
  },
  'Array.prototype.findLastIndex': function (test) {
    for (let index = this.length - 1; index >= 0; index--) if (test(this[index], index, this)) return index;
    return -1;
  },
  'Array.prototype.toSorted': function (compare) {
    return [...this].sort(compare);
  },
  'Array.prototype.toReversed': function () {
    return [...this].reverse();
  },
  'Array.prototype.with': function (index, value) {
    const copy = [...this];
    copy[index < 0 ? copy.length + index : index] = value;
    return copy;
  },
  'Object.hasOwn': (object, key) => Object.prototype.hasOwnProperty.call(object, key),
  'Map.groupBy': (items, keyOf) => {
    const groups = new Map();
    [...items].forEach((item, index) => {
      const key = keyOf(item, index);
      if (groups.has(key)) groups.get(key).push(item);
      else groups.set(key, [item]);
    });
    return groups;
  },
};

export function builtInsFor(script) {
  const definitions = Object.entries(METHODS).map(([path, method]) => {
    const [, owner, name] = /^(.*)\.(\w+)$/.exec(path);
    const property = `{ value: ${method}, writable: true, configurable: true }`;
    return script.includes(`.${name}(`) ? `${path} || Object.defineProperty(${owner}, '${name}', ${property});\n` : '';
  });
  return definitions.join('');
}
