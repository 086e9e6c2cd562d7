import bash from "highlight.js/lib/languages/bash";
import c from "highlight.js/lib/languages/c";
import cpp from "highlight.js/lib/languages/cpp";
import go from "highlight.js/lib/languages/go";
import java from "highlight.js/lib/languages/java";
import javascript from "highlight.js/lib/languages/javascript";
import python from "highlight.js/lib/languages/python";
import rust from "highlight.js/lib/languages/rust";
import typescript from "highlight.js/lib/languages/typescript";
import { createLowlight } from "lowlight";
import type { ComponentChild, JSX } from "preact";
import { useMemo } from "preact/hooks";
import { passagesIn, type Passage, type Span } from "../protocol/markdown";
import { Code } from "./elements";

const lowlight = createLowlight({ bash, c, cpp, go, java, javascript, python, rust, typescript });

type Highlighted = ReturnType<typeof lowlight.highlight>["children"][number];

/** Drawn as nodes and never as HTML, so whatever the text holds stays text. */
export function Markdown({ text }: { text: string }): JSX.Element {
  return useMemo(() => <div class="prose">{passagesIn(text).map(drawPassage)}</div>, [text]);
}

function drawPassage(passage: Passage, key: number): JSX.Element {
  if (passage.kind === "paragraph") {
    return (
      <p key={key} dir="auto">
        {passage.spans.map(drawSpan)}
      </p>
    );
  }
  if (passage.kind === "list") {
    const items = passage.items.map((item, index) => <li key={index}>{item.map(drawPassage)}</li>);
    return passage.start === undefined ? (
      <ul key={key}>{items}</ul>
    ) : (
      <ol key={key} start={passage.start}>
        {items}
      </ol>
    );
  }
  const { text, language, label } = passage;
  return (
    <div key={key} class={label && "labelled"}>
      {label && <p class="caption">{label}</p>}
      <Code label={label ?? "Code"}>
        {lowlight.registered(language)
          ? lowlight.highlight(language, text).children.map(drawHighlighted)
          : text}
      </Code>
    </div>
  );
}

function drawSpan({ text, code, strong, em }: Span): ComponentChild {
  let node: ComponentChild = code ? <code>{text}</code> : text;
  if (em) node = <em>{node}</em>;
  return strong ? <strong>{node}</strong> : node;
}

function drawHighlighted(node: Highlighted): ComponentChild {
  if (node.type === "text") return node.value;
  if (node.type !== "element") return undefined;
  const classes = node.properties.className as string[];
  return <span class={classes.join(" ")}>{node.children.map(drawHighlighted)}</span>;
}
