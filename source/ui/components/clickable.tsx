import { Box, type DOMElement } from 'ink';
import { createContext, type ReactElement, type ReactNode, useContext, useLayoutEffect, useRef } from 'react';

/** From a point within an area to the index of what is drawn there. */
export type Locator = (x: number, y: number) => number | undefined;

/** The areas on screen that take a click. Ink's own layout says where they are. */
export class ClickMap {
  private readonly areas = new Map<DOMElement, Locator>();

  add(element: DOMElement, locator: Locator): () => void {
    this.areas.set(element, locator);
    return () => this.areas.delete(element);
  }

  locate(x: number, y: number): number | undefined {
    for (const [element, locator] of this.areas) {
      let left = x;
      let top = y;
      for (let node: DOMElement | undefined = element; node?.yogaNode; node = node.parentNode) {
        left -= node.yogaNode.getComputedLeft();
        top -= node.yogaNode.getComputedTop();
      }
      const { width = 0, height = 0 } = element.yogaNode?.getComputedLayout() ?? {};
      if (left >= 0 && top >= 0 && left < width && top < height) return locator(left, top);
    }
    return undefined;
  }
}

export const ClickContext = createContext(new ClickMap());

export function Clickable({
  locate,
  children,
}: {
  readonly locate: Locator;
  readonly children: ReactNode;
}): ReactElement {
  const clicks = useContext(ClickContext);
  const box = useRef<DOMElement>(null);
  useLayoutEffect(() => (box.current ? clicks.add(box.current, locate) : undefined));
  return (
    <Box ref={box} flexShrink={0}>
      {children}
    </Box>
  );
}
