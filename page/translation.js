/* exported tolerateTranslators */
"use strict";

/**
 * Keeps the page drawing while a browser translates it.
 *
 * A translator swaps text nodes for its own, merges them, and reorders the elements among them. Yew still holds the
 * old nodes, so its writes would go unseen and its removals would throw. Any change that the wasm did not make is
 * therefore noted, and undone around a node just before the wasm next touches it. The translator then sees new
 * English there, and translates it afresh. Text that does not change keeps its translation.
 *
 * @param {Element} root Where the wasm draws.
 * @param {WebAssembly.Imports} imports The only way that the wasm has to the DOM.
 * @returns {WebAssembly.Imports} The same imports, guarded.
 */
function tolerateTranslators(root, imports) {
  // wasm-bindgen names each import after its method, and passes the node first.
  const USES_CONTENTS =
    /^__wbg_(set_(nodeValue|defaultValue|data|textContent|innerText|innerHTML)|(append|remove|replace|first|last)Child|insertBefore|childNodes|nextSibling|remove)_/;
  const SETS_ATTRIBUTE = /^__wbg_(set|remove)Attribute_/;

  /** What each disturbed element held when the wasm left it. @type {WeakMap<Node, Node[]>} */
  const ownChildren = new WeakMap();
  /** The element that each of those children belongs in. @type {WeakMap<Node, Node>} */
  const ownParent = new WeakMap();
  /** What each rewritten text node said. @type {WeakMap<Node, string | null>} */
  const ownText = new WeakMap();
  let hasBeenDisturbed = false;

  /**
   * An element's children before some changes, found by playing the changes backwards.
   * @param {Node} parent
   * @param {MutationRecord[]} changes
   * @returns {Node[]}
   */
  function childrenBefore(parent, changes) {
    /** @type {Node[]} */
    let children = [...parent.childNodes];
    for (const { addedNodes, removedNodes, previousSibling } of changes.reverse()) {
      const added = new Set(addedNodes);
      children = children.filter((child) => !added.has(child));
      children.splice(previousSibling ? children.indexOf(previousSibling) + 1 : 0, 0, ...removedNodes);
    }
    return children;
  }

  /** @param {MutationRecord[]} records Changes that the wasm did not make. */
  function note(records) {
    if (records.length === 0) return;
    hasBeenDisturbed = true;
    /** @type {Map<Node, MutationRecord[]>} */
    const changes = new Map();
    for (const record of records) {
      const { type, target, oldValue } = record;
      if (type === "characterData") {
        if (!ownText.has(target)) ownText.set(target, oldValue);
      } else if (!ownChildren.has(target)) {
        changes.set(target, [...(changes.get(target) ?? []), record]);
      }
    }
    for (const [parent, list] of changes) {
      const children = childrenBefore(parent, list);
      ownChildren.set(parent, children);
      // A node's first home is its own. Any later one is the translator's.
      for (const child of children) if (!ownParent.has(child)) ownParent.set(child, parent);
    }
  }

  /**
   * Gives a node back its own text or children, and so on down, since a sentence may span several elements.
   * @param {Node} node
   */
  function restore(node) {
    const [text, children] = [ownText.get(node), ownChildren.get(node)];
    ownText.delete(node);
    ownChildren.delete(node);
    if (text !== undefined) node.nodeValue = text;
    if (!children) return;
    for (const child of [...node.childNodes]) if (!children.includes(child)) child.remove();
    for (const [index, child] of children.entries()) {
      // Moving an element takes its focus away, so move only what is out of place.
      if (node.childNodes[index] !== child) node.insertBefore(child, node.childNodes[index] ?? null);
      ownParent.delete(child);
      restore(child);
    }
  }

  /**
   * Restores a node and everything that it lies in, outermost first.
   * @param {Node} node
   */
  function reclaim(node) {
    const parent = ownParent.get(node) ?? node.parentNode;
    if (parent && node !== root) reclaim(parent);
    restore(node);
  }

  const observer = new MutationObserver(note);
  observer.observe(root, { subtree: true, childList: true, characterDataOldValue: true });

  /**
   * @param {Function} call
   * @param {(node: Node) => boolean} needsReclaiming
   */
  const guard =
    (call, needsReclaiming) =>
    (/** @type {unknown[]} */ ...args) => {
      note(observer.takeRecords());
      if (hasBeenDisturbed && args[0] instanceof Node && needsReclaiming(args[0])) reclaim(args[0]);
      try {
        return call(...args);
      } finally {
        // These changes are our own.
        observer.takeRecords();
      }
    };

  for (const functions of Object.values(imports)) {
    for (const [name, call] of Object.entries(functions)) {
      if (typeof call !== "function") continue;
      if (USES_CONTENTS.test(name)) functions[name] = guard(call, () => true);
      // An attribute leaves the words alone, and only goes unseen if the translator is showing a copy of its element.
      if (SETS_ATTRIBUTE.test(name)) functions[name] = guard(call, (node) => !node.isConnected);
    }
  }
  return imports;
}
