export default {
  backup: "Backup",
  contents:
    "One file holds all that this browser keeps: games, analyses, collections, settings, and your progress in courses and puzzles.",
  seats: "Games on the server stay there. The file has the keys to your seats, so keep it private.",
  merges: "Importing adds to what is here, and deletes nothing.",
  export: "Export everything",
  import: "Import a file…",
  imported: "Imported. Games added or updated: {tables}. Analyses: {analyses}.",
  device: "On this device",
  saved: "Waggle is saved here, and works with no network.",
  unsaved: "Waggle is not saved here yet, so it still needs the network.",
  unsavable:
    "This browser cannot save Waggle for use with no network. That takes an https address, and an ordinary window.",
  persists: "The browser will keep your games until you clear them.",
  mayClear: "The browser may clear your games when space runs short, or after a long time away.",
  ask: "Ask it to keep them",
  declined: "The browser said no. It is likelier to agree once Waggle is installed as an app.",
  used: "Space in use: {size}",
};
