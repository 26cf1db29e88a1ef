// The class server, as a session is handed it.
import type { ClassRoutes } from "../contract";

export interface ClassServer {
  /** It waits for as long as the network is down. */
  isThere(): Promise<boolean>;
  /** A refusal is thrown as `Refused`. Any other error means that the server was not reached. */
  post<Route extends keyof ClassRoutes>(
    route: Route,
    request: ClassRoutes[Route]["request"],
    key?: string,
  ): Promise<ClassRoutes[Route]["reply"]>;
  /** Waits until there may be more to hear. A reply names its `bell`. */
  nextNews(bell: string, longest?: number): Promise<unknown>;
  beforeTryingAgain(): Promise<unknown>;
}
