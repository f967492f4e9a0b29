/**
 * Addresses. The app may be under any path, which the page's `<base>` gives; so every link and route
 * is relative to that, as `t/TABLE` is, and the home page is `HOME`. A plain file host has only the
 * one page, so the static site keeps the address in the query, as `?/t/TABLE`.
 */

import { type ComponentChildren, type JSX, options, type VNode } from "preact";
import { useEffect, useLayoutEffect, useMemo, useState } from "preact/hooks";
import { LocationProvider, useLocation } from "preact-iso/router";
import { hasServer } from "./host";

export const HOME = "./";

export const base = new URL(HOME, document.baseURI);

/** In full, for a link that leaves the page. */
export function urlOf(address: string): string {
  const url = new URL(address, base);
  const path = url.pathname.slice(base.pathname.length);
  if (hasServer || !path || !url.href.startsWith(base.href)) return url.href;
  return `${base.href}?/${path}${url.search.replace("?", "&")}${url.hash}`;
}

export function currentPath(): string {
  const path = hasServer
    ? location.pathname.slice(base.pathname.length)
    : (location.search.match(/^\?\/([^&]*)/)?.[1] ?? "");
  return path.replace(/\/+$/, "");
}

/** Writes every link as `urlOf` does, so that one which is copied, or opened in a new tab, works too. */
function spellOutLinks(): void {
  const next = options.vnode;
  options.vnode = (vnode) => {
    const { type, props } = vnode as VNode<{ href?: string }>;
    if (type === "a" && props.href && !props.href.startsWith("#")) props.href = urlOf(props.href);
    next?.(vnode);
  };
}

if (!hasServer) spellOutLinks();

/** The router hears of a change by the event that the Back button sends. */
export function replaceAddress(address: string): void {
  history.replaceState(null, "", urlOf(address));
  dispatchEvent(new PopStateEvent("popstate"));
}

export function navigate(address: string): void {
  history.pushState(null, "", urlOf(address));
  dispatchEvent(new PopStateEvent("popstate"));
  scrollTo(0, 0);
}

/** A part of a path, as it was meant. A mistyped escape stays as it is. */
export function decodePart(part: string): string {
  try {
    return decodeURIComponent(part);
  } catch {
    return part;
  }
}

export function dropHash(): void {
  replaceAddress(location.pathname + location.search);
}

/** Calls back when the address changes, even if only in its hash, which the router ignores. */
export function useAddressChange(listener: () => void): void {
  useLayoutEffect(() => {
    addEventListener("popstate", listener);
    return () => removeEventListener("popstate", listener);
  });
}

export function useHash(): string {
  const [, redraw] = useState({});
  useAddressChange(() => redraw({}));
  return location.hash.slice(1);
}

function Rebased({ children }: { children: ComponentChildren }): JSX.Element {
  const whole = useLocation();
  // The router decodes each part of a path, and would throw at a mistyped escape.
  const path = `/${currentPath().replaceAll("%", "%25")}`;
  const rebased = useMemo(() => ({ ...whole, path }), [whole]);
  return <LocationProvider.ctx.Provider value={rebased}>{children}</LocationProvider.ctx.Provider>;
}

/** Follows links without loading the page again, and shows a `Router` the path within the base. */
export function AddressProvider({ children }: { children: ComponentChildren }): JSX.Element {
  return (
    <LocationProvider>
      <Rebased>{children}</Rebased>
    </LocationProvider>
  );
}

export function useTitle(...parts: (string | false | null)[]): void {
  const title = [...parts, "Waggle"].filter(Boolean).join(" · ");
  useEffect(() => {
    document.title = title;
  }, [title]);
}
