import { count, genitive } from './phrases';

export const LESSONS = {
  'cause.full': 'диск заполнен',
  'cause.readOnly': 'диск доступен только для чтения',
  'cause.denied': 'нет прав доступа',
  'cause.missing': 'нет такого файла или папки',
  'cause.notAFolder': 'часть пути не является папкой',
  'cause.inTheWay': 'файл с таким именем уже существует',
  'cause.isAFolder': 'это папка',
  'cause.busy': 'файл открыт в другой программе',
  'cause.noAnswer': 'диск, сеть или программа синхронизации не отвечает',
  cannotWrite: 'Не удаётся записать {path}: {cause}.',
  cannotRead: 'Не удаётся прочитать {path}: {cause}.',

  'lessons.unnamed': 'Урок {id}',
  'lessons.ofDay': 'Урок {moment, date, long}',
  'lessons.notSaving':
    'Раунды не сохраняются: {cause}. Не закрывайте Roshambo: они сохранятся, как только проблема будет устранена.',
  'lessons.damaged': '{label}: пропущено повреждённых строк — {lines, number}.',
  'lessons.missing': 'Этого урока больше нет.',
  'lessons.started': 'Начат урок «{label}».',
  'lessons.renamed': 'Урок переименован в «{label}».',
  'lessons.deleted': 'Урок удалён.',
  'lessons.erased':
    'Удалены это имя и {rounds, plural, one {# раунд} few {# раунда} many {# раундов} other {# раунда}}.',
  'lessons.exported': 'Раунды ({rounds, number}) сохранены в {path}',

  'allowed.oneOf': 'одно из значений {options}',
  'allowed.someOf': 'список хотя бы с одним из значений {options}',
  'allowed.between': 'целое число от {least} до {most}',
  'allowed.yesOrNo': 'true или false',
  'allowed.path': 'путь',
  'allowed.pinHash': 'null или хеш в том виде, в каком он сохраняется в разделе учителя',

  'json.tooLarge': 'Файл {path} слишком большой: допустимо не больше {limit}.',
  'json.empty': 'Файл {path} пуст.',
  'json.invalid': '{path}, строка {line}: ошибка в JSON ({fault}).',
  'json.notAnObject': 'В файле {path} должен быть один объект в фигурных скобках.',
  'json.twice': '{path}: ключ «{key}» указан дважды. Оставьте один.',

  'settings.unknownKey': '{path}: неизвестный ключ «{key}». Допустимые ключи: {keys}.',
  'settings.wrongValue': '{path}: для «{key}» ожидается {allowed}.',
  'settings.newer':
    'Файл {path} создан в более новой версии Roshambo, поэтому оставлен без изменений.',
  'settings.rewritten':
    'Во время работы Roshambo кто-то удалил {path}. Настройки сохранены заново. Если пропали уроки, импортируйте резервную копию.',
  'settings.keptAs': 'Повреждённый файл сохранён как {path}.',
  'settings.restored': 'Roshambo использует последние рабочие настройки.',
  'settings.reset': 'Roshambo использует настройки по умолчанию.',
  'settings.fixed': 'Ключ «{key}» задан в файле --config. Измените его там.',
  'settings.saved': 'Настройки сохранены в {path}',
  'settings.loaded': 'Настройки загружены из {path}',

  'pin.locked': 'Для этого нужен PIN-код учителя.',
  'pin.wrong': 'Неверный PIN-код.',
  'pin.wait': `Слишком много неверных попыток. Подождите ${count('seconds', 'секунду', 'секунды', 'секунд')}.`,
  'pin.lost':
    'Файл настроек был повреждён, и PIN-код утерян. Как сбросить PIN-код, написано в руководстве.',
  'pin.notSaved': 'PIN-код не изменён.',
  'pin.set': 'PIN-код задан.',

  'request.refused': 'Сейчас Roshambo не может это сделать.',
  'request.failed': 'Что-то пошло не так. Подробности записаны в файл журнала в папке данных.',
  'files.saved': 'Сохранено: {path}',
  'allowed.anyOf': 'список с любыми из значений {options}',
  'allowed.folder': 'null или путь к папке',

  'lessons.mysteryUnplayed': 'На этом уроке с загадочным соперником ещё никто не играл.',
  'lessons.mysteryChanged': 'Во время этого урока тайное правило менялось.',

  'files.noFolder': 'Папки {path} не существует.',
  'files.wouldDestroy':
    'Ничего не сохранено: в {path} Roshambo хранит свои данные или настройки. Выберите другое имя.',
  'files.more':
    'И ещё {files, plural, one {# файл} few {# файла} many {# файлов} other {# файла}}.',

  'import.done': 'Импортировано новых раундов: {fresh, number}. Уже было: {known, number}.',
  'import.erased': 'Пропущено раундов, удалённых ранее: {rounds, number}.',
  'import.strangers':
    'Эти файлы не являются ни резервными копиями, ни файлами уроков ({files, number}): {names}',
  'import.tooMany': `В папке {path} больше ${genitive('limit', 'файла', 'файлов')}. Выберите папку, в которой лежат резервные копии или уроки.`,

  'folder.gone': 'Папка класса {path} не найдена. Проверьте, подключён ли диск.',
  'folder.silent': 'Папка класса {path} не отвечает.',
  'folder.partial':
    'Не удалось прочитать папку класса, поэтому здесь могут быть не все раунды с других компьютеров.',
  'folder.tooMany': `В папке {path} больше ${genitive('limit', 'файла', 'файлов')}. Остальные файлы Roshambo пропускает.`,

  'erase.which': 'Имя {name} есть у нескольких учеников. Выберите нужного в списке учеников.',
  'erase.kept': 'Ничего не удалено.',
  'erase.inRobot': 'Имя осталось у робота «{robot}», которого собрал другой ученик.',
  'erase.namesake':
    'Есть ещё одна запись с именем «{name}». Если это тот же ребёнок, удалите и её.',
  'pupils.merged': 'Две записи объединены в одну, со всеми раундами, роботами и звёздами.',
  'pupils.parted': 'Это снова разные ученики.',
};
