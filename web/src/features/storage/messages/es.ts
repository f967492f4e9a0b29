import type { Catalog } from "../../../lib/i18n/translate";
import type en from "./en";

export default {
  backup: "Copia de seguridad",
  contents:
    "Un solo archivo guarda todo lo que tiene este navegador: partidas, análisis, colecciones, ajustes y tu progreso en cursos y problemas.",
  seats:
    "Las partidas del servidor se quedan allí. El archivo lleva las llaves de tus asientos: no lo compartas.",
  merges: "Importar añade a lo que hay aquí y no borra nada.",
  export: "Exportar todo",
  import: "Importar un archivo…",
  imported: "Importado. Partidas añadidas o actualizadas: {tables}. Análisis: {analyses}.",
  device: "En este dispositivo",
  saved: "Waggle está guardado aquí y funciona sin red.",
  unsaved: "Waggle aún no está guardado aquí, así que necesita la red.",
  unsavable:
    "Este navegador no puede guardar Waggle para usarlo sin red. Hacen falta una dirección https y una ventana normal.",
  persists: "El navegador conservará tus partidas hasta que las borres.",
  mayClear:
    "El navegador puede borrar tus partidas si falta espacio o tras mucho tiempo sin entrar.",
  ask: "Pedirle que las conserve",
  declined:
    "El navegador se ha negado. Es más fácil que acepte si instalas Waggle como aplicación.",
  used: "Espacio usado: {size}",
} satisfies Catalog<typeof en>;
