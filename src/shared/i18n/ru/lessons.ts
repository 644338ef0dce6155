import { count, genitive, OF_ROUNDS, ROUNDS } from './phrases';

export const LESSONS = {
  'cause.full': 'диск заполнен',
  'cause.readOnly': 'диск доступен только для чтения',
  'cause.denied': 'нет прав доступа',
  'cause.missing': 'нет такого файла или папки',
  'cause.notAFolder': 'часть пути не является папкой',
  'cause.inTheWay': 'это имя занято файлом',
  'cause.isAFolder': 'это папка',
  'cause.busy': 'файл открыт в другой программе',
  'cause.noAnswer': 'диск, сеть или программа синхронизации не отвечает',
  cannotWrite: 'Не удаётся записать {path}: {cause}.',
  cannotRead: 'Не удаётся прочитать {path}: {cause}.',

  'lessons.unnamed': 'Урок {id}',
  'lessons.ofDay': 'Урок {moment, date, long}',
  'lessons.notSaving':
    'Раунды не сохраняются: {cause}. Они сохранятся, когда это будет исправлено, если не закрывать Roshambo.',
  'lessons.newer':
    'Файл урока {file} создан более новой версией Roshambo. Он не изменён и не учитывается.',
  'lessons.damaged': '{label}: пропущено повреждённых строк — {lines, number}.',
  'lessons.missing': 'Этого урока больше нет.',
  'lessons.started': 'Начат урок «{label}».',
  'lessons.renamed': 'Новое название: «{label}».',
  'lessons.deleted': 'Урок удалён.',
  'lessons.erased':
    'Имя удалено из {rounds, plural, one {# раунда} few {# раундов} many {# раундов} other {# раундов}}.',
  'lessons.exported': `Записано: ${ROUNDS} в {path}`,
  'lessons.mysteryRedrawn':
    'Загадано новое правило. Начните новый урок, чтобы данные не смешались.',

  'allowed.oneOf': 'одно из значений {options}',
  'allowed.someOf': 'список хотя бы с одним из значений {options}',
  'allowed.between': 'целое число от {least} до {most}',
  'allowed.yesOrNo': 'true или false',
  'allowed.path': 'путь',
  'allowed.pinHash': 'null или хеш в том виде, в каком его сохраняет учительская',

  'json.tooLarge': 'Файл {path} слишком велик: предел — {limit}.',
  'json.empty': 'Файл {path} пуст.',
  'json.invalid': '{path}, строка {line}: ошибка в JSON ({fault}).',
  'json.notAnObject': 'В {path} должен быть один объект в фигурных скобках.',
  'json.twice': '{path}: ключ «{key}» указан дважды. Оставьте один.',

  'settings.unknownKey': '{path}: неизвестный ключ «{key}». Допустимые ключи: {keys}.',
  'settings.wrongValue': '{path}: для «{key}» ожидается {allowed}.',
  'settings.newer': 'Файл {path} создан более новой версией Roshambo и не изменён.',
  'settings.rewritten':
    'Во время работы Roshambo удалили {path}. Настройки записаны заново, а удалённые вместе с ними уроки — нет.',
  'settings.enterKiosk': 'Это настройки для киоска: выберите «Включить киоск».',
  'settings.keptAs': 'Повреждённый файл сохранён как {path}.',
  'settings.restored': 'Действуют последние исправные настройки.',
  'settings.reset': 'Действуют настройки по умолчанию.',
  'settings.fixed': 'Ключ «{key}» задан в файле --config. Измените его там.',
  'settings.saved': 'Настройки сохранены в {path}',
  'settings.loaded': 'Настройки загружены из {path}',

  'pin.locked': 'Для этого нужен PIN-код учителя.',
  'pin.wrong': 'Неверный PIN-код.',
  'pin.wait': `Слишком много неверных попыток. Подождите ${count('seconds', 'секунду', 'секунды', 'секунд')}.`,
  'pin.lost': 'Настройки повреждены вместе с PIN-кодом. Как его сбросить, сказано в руководстве.',
  'pin.notSaved': 'PIN-код не изменён.',
  'pin.set': 'PIN-код задан.',

  'request.refused': 'Запрос отклонён.',
  'request.failed': 'Что-то пошло не так. Подробности — в журнале в папке данных.',
  'files.saved': 'Сохранено: {path}',
  'allowed.anyOf': 'список с любыми из значений {options}',
  'allowed.folder': 'null или путь к папке',

  'lessons.notALesson': '{file} — не файл урока.',
  'lessons.copied': `Скопировано: ${ROUNDS} в {path}`,
  'lessons.mysteryUnplayed': 'На этом уроке с «Загадкой» ещё никто не играл.',
  'lessons.mysteryChanged': 'На этом уроке было больше одного правила.',

  'files.noFolder': 'Папки {path} не существует.',
  'files.wouldDestroy':
    'Ничего не сохранено: {path} — файл урока или настроек Roshambo. Выберите другое имя.',
  'files.more':
    'И ещё {files, plural, one {# файл} few {# файла} many {# файлов} other {# файла}}.',

  'import.done': 'Импортировано новых раундов: {fresh, number}. Уже было: {known, number}.',
  'import.erased': 'Пропущено раундов, стёртых ранее: {rounds, number}.',
  'import.strangers': `${count('files', 'файл — не урок', 'файла — не уроки', 'файлов — не уроки')}: {names}`,
  'import.tooMany': `В {path} больше ${genitive('limit', 'файла', 'файлов')}. Выберите папку с уроками.`,

  'folder.gone': 'Папка класса {path} не найдена. Подключён ли её диск?',
  'folder.silent': 'Папка класса {path} не отвечает.',
  'folder.partial':
    'Не удалось прочитать папку класса: раундов с других компьютеров может не хватать.',
  'folder.tooMany': 'В папке {path} больше {limit, number} файлов. Остальные не читаются.',
  'folder.tooManyErasures':
    'В папке класса больше {limit, number} удалений. Остальные этот компьютер не учитывает. Заведите новую папку класса.',
  'folder.misplaced': 'Файл {path} относится к другому уроку.',
  'folder.setAside': 'Файл или папка мешали работе. Новое имя: {path}',
  'folder.separated':
    'У вашего кабинета теперь своя папка: {path}. Компьютеры, настроенные из вашего файла настроек, перейдут туда сами.',
  'folder.separatedAlone':
    'Этот компьютер теперь использует папку {path}. Выберите её и на других компьютерах кабинета.',
  'folder.madeSeparate':
    'Создана папка {path}. Папка класса задана файлом конфигурации или параметром запуска: укажите там этот путь.',

  'erase.which': 'Имя {name} есть у нескольких учеников. Выберите нужного в списке.',
  'erase.maybeElsewhere':
    'Копия есть и на компьютере, который не указал своё имя. Он предложит удалить её в своей учительской.',
  'erase.folderLater': 'Папка класса будет очищена, когда этот компьютер сможет в неё писать.',
  'erase.notChecked': 'Имя могло остаться в этих файлах:',
  'erase.unsure':
    'Имя могло остаться в {file}: в названии или в строке, которую не удалось прочитать.',
  'erase.kept': 'Всё остаётся на этом компьютере.',
  'erase.doneHere': 'Удалено и с этого компьютера.',
  'erase.onComputers':
    'Копия осталась на этих компьютерах: {computers}. Каждый предложит удалить её в своей учительской.',
  'erase.triesAgain': 'Roshambo повторит попытку при следующем запуске.',
  'erase.unfinished': 'Удаление не завершено.',
  'erase.inRobot': 'Имя осталось в названии чужого робота «{robot}».',
  'erase.namesake':
    'Есть ещё одна запись с именем «{name}». Если это тот же ребёнок, удалите и её.',
  'notes.damaged': 'Файл {path} повреждён или записан не программой Roshambo.',
  'pupils.merged': 'Теперь это один ученик, со всеми раундами, роботами и звёздами.',
  'pupils.parted': 'Это снова разные ученики.',
};
