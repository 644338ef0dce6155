import { count, genitive } from './phrases';

export const ROOM = {
  'teacher.sections.lesson': 'Этот урок',

  'room.lessons.free.title': 'Урок по своему плану',
  'room.lessons.free.blurb':
    'Занятие выбираете вы. В меню будет то, что отмечено в разделе «Настройки» → «Игры».',
  'room.lessons.fair.title': 'Честная ли это игра?',
  'room.lessons.fair.blurb':
    'Десять раундов с честным компьютером показывают, как везение и невезение уравновешиваются.',
  'room.lessons.mystery.title': 'Найди тайное правило',
  'room.lessons.mystery.blurb':
    'Ученики играют десять раундов и угадывают правило. Затем вы его раскрываете.',
  'room.lessons.random.title': 'Умеешь ли ты ходить случайно?',
  'room.lessons.random.blurb':
    'Тридцать раундов с телепатом показывают, что у людей есть привычки.',
  'room.lessons.robot.title': 'Собери робота',
  'room.lessons.robot.blurb':
    'Ученики поднимаются по лестнице роботов, а затем собирают своих роботов для лиги.',
  'room.plan.kind': 'Тип урока',
  'room.plan.oneMatch': 'По одному матчу каждому',
  'room.plan.listedOnly': 'Принимать только имена из списка',
  'room.games.alone':
    'Эти настройки действуют на этом компьютере. Если начать здесь урок по своему плану, отмеченные игры появятся во всём кабинете.',
  'room.games.shared':
    'На уроке по своему плану отмеченные игры доступны всему кабинету. Остальные настройки действуют на этом компьютере.',
  'room.games.set':
    'Сейчас состав меню задаёт урок «{lesson}». Эти настройки действуют на этом компьютере вне этого урока.',

  'room.noLesson': 'Сейчас нет урока',
  'room.nobody': 'Ученики появятся здесь, когда укажут свои имена.',
  'room.pause': 'Пауза для всех',
  'room.resume': 'Продолжить',
  'room.isPaused': `Все игры приостановлены. Пауза закончится сама не позже чем через ${count('minutes', 'минуту', 'минуты', 'минут')}.`,
  'room.slides': 'Показать слайды',
  'room.worksheet': 'Рабочий лист',
  'room.knockout.start': 'Начать турнир',
  'room.knockout.continue': 'Продолжить начатый турнир',
  'room.bring': 'Перевести их на этот урок сейчас',
  'room.brought': 'Все переходят на этот урок. Сыгранные раунды сохраняются.',

  'room.register': 'Ученики на уроке',
  'room.register.done': `Закончили: {done, number} из ${genitive('pupils', 'ученика', 'учеников')}`,
  'room.tile.notStarted': 'Не начато',
  'room.tile.progress': '{done, number} из {of, number}',
  'room.tile.done': 'Готово',
  'room.tile.finishing': 'На прошлом уроке',
  'room.tile.left': 'ранее: {computer}',
  'room.strays.finishing': 'Ещё доигрывают матч прошлого урока: {computers}.',
  'room.strays.otherLesson': 'На другом уроке: {computers}.',
  'room.strays.notSynced': 'Не синхронизированы: {computers}.',
  'room.strays.notSaving': 'Не могут сохранять раунды: {computers}.',
  'room.strays.notPaused': 'Не на паузе: {computers}.',
  'room.strays.gone': 'Больше не подключены: {computers}.',

  'room.names.waiting': `${count('count', 'введённое имя ждёт', 'введённых имени ждут', 'введённых имён ждут')} вашей проверки`,
  'room.names.about':
    'В режиме киоска и в кабинете другие ученики видят номер вместо введённого имени, пока вы не разрешите это имя.',
  'room.names.allow': 'Разрешить имя «{name}»',
  'room.names.allowAll': 'Разрешить все эти имена',
  'room.names.allowed': `Теперь другие ученики видят ещё ${count('count', 'имя', 'имени', 'имён')}.`,
  'room.names.hidden': 'Игрок {number, number}',
  'room.needsCode': 'Это компьютер ученика. Чтобы сделать это здесь, нужен код учителя.',
  'room.codeTypo':
    'Это не код учителя. Проверьте каждый символ: в коде шесть групп по четыре символа.',
  'room.codeOfOtherRoom': 'Этот код учителя относится к другому кабинету или был заменён.',

  'room.lessonIs': 'Урок: {lesson}',
  'room.paused': 'Пауза',
  'room.paused.look': 'Посмотри на учителя. Игра тебя подождёт.',
  'room.paused.ends': `Пауза закончится сама не позже чем через ${count('minutes', 'минуту', 'минуты', 'минут')}.`,
  'room.paused.lift': 'Учитель: снять паузу на этом компьютере',
  'room.notListed': 'Такого имени нет в списке класса. Выбери своё имя или спроси учителя.',
  'room.nextPlayer': 'Твой матч окончен. Дальше играет кто-то другой (да/нет)?',
  'greeting.newLesson': 'Начался новый урок: {lesson}',
  'greeting.resumed': 'Твой матч продолжается с раунда {round, number}.',
  'greeting.matchDone': 'Твой матч уже сыгран. На этом уроке каждый играет один матч.',
  'greeting.hasRobots':
    'Под именем {name} кто-то уже собрал робота. Если это не ты, нажми «Сменить игрока» и добавь к своему имени букву.',

  'room.mysteryKept':
    'Раунды других учеников с загадочным соперником скрыты, пока учитель не раскроет правило.',
  'room.slide.guesses': 'Как думает класс: какое это правило?',
  'room.slide.noGuesses': 'Догадок пока нет.',
  'room.slide.reveal': 'Тайное правило такое…',
  'room.slide.right': 'Верных догадок: {right, number} из {guesses, number}.',
};
