import { PUPILS } from './phrases';

export const CLASS_LISTS = {
  'classList.notText':
    '{path} no es un archivo de texto. Guárdelo como CSV, o copie los nombres y péguelos aquí.',
  'classList.tooLong': 'Una clase puede tener hasta {limit, number} alumnos.',
  'classList.heading': 'Se tomó como encabezado: {row}',
  'classList.noName': 'Se omitió por no tener nombre: {row}',
  'classList.longName': 'Se omitió por superar los {limit, number} caracteres: {row}',
  'classList.numbered': 'Los alumnos con el mismo nombre llevan un número cada uno.',
  'classList.saved': `Se guardó {name}, con ${PUPILS}.`,

  'teacher.classes.title': 'Listas de clase',
  'teacher.classes.about': 'Con una lista, los alumnos eligen su nombre en vez de escribirlo.',
  'teacher.classes.add': 'Añadir clase',
  'teacher.classes.edit': 'Editar',
  'teacher.classes.size': PUPILS,
  'teacher.classes.confirmDelete': '¿Eliminar la lista de «{name}»? Sus rondas se conservan.',
  'teacher.classes.name': 'Nombre de la clase',
  'teacher.classes.paste': 'Pegue aquí los nombres',
  'teacher.classes.load': 'Cargar archivo',
  'teacher.classes.columns': 'Columnas que forman el nombre',
  'teacher.classes.save': 'Guardar la clase',
};
