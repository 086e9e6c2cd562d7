import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

const headLength = 7;
const widestLoop = 26;
/** Arrows into one object land this far apart, so that they can be counted. */
const spacing = 11;

/** Joins each `data-arrow` of its parent to that `data-object`, wherever the browser put them. */
export function Arrows(): JSX.Element {
  const svg = useRef<SVGSVGElement>(null);
  const draw = (): void => {
    const drawing = svg.current?.parentElement;
    if (drawing) svg.current?.firstElementChild?.setAttribute("d", pathOfArrows(drawing));
  };
  useLayoutEffect(draw);
  useLayoutEffect(() => {
    const observer = new ResizeObserver(draw);
    if (svg.current) observer.observe(svg.current);
    return () => observer.disconnect();
  }, []);
  return (
    <svg ref={svg} class="arrows" aria-hidden="true">
      <path />
    </svg>
  );
}

function pathOfArrows(drawing: HTMLElement): string {
  const origin = drawing.getBoundingClientRect();
  const dots = [...drawing.querySelectorAll<HTMLElement>("[data-arrow]")];
  const boxes = [...drawing.querySelectorAll<HTMLElement>("[data-object]")];
  const edge = Math.max(...boxes.map((box) => box.getBoundingClientRect().right)) - origin.left;
  const arrows = boxes.flatMap((box) => {
    const target = box.getBoundingClientRect();
    const starts = dots
      .filter((dot) => dot.dataset.arrow === box.dataset.object)
      .map((dot) => dot.getBoundingClientRect())
      .toSorted((one, other) => one.top - other.top);
    const gap = Math.min(spacing, (target.height - spacing) / starts.length);
    return starts.map((dot, index) => {
      const [x, y] = [dot.right - origin.left, dot.top + dot.height / 2 - origin.top];
      const endY = target.top + spacing + index * gap - origin.top;
      return dot.right < target.left
        ? forwards(x, y, target.left - origin.left, endY)
        : backwards(x, y, target.right - origin.left, endY, edge);
    });
  });
  return arrows.join(" ");
}

function forwards(x: number, y: number, endX: number, endY: number): string {
  const neck = endX - headLength;
  const middle = (x + neck) / 2;
  return `M${x} ${y} C${middle} ${y} ${middle} ${endY} ${neck} ${endY} ${head(endX, endY, -1)}`;
}

/** To an object in the same column or an earlier one, round the right-hand `edge` of them all. */
function backwards(x: number, y: number, endX: number, endY: number, edge: number): string {
  const turn = edge + headLength;
  const far = turn + Math.min(widestLoop, headLength + Math.abs(endY - y) / 6);
  return `M${x} ${y} H${turn} C${far} ${y} ${far} ${endY} ${turn} ${endY} ${head(endX, endY, 1)}`;
}

function head(x: number, y: number, side: 1 | -1): string {
  const barb = x + side * headLength;
  return `H${x} M${barb} ${y - 3.5} L${x} ${y} L${barb} ${y + 3.5}`;
}
