// A whole course, which is only to be read or printed.
import "./course.css";
import { startPage } from "../frame/start";
import { primary } from "../platform/dom";
import { _ } from "../platform/text";

startPage(() =>
  document.querySelector("main section .no-print")?.append(primary(_("Print"), () => print(), "print")),
);
