/**
 * A browser that translates a page swaps each text node for a `font`, and React goes on changing, moving and removing
 * the node that is no longer there. So a node is put back just before React needs it, to be translated afresh.
 */
export function surviveTranslation(root: Element): void {
  const standIns = new WeakMap<Node, ChildNode>();
  let isGuarded = false;

  function putBack(node: Node | null): void {
    if (node && !node.parentNode) standIns.get(node)?.replaceWith(node);
  }

  function guard(): void {
    const { prototype } = Node;
    for (const name of ['removeChild', 'insertBefore'] as const) {
      const act = Reflect.get(prototype, name) as (...nodes: (Node | null)[]) => Node;
      Reflect.set(prototype, name, function (this: Node, ...nodes: (Node | null)[]) {
        note(observer.takeRecords());
        nodes.forEach(putBack);
        return act.apply(this, nodes);
      });
    }
  }

  function note(records: MutationRecord[]): void {
    for (const { type, target, addedNodes, removedNodes, previousSibling, nextSibling } of records) {
      if (type === 'characterData') putBack(target);
      const [text] = removedNodes;
      const font =
        text instanceof Text &&
        [addedNodes[0], previousSibling, nextSibling].find((node) => node?.nodeName === 'FONT');
      if (!font) continue;
      standIns.set(text, font as ChildNode);
      observer.observe(text, { characterData: true });
      if (!isGuarded) guard();
      isGuarded = true;
    }
  }

  const observer = new MutationObserver(note);
  observer.observe(root, { childList: true, subtree: true });
}
