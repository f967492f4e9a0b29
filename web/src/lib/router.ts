import { useEffect } from "preact/hooks";
import { createStore } from "./store";

const here = () => ({ path: location.pathname, hash: location.hash.slice(1) });

export const address = createStore(here());

export function navigate(url: string): void {
  history.pushState(null, "", url);
  address.set(here());
  scrollTo(0, 0);
}

export function dropHash(): void {
  history.replaceState(null, "", location.pathname);
  address.set(here());
}

/** Makes every plain link within the site change the page without loading it again. */
export function followHistory(): void {
  addEventListener("popstate", () => address.set(here()));
  addEventListener("click", (event) => {
    const link = (event.target as Element).closest?.("a");
    const modified = event.ctrlKey || event.metaKey || event.shiftKey || event.altKey;
    if (!link?.getAttribute("href")?.startsWith("/") || link.target || modified) return;
    event.preventDefault();
    navigate(link.href);
  });
}

export function useTitle(...parts: (string | false | null)[]): void {
  const title = [...parts, "Waggle"].filter(Boolean).join(" · ");
  useEffect(() => {
    document.title = title;
  }, [title]);
}
