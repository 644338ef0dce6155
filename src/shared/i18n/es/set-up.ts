export const SET_UP = {
  'setUp.teachers': 'Primero, en su equipo',
  'setUp.folder':
    'Elija una carpeta que todos los equipos puedan abrir, por ejemplo en una unidad de red. Cualquiera que pueda abrirla podrá leer los nombres de los alumnos.',
  'setUp.pin': 'Cree un PIN. Así los alumnos no podrán entrar en el área del docente.',
  'setUp.save':
    'Guarde los ajustes en una memoria USB. No deje el archivo donde los alumnos puedan abrirlo, porque con él podrían averiguar el PIN.',
  'setUp.pupils': 'Después, en el equipo de cada alumno',
  'setUp.open': 'Inicie Roshambo, abra el «Área del docente» y elija «Aula».',
  'setUp.load': 'Cargue el archivo desde la memoria USB.',
  'setUp.lock':
    'Escriba el PIN. El equipo pasará al modo quiosco y quedará listo para los alumnos.',
  'setUp.done': 'Hecho:',
  'setUp.typePin': 'Los ajustes se han cargado. Escriba el PIN para terminar.',
  'setUp.otherPath': 'Si la carpeta de clase tiene otra ruta en este equipo, elíjala aquí.',
  'setUp.notNow': 'Ahora no',
  'setUp.notInClassFolder':
    'Los ajustes no se guardaron. Los alumnos pueden abrir la carpeta de clase, y con el archivo podrían averiguar el PIN. Guárdelo en otro lugar, por ejemplo en una memoria USB.',
};
