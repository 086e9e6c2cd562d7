import { render } from "preact";
import "../base.css";
import { NotebookPage } from "./notebookPage";
import "./theme.css";
import "./notebook.css";

render(<NotebookPage />, document.body.appendChild(document.createElement("div")));

// The frame is as tall as the page, so that the notebook scrolls and the frame does not.
new ResizeObserver(() => {
  const { style } = window.frameElement as HTMLElement;
  style.height = `${Math.ceil(document.body.getBoundingClientRect().height)}px`;
}).observe(document.body);
