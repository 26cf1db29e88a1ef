// A whole course, which is only to be read or printed.
import "./course.css";
import { startPage } from "../frame/start";

startPage(() => document.querySelector("[data-action=print]")?.addEventListener("click", () => print()));
