/** The ids that the service on this device makes begin so. An address thus says where its game is. */
const LOCAL_MARK = "local-";

export function markLocal(id: string): string {
  return LOCAL_MARK + id.slice(LOCAL_MARK.length);
}

export function isLocal(id: string): boolean {
  return id.startsWith(LOCAL_MARK);
}
