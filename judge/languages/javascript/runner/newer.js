// What the site's Node has, and an older one lacks.
"use strict";

const SITE_VERSION = 24;

/** By the version of Node that added them, the names that an error would blame. */
const ADDED = {
  18: "findLast(Index)?",
  20: "toSorted|toReversed|toSpliced|with|(is|to)WellFormed",
  21: "(Object|Map)\\.groupBy",
  22:
    "union|intersection|(symmetricD|d)ifference|is(Sub|Super)setOf|isDisjointFrom|" +
    "Iterator|take|drop|toArray|(keys|values|entries|matchAll)\\(\\.\\.\\.\\)\\." +
    "(map|filter|flatMap|reduce|forEach|some|every|find)",
  24: "RegExp\\.escape|Math\\.f16round|Float16Array|Error\\.isError",
};

/**
 * If this Node's age may have caused the error: the version that it needs, the site's, and this
 * one. Otherwise null.
 */
function missingFeature(text) {
  const installed = process.versions.node;
  for (const [version, names] of Object.entries(ADDED)) {
    const blame = new RegExp(`\\b(${names}) is not (a function|defined)`);
    if (parseInt(installed) < Number(version) && blame.test(text)) {
      return [version, `${SITE_VERSION}`, installed];
    }
  }
  return null;
}

module.exports = { missingFeature };
