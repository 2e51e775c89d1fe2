import { site } from '../../../../src/site.ts';
import type { en } from './en.ts';

export const es: typeof en = {
  listLocale: 'es',
  tagline: 'la app para aprender el menú',
  more: (count) => `${count} más`,
  allergenLabels: {
    milk: 'Leche',
    eggs: 'Huevo',
    fish: 'Pescado',
    crustaceans: 'Crustáceos',
    molluscs: 'Moluscos',
    tree_nuts: 'Frutos secos',
    peanuts: 'Cacahuate',
    wheat: 'Trigo',
    gluten: 'Gluten',
    soy: 'Soya',
    sesame: 'Ajonjolí',
    celery: 'Apio',
    lupin: 'Lupino',
    mustard: 'Mostaza',
    sulphites: 'Sulfitos',
  },
  statuses: {
    ready: 'Listo',
    'on-track': 'Va bien',
    behind: 'Con atraso',
    stopped: 'Dejó de estudiar',
    'not-started': 'Sin empezar',
  },
  reminder: {
    title: 'Es hora de tu lección',
    body: (restaurant) => `Dedica unos minutos al menú de ${restaurant}.`,
    action: `Abrir ${site.name}`,
  },
  nudge: {
    title: (from) => `${from} te envió un recordatorio`,
    body: (restaurant) => `Tómate unos minutos hoy para aprender el menú de ${restaurant}.`,
    action: `Abrir ${site.name}`,
  },
  allergens: {
    title: (restaurant) => `Cambio de alérgenos en ${restaurant}`,
    special: (name) => `Especial: ${name}`,
    check: 'Revisa la app antes de responderle a un cliente.',
    intro: (count) =>
      count === 1
        ? 'Cambiaron los alérgenos de este producto. Revisa la app antes de responderle a un cliente.'
        : `Cambiaron los alérgenos de ${count} productos. Revisa la app antes de responderle a un cliente.`,
    changed: (allergens) => `Qué cambió: ${allergens}`,
    rest: (count) => `Y ${count} más.`,
    action: 'Ver qué cambió',
    caution: 'Si tienes dudas, pregunta en cocina.',
  },
  weekly: {
    title: (restaurant, ready, total) =>
      `${restaurant}: ${ready} de ${total} ${ready === 1 ? 'está listo' : 'están listos'}`,
    heading: (restaurant) => `Quién está listo en ${restaurant}`,
    caption: (total, day) => `de ${total} listos, al ${day}`,
    action: 'Abrir Avance',
  },
  footer: {
    reasons: {
      reminder: (restaurant) =>
        `Recibes los recordatorios de ${restaurant} por correo cuando no podemos enviarlos a tu teléfono.`,
      nudge: (restaurant) =>
        `Recibes los recordatorios de los gerentes de ${restaurant} por correo cuando no podemos enviarlos a tu teléfono.`,
      allergens: (restaurant) =>
        `Recibes los cambios de alérgenos de ${restaurant} por correo cuando no podemos enviarlos a tu teléfono.`,
      weekly: (restaurant) =>
        `Recibes este correo los lunes porque estás a cargo de ${restaurant}.`,
    },
    account: 'Elegir qué correos recibir',
    stop: 'Dejar de recibir estos correos',
  },
  stopping: {
    questions: {
      reminder: '¿Dejar de recibir recordatorios de lecciones por correo?',
      nudge: '¿Dejar de recibir los recordatorios de tus gerentes por correo?',
      allergens: '¿Dejar de recibir los cambios de alérgenos por correo?',
      weekly: '¿Dejar de recibir el correo semanal?',
    },
    effect: 'Tus otros correos y las notificaciones de tu teléfono no cambian.',
    onlyWay:
      'Si no tienes activadas las notificaciones, estos correos son tu única forma de enterarte de que cambió un alérgeno. Sin ninguno de los dos no recibes aviso, y tus gerentes pueden verlo.',
    done: 'Ya no recibirás estos correos.',
    undo: 'Puedes volver a activarlos en Cuenta.',
    broken: 'Este enlace no funciona.',
    failed: 'No pudimos guardar el cambio. Inténtalo de nuevo.',
    unchanged: 'No cambió nada. También puedes desactivar estos correos en Cuenta.',
    account: 'Abrir Cuenta',
  },
};
