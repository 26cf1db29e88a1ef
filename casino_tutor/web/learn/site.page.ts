// A chapter, or any other page that is text and boards.
import "./site.css";
import { startBoards } from "../frame/chapter";
import { startPage } from "../frame/start";

startPage(startBoards);
