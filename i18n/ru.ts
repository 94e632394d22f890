<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ru">
<context>
    <name>about</name>
    <message>
        <source>About</source>
        <translation>Об игре</translation>
    </message>
    <message>
        <source>Its source code is beside this download, as pixie-parlour-{version}.tar.gz.</source>
        <translation>Исходный код лежит там же, откуда скачана программа: pixie-parlour-{version}.tar.gz.</translation>
    </message>
    <message>
        <source>Licences</source>
        <translation>Лицензии</translation>
    </message>
    <message>
        <source>Made with Python, Qt for Python and Pillow.</source>
        <translation>Сделано на Python, Qt for Python и Pillow.</translation>
    </message>
    <message>
        <source>Open the data folder</source>
        <translation>Открыть папку данных</translation>
    </message>
    <message>
        <source>Pictures: Fluent Emoji by Microsoft. Font: Andika by SIL International.</source>
        <translation>Картинки: Fluent Emoji от Microsoft. Шрифт: Andika от SIL International.</translation>
    </message>
    <message>
        <source>Pixie Parlour {version} is free software (GPL 3 or later).</source>
        <translation>Pixie Parlour {version} — свободная программа (GPL 3 или новее).</translation>
    </message>
    <message>
        <source>Spelling: Hunspell, with dictionaries by the people named under Licences.</source>
        <translation>Орфография: Hunspell. Авторы словарей — в разделе «Лицензии».</translation>
    </message>
    <message>
        <source>The family&apos;s data is in {folder}</source>
        <translation>Данные семьи — в папке {folder}</translation>
    </message>
    <message>
        <source>The translations and built-in words were written by a language model.</source>
        <translation>Переводы и встроенные слова написаны языковой моделью.</translation>
    </message>
    <message>
        <source>The voices are synthetic: Kokoro, SVOX Pico and RHVoice.</source>
        <translation>Голоса синтезированы: Kokoro, SVOX Pico и RHVoice.</translation>
    </message>
    <message>
        <source>Word frequencies: wordfreq by Robyn Speer. Word filter: Shutterstock&apos;s list.</source>
        <translation>Частота слов: wordfreq (Robyn Speer). Фильтр слов: список Shutterstock.</translation>
    </message>
</context>
<context>
    <name>animals</name>
    <message>
        <source>Bear</source>
        <translation>Медведь</translation>
    </message>
    <message>
        <source>Chick</source>
        <translation>Цыплёнок</translation>
    </message>
    <message>
        <source>Dragon</source>
        <translation>Дракон</translation>
    </message>
    <message>
        <source>Fox</source>
        <translation>Лиса</translation>
    </message>
    <message>
        <source>Frog</source>
        <translation>Лягушка</translation>
    </message>
    <message>
        <source>Mouse</source>
        <translation>Мышка</translation>
    </message>
    <message>
        <source>Owl</source>
        <translation>Сова</translation>
    </message>
    <message>
        <source>Penguin</source>
        <translation>Пингвин</translation>
    </message>
    <message>
        <source>Rabbit</source>
        <translation>Зайчик</translation>
    </message>
</context>
<context>
    <name>body</name>
    <message>
        <source>chin</source>
        <translation>подбородок</translation>
    </message>
    <message>
        <source>forehead</source>
        <translation>лоб</translation>
    </message>
    <message>
        <source>left cheek</source>
        <translation>левая щека</translation>
    </message>
    <message>
        <source>left ear</source>
        <translation>левое ухо</translation>
    </message>
    <message>
        <source>left little finger</source>
        <translation>левый мизинец</translation>
    </message>
    <message>
        <source>left middle finger</source>
        <translation>левый средний палец</translation>
    </message>
    <message>
        <source>left pointing finger</source>
        <translation>левый указательный палец</translation>
    </message>
    <message>
        <source>left ring finger</source>
        <translation>левый безымянный палец</translation>
    </message>
    <message>
        <source>left shoulder</source>
        <translation>левое плечо</translation>
    </message>
    <message>
        <source>left thumb</source>
        <translation>левый большой палец</translation>
    </message>
    <message>
        <source>nose</source>
        <translation>нос</translation>
    </message>
    <message>
        <source>right cheek</source>
        <translation>правая щека</translation>
    </message>
    <message>
        <source>right ear</source>
        <translation>правое ухо</translation>
    </message>
    <message>
        <source>right little finger</source>
        <translation>правый мизинец</translation>
    </message>
    <message>
        <source>right middle finger</source>
        <translation>правый средний палец</translation>
    </message>
    <message>
        <source>right pointing finger</source>
        <translation>правый указательный палец</translation>
    </message>
    <message>
        <source>right ring finger</source>
        <translation>правый безымянный палец</translation>
    </message>
    <message>
        <source>right shoulder</source>
        <translation>правое плечо</translation>
    </message>
    <message>
        <source>right thumb</source>
        <translation>правый большой палец</translation>
    </message>
    <message>
        <source>top of the head</source>
        <translation>макушка</translation>
    </message>
    <message>
        <source>{finger}: {spot}</source>
        <translation>{finger}: {spot}</translation>
    </message>
    <message>
        <source>{one}; {other}</source>
        <translation>{one}; {other}</translation>
    </message>
</context>
<context>
    <name>buttons</name>
    <message>
        <source>Back</source>
        <translation>Назад</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Закрыть</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Готово</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Домой</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Дальше</translation>
    </message>
    <message>
        <source>No, keep it</source>
        <translation>Нет, оставить</translation>
    </message>
    <message>
        <source>Press the green button to play on.</source>
        <translation>Нажми зелёную кнопку, чтобы играть дальше.</translation>
    </message>
</context>
<context>
    <name>card types</name>
    <message>
        <source>Coordination</source>
        <translation>Координация</translation>
    </message>
    <message>
        <source>Find the pair</source>
        <translation>Найди пару</translation>
    </message>
    <message>
        <source>Frequency</source>
        <translation>Чего больше</translation>
    </message>
    <message>
        <source>Labyrinth</source>
        <translation>Лабиринт</translation>
    </message>
    <message>
        <source>Logic</source>
        <translation>Логика</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>Память</translation>
    </message>
    <message>
        <source>Odd one out</source>
        <translation>Что лишнее</translation>
    </message>
    <message>
        <source>Remember all four!</source>
        <translation>Запомни все четыре!</translation>
    </message>
    <message>
        <source>Remember them all!</source>
        <translation>Запомни их все!</translation>
    </message>
    <message>
        <source>Rub it. What is it?</source>
        <translation>Потри. Что это?</translation>
    </message>
    <message>
        <source>Touch challenge</source>
        <translation>Угадай на ощупь</translation>
    </message>
    <message>
        <source>What is on the animal&apos;s string?</source>
        <translation>Что у зверька на верёвочке?</translation>
    </message>
    <message>
        <source>Which do you see most often?</source>
        <translation>Чего здесь больше всего?</translation>
    </message>
    <message>
        <source>Which finger goes where?</source>
        <translation>Какой палец куда?</translation>
    </message>
    <message>
        <source>Which one does not belong?</source>
        <translation>Что здесь лишнее?</translation>
    </message>
    <message>
        <source>Which one is there twice?</source>
        <translation>Что нарисовано дважды?</translation>
    </message>
    <message>
        <source>Which piece fills the hole?</source>
        <translation>Какая деталь подойдёт?</translation>
    </message>
</context>
<context>
    <name>command help</name>
    <message>
        <source>add a list from a text, Word, PDF, spreadsheet or flashcard file</source>
        <translation>добавить список из текста, Word, PDF, таблицы или файла карточек</translation>
    </message>
    <message>
        <source>by default, the country&apos;s own</source>
        <translation>по умолчанию — принятый в стране формат</translation>
    </message>
    <message>
        <source>commands</source>
        <translation>команды</translation>
    </message>
    <message>
        <source>for --game: Ana,Ben,bot:hard</source>
        <translation>для --game: Аня,Боря,bot:hard</translation>
    </message>
    <message>
        <source>for --game: the same deal each time</source>
        <translation>для --game: каждый раз один и тот же расклад</translation>
    </message>
    <message>
        <source>for each line of stdin: ok, unknown or unplayable</source>
        <translation>для каждой строки stdin: ok, unknown или unplayable</translation>
    </message>
    <message>
        <source>for each line of stdin: the words that may have been meant</source>
        <translation>для каждой строки stdin: слова, которые могли иметься в виду</translation>
    </message>
    <message>
        <source>for each word of stdin: the misses that the hard guesser needs</source>
        <translation>для каждого слова из stdin: сколько промахов сделает робот-мастер</translation>
    </message>
    <message>
        <source>for the long rack, with spaces, hyphens and apostrophes</source>
        <translation>для длинной подставки, с пробелами, дефисами и апострофами</translation>
    </message>
    <message>
        <source>from 1; 0 takes every column</source>
        <translation>начиная с 1; 0 — все столбцы</translation>
    </message>
    <message>
        <source>go straight to a new game: {known}</source>
        <translation>сразу начать новую игру: {known}</translation>
    </message>
    <message>
        <source>holds all user data</source>
        <translation>папка со всеми данными пользователя</translation>
    </message>
    <message>
        <source>keep a list for each week</source>
        <translation>сохранить по списку на каждую неделю</translation>
    </message>
    <message>
        <source>let computer players play, and print the tally as JSON</source>
        <translation>сыграть партии между роботами и вывести счёт в JSON</translation>
    </message>
    <message>
        <source>list, check, solve or import Hangman words</source>
        <translation>показать, проверить, отгадать или импортировать слова для «Виселицы»</translation>
    </message>
    <message>
        <source>load every resource and draw each game off screen</source>
        <translation>загрузить все ресурсы и отрисовать каждую игру вне экрана</translation>
    </message>
    <message>
        <source>print the built-in words</source>
        <translation>вывести встроенные слова</translation>
    </message>
    <message>
        <source>print the words, and keep nothing</source>
        <translation>вывести слова, ничего не сохраняя</translation>
    </message>
    <message>
        <source>the language for this run: {known}</source>
        <translation>язык для этого запуска: {known}</translation>
    </message>
    <message>
        <source>write a new Brain Race deck, with its answers, as a PDF</source>
        <translation>записать в PDF новую колоду «Гонки умников» с ответами</translation>
    </message>
    <message>
        <source>write what the app would say as a WAV file</source>
        <translation>записать в файл WAV то, что сказало бы приложение</translation>
    </message>
</context>
<context>
    <name>command line</name>
    <message>
        <source>--games needs a number from 1 to {most}.</source>
        <translation>Для --games нужно число от 1 до {most}.</translation>
    </message>
    <message>
        <source>--players and --seed need --game.</source>
        <translation>Для --players и --seed нужен параметр --game.</translation>
    </message>
    <message>
        <source>Each name in --players needs 1 to {most} characters.</source>
        <translation>Число символов в каждом имени в --players должно быть от 1 до {most}.</translation>
    </message>
    <message>
        <source>Pixie Parlour cannot start ({cause}). Installing it again may help.</source>
        <translation>Pixie Parlour не запускается ({cause}). Может помочь повторная установка.</translation>
    </message>
    <message>
        <source>Pixie Parlour is open already.</source>
        <translation>Программа Pixie Parlour уже открыта.</translation>
    </message>
    <message>
        <source>That is too long to say. The limit is {most} characters.</source>
        <translation>Слишком длинный текст. Наибольшее число знаков: {most}.</translation>
    </message>
    <message>
        <source>The app has no clip of that, and no other voice was found. Install espeak-ng.</source>
        <translation>В приложении нет такой записи, а другой голос не найден. Установи espeak-ng.</translation>
    </message>
    <message>
        <source>The command was not understood ({details}). Try --help.</source>
        <translation>Не удалось понять команду ({details}). Попробуй --help.</translation>
    </message>
    <message>
        <source>There is no display to open the window on.</source>
        <translation>Нет экрана, на котором можно открыть окно.</translation>
    </message>
    <message>
        <source>There is no game “{given}”. Choose from: {known}.</source>
        <translation>Игры «{given}» нет. Есть такие: {known}.</translation>
    </message>
    <message>
        <source>There is no language “{given}”. Choose from: {known}.</source>
        <translation>Языка «{given}» нет. Есть такие: {known}.</translation>
    </message>
    <message>
        <source>There is nothing to say: give some words.</source>
        <translation>Нечего сказать: укажи несколько слов.</translation>
    </message>
    <message>
        <source>simulate takes computer players only, such as bot:easy.</source>
        <translation>Для simulate нужны только роботы, например bot:easy.</translation>
    </message>
    <message>
        <source>{path} is a file, and --data-dir needs a folder.</source>
        <translation>{path} — это файл, а для --data-dir нужна папка.</translation>
    </message>
</context>
<context>
    <name>daily</name>
    <message numerus="yes">
        <source>%n bronze medal(s)</source>
        <translation>
            <numerusform>%n бронзовая медаль</numerusform>
            <numerusform>%n бронзовые медали</numerusform>
            <numerusform>%n бронзовых медалей</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n card(s) solved</source>
        <translation>
            <numerusform>%n решённая карточка</numerusform>
            <numerusform>%n решённые карточки</numerusform>
            <numerusform>%n решённых карточек</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n gold medal(s)</source>
        <translation>
            <numerusform>%n золотая медаль</numerusform>
            <numerusform>%n золотые медали</numerusform>
            <numerusform>%n золотых медалей</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n silver medal(s)</source>
        <translation>
            <numerusform>%n серебряная медаль</numerusform>
            <numerusform>%n серебряные медали</numerusform>
            <numerusform>%n серебряных медалей</numerusform>
        </translation>
    </message>
    <message>
        <source>A bronze medal!</source>
        <translation>Бронзовая медаль!</translation>
    </message>
    <message>
        <source>A gold medal!</source>
        <translation>Золотая медаль!</translation>
    </message>
    <message>
        <source>A silver medal!</source>
        <translation>Серебряная медаль!</translation>
    </message>
    <message>
        <source>Every puzzle that you solve adds colour to your brain.</source>
        <translation>Каждая решённая задачка раскрашивает твой мозг.</translation>
    </message>
    <message>
        <source>Press the green button to play.</source>
        <translation>Нажми зелёную кнопку, чтобы играть.</translation>
    </message>
    <message>
        <source>Race a ghost</source>
        <translation>Обгони привидение</translation>
    </message>
    <message numerus="yes">
        <source>The ghost has %n point(s).</source>
        <translation>
            <numerusform>У привидения %n очко.</numerusform>
            <numerusform>У привидения %n очка.</numerusform>
            <numerusform>У привидения %n очков.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The ghost of {name} has %n point(s).</source>
        <translation>
            <numerusform>{name}: у привидения %n очко.</numerusform>
            <numerusform>{name}: у привидения %n очка.</numerusform>
            <numerusform>{name}: у привидения %n очков.</numerusform>
        </translation>
    </message>
    <message>
        <source>The ghost was ahead this time.</source>
        <translation>На этот раз привидение впереди.</translation>
    </message>
    <message>
        <source>Today&apos;s puzzles</source>
        <translation>Задачки дня</translation>
    </message>
    <message>
        <source>You beat the ghost!</source>
        <translation>Привидение позади!</translation>
    </message>
    <message>
        <source>You have done today&apos;s puzzles. There is a new medal tomorrow.</source>
        <translation>На сегодня всё! Завтра будет новая медаль.</translation>
    </message>
    <message>
        <source>level {level}</source>
        <translation>уровень {level}</translation>
    </message>
    <message>
        <source>{number} of {total}</source>
        <translation>{number} из {total}</translation>
    </message>
</context>
<context>
    <name>endings</name>
    <message>
        <source>A hat did not fit, and you kept trying.</source>
        <translation>Колпак не подошёл, но ты не сдаёшься.</translation>
    </message>
    <message>
        <source>Every pixie is home before the moon!</source>
        <translation>Все гномики дома, а луна ещё не взошла!</translation>
    </message>
    <message>
        <source>Nobody could guess your word: {word}</source>
        <translation>Никто не отгадал твоё слово: {word}</translation>
    </message>
    <message>
        <source>The moon is up, and the pixies say thank you!</source>
        <translation>Луна взошла, и гномики говорят спасибо!</translation>
    </message>
    <message>
        <source>You did well in this game: {game}</source>
        <translation>Эта игра тебе удалась: {game}</translation>
    </message>
    <message>
        <source>You earned a star in every game that you played.</source>
        <translation>У тебя есть звезда в каждой сыгранной игре.</translation>
    </message>
    <message numerus="yes">
        <source>You found %n right hat(s) in a row.</source>
        <translation>
            <numerusform>У тебя %n верный колпак подряд.</numerusform>
            <numerusform>У тебя %n верных колпака подряд.</numerusform>
            <numerusform>У тебя %n верных колпаков подряд.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You found %n right letter(s).</source>
        <translation>
            <numerusform>У тебя %n верная буква.</numerusform>
            <numerusform>У тебя %n верные буквы.</numerusform>
            <numerusform>У тебя %n верных букв.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You got %n card(s) right.</source>
        <translation>
            <numerusform>У тебя %n решённая карточка.</numerusform>
            <numerusform>У тебя %n решённые карточки.</numerusform>
            <numerusform>У тебя %n решённых карточек.</numerusform>
        </translation>
    </message>
    <message>
        <source>You got every word right the first time.</source>
        <translation>Все слова получились с первого раза.</translation>
    </message>
    <message>
        <source>You joined in.</source>
        <translation>Здорово, что ты с нами.</translation>
    </message>
    <message>
        <source>You knew a card just by feeling it.</source>
        <translation>Тебе удалось узнать карточку на ощупь.</translation>
    </message>
    <message>
        <source>You never gave a pixie the wrong hat.</source>
        <translation>У тебя ни одной ошибки с колпаками.</translation>
    </message>
    <message>
        <source>You played to the very end.</source>
        <translation>Тебе удалось доиграть до конца.</translation>
    </message>
    <message>
        <source>You solved this puzzle: {puzzle}</source>
        <translation>Тебе удалось решить задачку: {puzzle}</translation>
    </message>
    <message>
        <source>You swapped two hats, and you were right.</source>
        <translation>Тебе удалось верно поменять два колпака.</translation>
    </message>
    <message>
        <source>You tried again, and got this word: {word}</source>
        <translation>С новой попытки получилось: {word}</translation>
    </message>
    <message>
        <source>You were brave, and had a go.</source>
        <translation>Ты не боишься пробовать.</translation>
    </message>
    <message>
        <source>You worked out this word: {word}</source>
        <translation>Тебе удалось отгадать слово: {word}</translation>
    </message>
    <message>
        <source>Yours was the quickest right answer.</source>
        <translation>Твой верный ответ был самым быстрым.</translation>
    </message>
    <message>
        <source>{pixie} has the right hat, thanks to you.</source>
        <translation>{pixie} снова в своём колпаке, спасибо тебе.</translation>
    </message>
</context>
<context>
    <name>files</name>
    <message>
        <source>All files</source>
        <translation>Все файлы</translation>
    </message>
</context>
<context>
    <name>games</name>
    <message>
        <source>A Right Muddle!</source>
        <translation>Ну и путаница!</translation>
    </message>
    <message>
        <source>Brain Race</source>
        <translation>Гонка умников</translation>
    </message>
    <message>
        <source>Daily puzzles</source>
        <translation>Задачки дня</translation>
    </message>
    <message>
        <source>Hangman</source>
        <translation>Виселица</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Тренировка</translation>
    </message>
    <message>
        <source>Spellings</source>
        <translation>Правописание</translation>
    </message>
    <message>
        <source>Three table games for the whole family</source>
        <translation>Три настольные игры для всей семьи</translation>
    </message>
</context>
<context>
    <name>gate</name>
    <message>
        <source>Press these numbers, and then the tick:</source>
        <translation>Нажми эти цифры, а потом галочку:</translation>
    </message>
    <message>
        <source>eight</source>
        <translation>восемь</translation>
    </message>
    <message>
        <source>five</source>
        <translation>пять</translation>
    </message>
    <message>
        <source>four</source>
        <translation>четыре</translation>
    </message>
    <message>
        <source>nine</source>
        <translation>девять</translation>
    </message>
    <message>
        <source>one</source>
        <translation>один</translation>
    </message>
    <message>
        <source>seven</source>
        <translation>семь</translation>
    </message>
    <message>
        <source>six</source>
        <translation>шесть</translation>
    </message>
    <message>
        <source>three</source>
        <translation>три</translation>
    </message>
    <message>
        <source>two</source>
        <translation>два</translation>
    </message>
</context>
<context>
    <name>guide</name>
    <message>
        <source>First time? A hand can show you what to do.</source>
        <translation>Первый раз? Рука покажет, что делать.</translation>
    </message>
    <message>
        <source>Show me a turn</source>
        <translation>Покажи ход</translation>
    </message>
    <message>
        <source>Stop showing me</source>
        <translation>Хватит показывать</translation>
    </message>
    <message>
        <source>We know how</source>
        <translation>Мы умеем</translation>
    </message>
</context>
<context>
    <name>hangman</name>
    <message numerus="yes">
        <source>%n peg(s)</source>
        <comment>a small pin that counts one round won; a point</comment>
        <translation>
            <numerusform>%n фишка</numerusform>
            <numerusform>%n фишки</numerusform>
            <numerusform>%n фишек</numerusform>
        </translation>
    </message>
    <message>
        <source>A picture</source>
        <translation>Картинка</translation>
    </message>
    <message>
        <source>A picture of the word</source>
        <translation>Картинка к слову</translation>
    </message>
    <message numerus="yes">
        <source>A word needs at least %n letter(s).</source>
        <translation>
            <numerusform>В слове нужна хотя бы %n буква.</numerusform>
            <numerusform>В слове нужны хотя бы %n буквы.</numerusform>
            <numerusform>В слове нужно хотя бы %n букв.</numerusform>
        </translation>
    </message>
    <message>
        <source>All sorts</source>
        <translation>Любые</translation>
    </message>
    <message>
        <source>Always the computer</source>
        <translation>Всегда робот</translation>
    </message>
    <message>
        <source>Ask “Is that right?”</source>
        <translation>Вопрос «Всё верно?»</translation>
    </message>
    <message>
        <source>Call a letter instead</source>
        <translation>Лучше назову букву</translation>
    </message>
    <message>
        <source>Call one letter at a time.</source>
        <translation>Называй по одной букве.</translation>
    </message>
    <message>
        <source>Capital letters</source>
        <translation>Заглавные буквы</translation>
    </message>
    <message>
        <source>Cover the letters</source>
        <comment>with dots, as for a password</comment>
        <translation>Прятать буквы</translation>
    </message>
    <message>
        <source>Did {name} spell the word right?</source>
        <translation>{name}, слово написано верно?</translation>
    </message>
    <message>
        <source>Each team needs at least one player.</source>
        <translation>В каждой команде нужен хотя бы один игрок.</translation>
    </message>
    <message>
        <source>Everyone alone</source>
        <comment>each player for themselves, with no teams</comment>
        <translation>Каждый за себя</translation>
    </message>
    <message>
        <source>Everyone but {name}, look away!</source>
        <translation>Смотрит только {name}. Отвернитесь!</translation>
    </message>
    <message>
        <source>Everyone in turn</source>
        <translation>Все по очереди</translation>
    </message>
    <message>
        <source>First press the green button, when nobody is looking.</source>
        <translation>Сначала нажми зелёную кнопку, когда никто не смотрит.</translation>
    </message>
    <message>
        <source>First words</source>
        <translation>Простые слова</translation>
    </message>
    <message>
        <source>From the list</source>
        <translation>Из списка</translation>
    </message>
    <message>
        <source>From the other side, it reads the right way round.</source>
        <translation>С другой стороны слово читается как надо.</translation>
    </message>
    <message>
        <source>Hear the word</source>
        <translation>Послушать слово</translation>
    </message>
    <message>
        <source>Hide first?</source>
        <translation>Начнёшь?</translation>
    </message>
    <message>
        <source>Hides first</source>
        <translation>Начинает</translation>
    </message>
    <message>
        <source>How hard the computer&apos;s words are</source>
        <translation>Сложность слов робота</translation>
    </message>
    <message>
        <source>I know the word!</source>
        <translation>Я знаю слово!</translation>
    </message>
    <message>
        <source>Is that right?</source>
        <translation>Всё верно?</translation>
    </message>
    <message>
        <source>It is written “{word}”, but an accent alone is no misspelling.</source>
        <translation>Пишется «{word}», но значок над буквой — не ошибка.</translation>
    </message>
    <message>
        <source>Keep it as it is</source>
        <translation>Оставлю так</translation>
    </message>
    <message>
        <source>Language of the words</source>
        <translation>Язык слов</translation>
    </message>
    <message>
        <source>Length of the words</source>
        <translation>Длина слов</translation>
    </message>
    <message>
        <source>Let me change it</source>
        <translation>Исправлю</translation>
    </message>
    <message>
        <source>Letters or pictures</source>
        <comment>how one player chooses and guesses words</comment>
        <translation>Буквы или картинки</translation>
    </message>
    <message>
        <source>Longer words</source>
        <translation>Слова подлиннее</translation>
    </message>
    <message>
        <source>Misspelled! {name} wins the round.</source>
        <translation>Ошибка в слове! Раунд выигрывает {name}.</translation>
    </message>
    <message>
        <source>Misspelled: a peg for {name}</source>
        <translation>С ошибкой: фишку берёт {name}</translation>
    </message>
    <message>
        <source>Mistakes until you lose</source>
        <translation>Промахов до проигрыша</translation>
    </message>
    <message>
        <source>Mistakes: {step} of {steps}</source>
        <translation>Промахи: {step} из {steps}</translation>
    </message>
    <message>
        <source>Nearly! The dictionary has it with other accents.</source>
        <translation>Почти! В словаре другие значки над буквами.</translation>
    </message>
    <message>
        <source>Next round</source>
        <translation>Новый раунд</translation>
    </message>
    <message>
        <source>No hint</source>
        <translation>Без подсказки</translation>
    </message>
    <message>
        <source>No peeking, {name}!</source>
        <translation>{name}, не подглядывай!</translation>
    </message>
    <message>
        <source>No, it is not {word}.</source>
        <translation>Нет, это не {word}.</translation>
    </message>
    <message>
        <source>Nobody is looking</source>
        <translation>Никто не смотрит</translation>
    </message>
    <message>
        <source>Pegs to win</source>
        <translation>Фишек для победы</translation>
    </message>
    <message>
        <source>Pick a picture</source>
        <translation>Выбери картинку</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Рисунок</translation>
    </message>
    <message>
        <source>Picture {number}</source>
        <translation>Картинка {number}</translation>
    </message>
    <message>
        <source>Play it in this language: {language}</source>
        <translation>Сменить язык слова: {language}</translation>
    </message>
    <message>
        <source>Plays with letters</source>
        <translation>Играет с буквами</translation>
    </message>
    <message>
        <source>Plays with pictures</source>
        <translation>Играет с картинками</translation>
    </message>
    <message>
        <source>Ready!</source>
        <translation>Готово!</translation>
    </message>
    <message>
        <source>Remember this word</source>
        <translation>Запомнить это слово</translation>
    </message>
    <message>
        <source>Show the letters</source>
        <translation>Показывать буквы</translation>
    </message>
    <message>
        <source>Show the suggestions</source>
        <translation>Показать варианты</translation>
    </message>
    <message>
        <source>Small letters</source>
        <translation>Строчные буквы</translation>
    </message>
    <message>
        <source>Spell the whole word. A wrong word counts as one mistake.</source>
        <translation>Собери всё слово. Неверное слово — один промах.</translation>
    </message>
    <message>
        <source>Spelled right: a peg for {name}</source>
        <translation>Без ошибок: фишку берёт {name}</translation>
    </message>
    <message>
        <source>Stick figure</source>
        <translation>Человечек</translation>
    </message>
    <message>
        <source>Suggestion {number}</source>
        <translation>Вариант {number}</translation>
    </message>
    <message>
        <source>Swing</source>
        <translation>Качели</translation>
    </message>
    <message>
        <source>Team</source>
        <translation>Команда</translation>
    </message>
    <message>
        <source>Teams, or everyone alone</source>
        <translation>Кто против кого</translation>
    </message>
    <message>
        <source>That is a rare word or a name. Did you mean one of these?</source>
        <translation>Это редкое слово или имя. Может, нужно одно из этих?</translation>
    </message>
    <message>
        <source>That is a rare word or a name. Perhaps you meant: {words}</source>
        <translation>Это редкое слово или имя. Может быть, нужно: {words}</translation>
    </message>
    <message>
        <source>That was the last peg!</source>
        <translation>Это была последняя фишка!</translation>
    </message>
    <message>
        <source>That&apos;s it!</source>
        <translation>Вот оно!</translation>
    </message>
    <message>
        <source>The Flags</source>
        <comment>a team, whose sign is a flag</comment>
        <translation>Команда «Флаг»</translation>
    </message>
    <message>
        <source>The Stars</source>
        <comment>a team, whose sign is a star</comment>
        <translation>Команда «Звезда»</translation>
    </message>
    <message>
        <source>The computer&apos;s hint</source>
        <translation>Подсказка робота</translation>
    </message>
    <message>
        <source>The computer&apos;s words</source>
        <translation>Слова робота</translation>
    </message>
    <message>
        <source>The dictionary does not know it. Is it one of these?</source>
        <translation>В словаре такого нет. Может, одно из этих?</translation>
    </message>
    <message>
        <source>The dictionary does not know it. Perhaps you meant: {words}</source>
        <translation>В словаре такого нет. Может быть, нужно: {words}</translation>
    </message>
    <message>
        <source>The dictionary does not know this word.</source>
        <translation>В словаре нет этого слова.</translation>
    </message>
    <message>
        <source>The dictionary knows this word.</source>
        <translation>Это слово есть в словаре.</translation>
    </message>
    <message numerus="yes">
        <source>The rack holds %n letter(s) at most.</source>
        <translation>
            <numerusform>На подставке помещается только %n буква.</numerusform>
            <numerusform>На подставке помещаются только %n буквы.</numerusform>
            <numerusform>На подставке помещается только %n букв.</numerusform>
        </translation>
    </message>
    <message>
        <source>The theme, or a hint from the word list</source>
        <translation>Тема или подсказка из списка</translation>
    </message>
    <message numerus="yes">
        <source>The word has %n letter(s).</source>
        <translation>
            <numerusform>В слове %n буква.</numerusform>
            <numerusform>В слове %n буквы.</numerusform>
            <numerusform>В слове %n букв.</numerusform>
        </translation>
    </message>
    <message>
        <source>The word was to be in this language: {language}. It is a good word in another: {other}.</source>
        <translation>Язык этой игры — {language}. А у этого слова другой язык — {other}.</translation>
    </message>
    <message>
        <source>The word&apos;s language: {language}</source>
        <translation>Язык слова: {language}</translation>
    </message>
    <message>
        <source>Theme: {theme}</source>
        <translation>Тема: {theme}</translation>
    </message>
    <message>
        <source>This computer has no spelling checker, so only the built-in vocabulary is used.</source>
        <translation>На этом компьютере нет проверки правописания, есть только встроенные слова.</translation>
    </message>
    <message>
        <source>This is one of your family&apos;s own words.</source>
        <translation>Это одно из слов твоей семьи.</translation>
    </message>
    <message>
        <source>This word is in one of your lists.</source>
        <translation>Это слово есть в одном из твоих списков.</translation>
    </message>
    <message>
        <source>Tile {number}</source>
        <translation>Плитка {number}</translation>
    </message>
    <message>
        <source>Tiles</source>
        <translation>Плитки</translation>
    </message>
    <message>
        <source>To suit the computer player</source>
        <comment>an easy computer player hides easy words</comment>
        <translation>По уровню робота</translation>
    </message>
    <message>
        <source>Tricky words</source>
        <translation>Хитрые слова</translation>
    </message>
    <message>
        <source>Two teams</source>
        <translation>Две команды</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Стереть</translation>
    </message>
    <message>
        <source>Up to 24, with spaces</source>
        <translation>До 24, с пробелами</translation>
    </message>
    <message>
        <source>Up to 8 letters</source>
        <translation>До 8 букв</translation>
    </message>
    <message>
        <source>While spelling the secret</source>
        <translation>Пока загадываешь</translation>
    </message>
    <message>
        <source>Who hides the words</source>
        <translation>Кто загадывает</translation>
    </message>
    <message>
        <source>Word {number}</source>
        <translation>Слово {number}</translation>
    </message>
    <message>
        <source>hid the word</source>
        <comment>under a player&apos;s name</comment>
        <translation>знает слово</translation>
    </message>
    <message>
        <source>is guessing</source>
        <comment>under a player&apos;s name</comment>
        <translation>отгадывает</translation>
    </message>
    <message>
        <source>{letter} has been called already. That costs nothing.</source>
        <translation>Букву {letter} уже называли. Это не промах.</translation>
    </message>
    <message>
        <source>{letter} is in the word</source>
        <translation>Буква {letter} в слове есть</translation>
    </message>
    <message>
        <source>{letter} is not in the word</source>
        <translation>Буквы {letter} в слове нет</translation>
    </message>
    <message>
        <source>{name} and team, look away!</source>
        <translation>{name} и команда, отвернитесь!</translation>
    </message>
    <message>
        <source>{name} got the word!</source>
        <translation>{name} отгадывает слово!</translation>
    </message>
    <message numerus="yes">
        <source>{name} has %n peg(s)</source>
        <translation>
            <numerusform>{name}: %n фишка</numerusform>
            <numerusform>{name}: %n фишки</numerusform>
            <numerusform>{name}: %n фишек</numerusform>
        </translation>
    </message>
    <message>
        <source>{name} is guessing…</source>
        <translation>{name} отгадывает…</translation>
    </message>
    <message>
        <source>{name} is thinking of a word…</source>
        <translation>{name} загадывает слово…</translation>
    </message>
    <message>
        <source>{name} wins the round!</source>
        <translation>{name} выигрывает раунд!</translation>
    </message>
    <message>
        <source>{name}, look away!</source>
        <translation>{name}, отвернись!</translation>
    </message>
    <message>
        <source>{name}, pick a letter!</source>
        <translation>{name}, выбери букву!</translation>
    </message>
    <message>
        <source>{name}, pick a secret picture!</source>
        <translation>{name}, загадай картинку!</translation>
    </message>
    <message>
        <source>{name}, spell your secret word</source>
        <translation>{name}, загадай слово</translation>
    </message>
    <message>
        <source>{name}, what is the word?</source>
        <translation>{name}, какое это слово?</translation>
    </message>
    <message>
        <source>{word} has been tried already. That costs nothing.</source>
        <translation>Слово {word} уже называли. Это не промах.</translation>
    </message>
</context>
<context>
    <name>hangman guide</name>
    <message>
        <source>Get the word with few mistakes, and win a peg!</source>
        <translation>Отгадай слово, ошибаясь поменьше, и получишь фишку!</translation>
    </message>
    <message>
        <source>Know the whole word? Tap here.</source>
        <translation>Знаешь всё слово? Нажми сюда.</translation>
    </message>
    <message>
        <source>Or pick a picture, and it is spelled for you.</source>
        <translation>Или выбери картинку, и слово соберётся само.</translation>
    </message>
    <message>
        <source>Tap here for the next round.</source>
        <translation>Нажми сюда — начнётся новый раунд.</translation>
    </message>
    <message>
        <source>Tap here when the others are looking away.</source>
        <translation>Нажми сюда, когда все отвернутся.</translation>
    </message>
    <message>
        <source>Tap here, and pick a secret picture.</source>
        <translation>Нажми сюда и загадай картинку.</translation>
    </message>
    <message>
        <source>Tap or type a letter that may be in the word.</source>
        <translation>Выбери букву, которая может быть в слове.</translation>
    </message>
    <message>
        <source>Tap or type the letters of a secret word.</source>
        <translation>Загадай слово и набери его по буквам.</translation>
    </message>
    <message>
        <source>Then tap here to hide the word.</source>
        <translation>Потом нажми сюда — и слово загадано.</translation>
    </message>
    <message>
        <source>What is in the picture? Tap a letter that may be in its name.</source>
        <translation>Что на картинке? Нажми на букву, которая может быть в этом слове.</translation>
    </message>
</context>
<context>
    <name>hangman rules</name>
    <message>
        <source>A round won is a peg, and then you swap sides. If the word was misspelled, the guesser gets the peg. The first to fill every hole wins.</source>
        <translation>За победу в раунде дают фишку, а потом вы меняетесь. Если в слове ошибка, фишку берёт отгадчик. Побеждает тот, кто первым заполнит все лунки.</translation>
    </message>
    <message>
        <source>A wrong letter is a mistake</source>
        <translation>Неверная буква — промах</translation>
    </message>
    <message>
        <source>Call a letter</source>
        <translation>Назови букву</translation>
    </message>
    <message>
        <source>Each mistake adds a part to the picture. When the picture is complete, whoever hid the word wins the round.</source>
        <translation>С каждым промахом на рисунке появляется новая часть. Когда рисунок готов, раунд выигрывает тот, кто загадал слово.</translation>
    </message>
    <message>
        <source>Get the word, all at once or letter by letter, and you win the round. A wrong word counts as one mistake.</source>
        <translation>Отгадай слово сразу или по буквам — и раунд твой. Неверное слово — это один промах.</translation>
    </message>
    <message>
        <source>Hide a word</source>
        <translation>Загадай слово</translation>
    </message>
    <message>
        <source>If it is in the word, every tile with that letter turns round. Calling a letter again costs nothing.</source>
        <translation>Если буква есть в слове, все плитки с ней повернутся. Назвать букву ещё раз — не промах.</translation>
    </message>
    <message>
        <source>Know the word? Say it!</source>
        <translation>Знаешь слово? Назови!</translation>
    </message>
    <message>
        <source>One side spells a word of {fewest} to {most} letters while the other looks away. The tiles go up back to front, so that they read the right way from the other side.</source>
        <translation>Одни собирают слово длиной от {fewest} до {most} букв, а другие не смотрят. Плитки встают задом наперёд, чтобы с другой стороны слово читалось правильно.</translation>
    </message>
    <message>
        <source>PIXIE</source>
        <comment>any child&apos;s word of five tiles, whose second and fourth are the same</comment>
        <translation>САЛАТ</translation>
    </message>
    <message>
        <source>Win the pegs</source>
        <translation>Собирай фишки</translation>
    </message>
</context>
<context>
    <name>hat guide</name>
    <message>
        <source>Each right hat wins its pixie. Whoever has most pixies wins!</source>
        <translation>Колпак подошёл — гномик твой. Победит тот, у кого их больше!</translation>
    </message>
    <message>
        <source>Find the pixie with that pattern, and put the hat on it.</source>
        <translation>Найди гномика с таким узором и надень на него колпак.</translation>
    </message>
    <message>
        <source>Get every pixie home before the moon is up!</source>
        <translation>Отправь всех гномиков домой, пока не взошла луна!</translation>
    </message>
    <message>
        <source>Is it like this pixie&apos;s pattern?</source>
        <translation>Похоже на узор этого гномика?</translation>
    </message>
    <message>
        <source>Not the same? Put the hats back.</source>
        <translation>Не похоже? Верни колпаки.</translation>
    </message>
    <message>
        <source>Not the same? Try one more pixie.</source>
        <translation>Не похоже? Проверь ещё одного гномика.</translation>
    </message>
    <message>
        <source>Rub here to feel inside the hat.</source>
        <translation>Потри здесь и узнай, что в колпаке.</translation>
    </message>
    <message>
        <source>Tap here when the others are looking away.</source>
        <translation>Нажми сюда, когда все отвернутся.</translation>
    </message>
    <message>
        <source>The hats are muddled up! Tap one to lift it.</source>
        <translation>Колпаки перепутались! Нажми на любой.</translation>
    </message>
    <message>
        <source>The same? Put the hat on the pixie.</source>
        <translation>Похоже? Надень колпак на гномика.</translation>
    </message>
    <message>
        <source>You still feel the first hat here.</source>
        <translation>Здесь по-прежнему первый колпак.</translation>
    </message>
</context>
<context>
    <name>hat rules</name>
    <message>
        <source>Does it fit?</source>
        <translation>Подходит?</translation>
    </message>
    <message>
        <source>Help each other, or play on your own. When a turn brings no pixie home, the moon rises a little. Get every pixie home before it is up!</source>
        <translation>Играй вместе с другими или в одиночку. Если за ход ни один гномик не ушёл домой, луна поднимается выше. Отправь домой всех, пока она не взошла!</translation>
    </message>
    <message>
        <source>If it feels like the pixie&apos;s head, put it on. If you are right, you keep the hat and the pixie. If you are wrong, the hat goes back.</source>
        <translation>Если на ощупь колпак такой же, как макушка гномика, надень его на гномика. Верно — колпак и гномик твои. Неверно — колпак вернётся на место.</translation>
    </message>
    <message>
        <source>If not, try one more pixie</source>
        <translation>Нет? Проверь ещё одного</translation>
    </message>
    <message>
        <source>Lift a hat and feel it</source>
        <translation>Сними колпак и пощупай</translation>
    </message>
    <message>
        <source>On your turn, lift any hat. Rub the dark mat to feel what is inside. The others must not peek!</source>
        <translation>В свой ход сними любой колпак. Потри тёмный коврик, чтобы узнать, что внутри. Остальные не подглядывают!</translation>
    </message>
    <message>
        <source>Playing together</source>
        <translation>Играем вместе</translation>
    </message>
    <message>
        <source>Put a second hat on the grass. If your hat fits that pixie, you keep them both, and the hat on the grass goes to the first pixie. If not, both hats go back.</source>
        <translation>Сними второй колпак и положи на траву. Твой колпак подошёл этому гномику? Забирай гномика с колпаком, а колпак с травы наденет первый гномик. Если нет, оба колпака вернутся на место.</translation>
    </message>
    <message>
        <source>The easy version</source>
        <translation>Простая игра</translation>
    </message>
    <message>
        <source>The most pixies wins</source>
        <translation>Собери больше всех гномиков</translation>
    </message>
    <message>
        <source>The pixies have put on the wrong hats. Each pixie&apos;s head has its own pattern, and just one hat has the same pattern inside.</source>
        <translation>Гномики перепутали колпаки. У каждого на макушке свой узор, и только у одного колпака внутри такой же.</translation>
    </message>
    <message>
        <source>The pixies stand bare and the hats lie on the grass. Feel a hat, look at the pixies, and give it to one. If you are right, you keep them both.</source>
        <translation>Гномики стоят без колпаков, а колпаки лежат на траве. Пощупай колпак, посмотри на гномиков и выбери, чей он. Угадаешь — колпак и гномик твои.</translation>
    </message>
    <message>
        <source>Then it is the next player&apos;s turn. Remember what you have seen! The game ends when every pixie has the right hat.</source>
        <translation>Потом ходит следующий. Запоминай всё, что видишь! Игра кончается, когда у каждого гномика свой колпак.</translation>
    </message>
    <message>
        <source>What a muddle!</source>
        <translation>Вот так путаница!</translation>
    </message>
</context>
<context>
    <name>hats</name>
    <message numerus="yes">
        <source>%n pixie(s)</source>
        <translation>
            <numerusform>%n гномик</numerusform>
            <numerusform>%n гномика</numerusform>
            <numerusform>%n гномиков</numerusform>
        </translation>
    </message>
    <message>
        <source>Big fingertip: easier</source>
        <translation>Палец побольше: легче</translation>
    </message>
    <message>
        <source>Choose another pixie, and its hat comes off.</source>
        <translation>Выбери другого гномика — он снимет колпак.</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>Обычная</translation>
    </message>
    <message>
        <source>Does it fit?</source>
        <translation>Подходит?</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Простая</translation>
    </message>
    <message>
        <source>Every pixie has the right hat!</source>
        <translation>У каждого гномика свой колпак!</translation>
    </message>
    <message>
        <source>Everyone but {name}, look away!</source>
        <translation>Смотрит только {name}. Отвернитесь!</translation>
    </message>
    <message>
        <source>Feel mat</source>
        <translation>Коврик</translation>
    </message>
    <message>
        <source>Find the pixie for the hat in your hand.</source>
        <translation>Найди хозяина колпака, который у тебя в руке.</translation>
    </message>
    <message>
        <source>Fingertip</source>
        <translation>Палец</translation>
    </message>
    <message>
        <source>Go first?</source>
        <translation>Начнёшь?</translation>
    </message>
    <message>
        <source>Goes first</source>
        <translation>Начинает</translation>
    </message>
    <message>
        <source>Hat {number}</source>
        <translation>Колпак {number}</translation>
    </message>
    <message>
        <source>If the hat fits, drag it onto this pixie.</source>
        <translation>Если колпак подходит, перетащи его на гномика.</translation>
    </message>
    <message>
        <source>It fits!</source>
        <translation>Подходит!</translation>
    </message>
    <message>
        <source>It fits! {name} wins the pixie.</source>
        <translation>Подходит! {name} забирает гномика.</translation>
    </message>
    <message>
        <source>It fits! {pixie} can go home.</source>
        <translation>Подходит! {pixie} идёт домой.</translation>
    </message>
    <message>
        <source>Lift a hat first.</source>
        <translation>Сначала сними колпак.</translation>
    </message>
    <message>
        <source>Lift a hat to feel inside it</source>
        <translation>Сними колпак и пощупай внутри</translation>
    </message>
    <message>
        <source>Lift a second hat before you give up.</source>
        <translation>Не сдавайся: сними второй колпак.</translation>
    </message>
    <message>
        <source>No, put them back</source>
        <translation>Нет, вернуть оба</translation>
    </message>
    <message>
        <source>No, try another pixie</source>
        <translation>Нет, другой гномик</translation>
    </message>
    <message>
        <source>Nobody is looking</source>
        <translation>Никто не смотрит</translation>
    </message>
    <message>
        <source>Oh no, that is not the right hat.</source>
        <translation>Ой, это не тот колпак.</translation>
    </message>
    <message>
        <source>Only two hats in one turn!</source>
        <translation>Только два колпака за ход!</translation>
    </message>
    <message>
        <source>Oops, take it back</source>
        <translation>Ой, вернуть колпак</translation>
    </message>
    <message>
        <source>Others: no peeking!</source>
        <translation>Не подглядывать!</translation>
    </message>
    <message>
        <source>Pixies</source>
        <translation>Гномики</translation>
    </message>
    <message>
        <source>Rub to feel inside the hat</source>
        <translation>Потри и узнай, что внутри</translation>
    </message>
    <message>
        <source>Secret feeling</source>
        <translation>Щупать тайком</translation>
    </message>
    <message>
        <source>Skip the story</source>
        <translation>Пропустить историю</translation>
    </message>
    <message>
        <source>That hat waits on the grass. Nobody feels it.</source>
        <translation>Этот колпак ждёт на траве. Его не щупают.</translation>
    </message>
    <message>
        <source>The hat can only go on a bare pixie.</source>
        <translation>Надеть можно только на гномика без колпака.</translation>
    </message>
    <message>
        <source>The hat on the grass</source>
        <translation>Колпак на траве</translation>
    </message>
    <message>
        <source>The lifted hat</source>
        <translation>Снятый колпак</translation>
    </message>
    <message numerus="yes">
        <source>The moon has %n step(s) to go</source>
        <translation>
            <numerusform>Луне остался %n шаг</numerusform>
            <numerusform>Луне осталось %n шага</numerusform>
            <numerusform>Луне осталось %n шагов</numerusform>
        </translation>
    </message>
    <message>
        <source>The moon is up. Mama Pixie sorts out the last hats.</source>
        <translation>Луна взошла. Мама раздаёт последние колпаки.</translation>
    </message>
    <message>
        <source>The most pixies wins</source>
        <translation>Собери больше всех гномиков</translation>
    </message>
    <message>
        <source>The others look away</source>
        <translation>Остальные не смотрят</translation>
    </message>
    <message>
        <source>The pattern of {pixie}</source>
        <translation>Узор: {pixie}</translation>
    </message>
    <message>
        <source>There is no hat to lift there.</source>
        <translation>Здесь нет колпака.</translation>
    </message>
    <message>
        <source>This is the last pixie, so it must fit!</source>
        <translation>Это последний гномик — точно подойдёт!</translation>
    </message>
    <message>
        <source>Tiny fingertip: harder</source>
        <translation>Палец поменьше: труднее</translation>
    </message>
    <message>
        <source>Together, before the moon is up</source>
        <translation>Вместе, пока не взошла луна</translation>
    </message>
    <message>
        <source>Usual fingertip</source>
        <translation>Обычный палец</translation>
    </message>
    <message>
        <source>Version</source>
        <translation>Игра</translation>
    </message>
    <message>
        <source>Wait until the others look away</source>
        <translation>Подожди, пока все отвернутся</translation>
    </message>
    <message>
        <source>Wait until the others look away.</source>
        <translation>Подожди, пока все отвернутся.</translation>
    </message>
    <message>
        <source>Watch which hat is tried</source>
        <translation>Смотри, какой колпак примеряют</translation>
    </message>
    <message>
        <source>Watch which pixies are uncovered</source>
        <translation>Запоминай, у кого какой узор</translation>
    </message>
    <message>
        <source>Way to play</source>
        <translation>Как играем</translation>
    </message>
    <message>
        <source>Whoosh! The hats are in a muddle. What will Mama Pixie say?</source>
        <translation>Вот это ветер! Колпаки перепутались. Что скажет мама?</translation>
    </message>
    <message>
        <source>Whose is it?</source>
        <translation>Чей он?</translation>
    </message>
    <message>
        <source>You have already said no to that pixie.</source>
        <translation>Этот гномик уже проверен.</translation>
    </message>
    <message>
        <source>Your turn</source>
        <translation>Твой ход</translation>
    </message>
    <message>
        <source>{name} had the wrong hat.</source>
        <translation>{name}: колпак не подошёл.</translation>
    </message>
    <message numerus="yes">
        <source>{name} has %n pixie(s)</source>
        <translation>
            <numerusform>{name}: %n гномик</numerusform>
            <numerusform>{name}: %n гномика</numerusform>
            <numerusform>{name}: %n гномиков</numerusform>
        </translation>
    </message>
    <message>
        <source>{name} is choosing a hat…</source>
        <translation>{name} выбирает колпак…</translation>
    </message>
    <message>
        <source>{name} is feeling the hat…</source>
        <translation>{name} щупает колпак…</translation>
    </message>
    <message>
        <source>{name}, does it go with this one?</source>
        <translation>{name}, а этому подойдёт?</translation>
    </message>
    <message>
        <source>{name}, does the hat go with this pixie?</source>
        <translation>{name}, колпак подходит этому гномику?</translation>
    </message>
    <message>
        <source>{name}, lift a hat!</source>
        <translation>{name}, сними колпак!</translation>
    </message>
    <message>
        <source>{name}, whose hat is this?</source>
        <translation>{name}, чей это колпак?</translation>
    </message>
</context>
<context>
    <name>helps</name>
    <message numerus="yes">
        <source>%n day(s) left</source>
        <translation>
            <numerusform>остался %n день</numerusform>
            <numerusform>осталось %n дня</numerusform>
            <numerusform>осталось %n дней</numerusform>
        </translation>
    </message>
    <message>
        <source>A player or a word list that is removed waits here for 30 days.</source>
        <translation>Удалённые игроки и списки слов ждут здесь 30 дней.</translation>
    </message>
    <message>
        <source>Age, which sets the other helps</source>
        <translation>Возраст задаёт остальное</translation>
    </message>
    <message>
        <source>Changes hold from the next card on.</source>
        <translation>Изменения действуют со следующей карточки.</translation>
    </message>
    <message>
        <source>For 30 days, Settings can bring them back, with their scores.</source>
        <translation>В течение 30 дней игрока можно вернуть в настройках вместе с его очками.</translation>
    </message>
    <message>
        <source>Helps</source>
        <translation>Помощь</translation>
    </message>
    <message>
        <source>Not chosen</source>
        <translation>Не указано</translation>
    </message>
    <message>
        <source>The family is full. Remove someone else first.</source>
        <translation>В семье больше нет мест. Сначала удали кого-нибудь другого.</translation>
    </message>
    <message>
        <source>The voice reads aloud</source>
        <translation>Чтение вслух</translation>
    </message>
</context>
<context>
    <name>home</name>
    <message>
        <source>My brain</source>
        <translation>Мой мозг</translation>
    </message>
    <message>
        <source>Pick a game!</source>
        <translation>Выбери игру!</translation>
    </message>
    <message>
        <source>Press your own face, or pick a game!</source>
        <translation>Нажми на своё лицо или выбери игру!</translation>
    </message>
    <message>
        <source>{fewest}–{most} players</source>
        <translation>Игроков: {fewest}–{most}</translation>
    </message>
    <message>
        <source>{name} will play with you.</source>
        <translation>{name} сыграет с тобой.</translation>
    </message>
    <message>
        <source>{name}, what shall we play?</source>
        <translation>{name}, во что будем играть?</translation>
    </message>
</context>
<context>
    <name>import</name>
    <message>
        <source>Doubtful: “{entry}”, taken as this: {reason}</source>
        <translation>Под вопросом: «{entry}», принято как: {reason}</translation>
    </message>
    <message>
        <source>Kept, though the dictionary does not know it: {word}</source>
        <translation>Взято, хотя в словаре его нет: {word}</translation>
    </message>
    <message>
        <source>No words were found.</source>
        <translation>Слов не найдено.</translation>
    </message>
    <message>
        <source>Skipped “{entry}”: {reason}</source>
        <translation>Пропущено «{entry}»: {reason}</translation>
    </message>
    <message>
        <source>Some words are in {language}. For those, use --lang {code}.</source>
        <translation>У части слов другой язык — {language}. Для них укажи --lang {code}.</translation>
    </message>
    <message>
        <source>That JSON file is damaged or cut off.</source>
        <translation>Этот файл JSON повреждён или обрезан.</translation>
    </message>
    <message>
        <source>That KVTML file is damaged or cut off.</source>
        <translation>Этот файл KVTML повреждён или обрезан.</translation>
    </message>
    <message>
        <source>That PDF is a scan or a picture, and holds no text. Type its words in instead.</source>
        <translation>Этот PDF — скан или картинка, текста в нём нет. Введи слова вручную.</translation>
    </message>
    <message>
        <source>That PDF is too long. The limit is {most} pages.</source>
        <translation>Этот PDF слишком длинный. Страниц должно быть не больше {most}.</translation>
    </message>
    <message>
        <source>That file is damaged, cut off or locked with a password.</source>
        <translation>Этот файл повреждён, обрезан или защищён паролем.</translation>
    </message>
    <message>
        <source>That file is packed, and holds more than {most} MB of text once it is unpacked. Copy its words, and paste them instead.</source>
        <translation>Этот файл сжат, и в нём больше {most} МБ текста. Скопируй слова и вставь их.</translation>
    </message>
    <message>
        <source>That is an old or locked Office file. Save it as docx or xlsx, with no password.</source>
        <translation>Это старый или защищённый файл Office. Сохрани его как docx или xlsx без пароля.</translation>
    </message>
    <message>
        <source>That is too big for a word list. The limit is {most} MB.</source>
        <translation>Слишком много для списка слов. Предел — {most} МБ.</translation>
    </message>
    <message>
        <source>That kind of file cannot be read. Copy its words, and paste them instead.</source>
        <translation>Такой файл не прочитать. Скопируй из него слова и вставь их.</translation>
    </message>
    <message>
        <source>That list is too long. The limit is {most} rows.</source>
        <translation>Список слишком длинный. Строк должно быть не больше {most}.</translation>
    </message>
    <message>
        <source>The file {file} cannot be read ({cause}).</source>
        <translation>Не удаётся прочитать файл {file} ({cause}).</translation>
    </message>
    <message>
        <source>The file {file} cannot be written ({cause}).</source>
        <translation>Не удаётся записать файл {file} ({cause}).</translation>
    </message>
    <message>
        <source>The list cannot be saved in {folder} ({cause}).</source>
        <translation>Не удаётся сохранить список в папке {folder} ({cause}).</translation>
    </message>
    <message>
        <source>There is no column {column}. The last is {last}.</source>
        <translation>Столбца {column} нет. Последний — {last}.</translation>
    </message>
    <message>
        <source>There is no file {file}.</source>
        <translation>Файла {file} нет.</translation>
    </message>
    <message>
        <source>With --split, each of these is a list of its own: {names}</source>
        <translation>С --split из этого получатся отдельные списки: {names}</translation>
    </message>
    <message>
        <source>a hint</source>
        <translation>подсказка</translation>
    </message>
    <message>
        <source>a hint with no word</source>
        <translation>подсказка без слова</translation>
    </message>
    <message>
        <source>a label or a total</source>
        <translation>подпись или итог</translation>
    </message>
    <message>
        <source>a title or heading</source>
        <translation>заголовок</translation>
    </message>
    <message>
        <source>a word</source>
        <translation>слово</translation>
    </message>
    <message>
        <source>in another column</source>
        <translation>в другом столбце</translation>
    </message>
    <message>
        <source>left out</source>
        <translation>пропущено</translation>
    </message>
    <message>
        <source>letters of another alphabet</source>
        <translation>буквы другого алфавита</translation>
    </message>
    <message numerus="yes">
        <source>more than %n letter(s)</source>
        <translation>
            <numerusform>больше %n буквы</numerusform>
            <numerusform>больше %n букв</numerusform>
            <numerusform>больше %n букв</numerusform>
        </translation>
    </message>
    <message>
        <source>not in the dictionary</source>
        <translation>нет в словаре</translation>
    </message>
    <message>
        <source>not only letters</source>
        <translation>не только буквы</translation>
    </message>
    <message>
        <source>only one letter</source>
        <translation>всего одна буква</translation>
    </message>
    <message>
        <source>part of a message</source>
        <translation>часть сообщения</translation>
    </message>
    <message>
        <source>repeated</source>
        <translation>повтор</translation>
    </message>
    <message>
        <source>{file} is a folder. Choose a file.</source>
        <translation>{file} — это папка. Выбери файл.</translation>
    </message>
</context>
<context>
    <name>installer</name>
    <message>
        <source>Feel the pixies&apos; hats, slap the puzzle cards and guess the word. Children and grown-ups play together on one computer, in their own language.</source>
        <translation>Ощупывай колпаки гномиков, хлопай по карточкам и угадывай слова. Дети и взрослые играют вместе за одним компьютером, на своём языке.</translation>
    </message>
    <message>
        <source>Pixie Parlour is open. Close it, and then try again.</source>
        <translation>Программа Pixie Parlour открыта. Закрой её и попробуй ещё раз.</translation>
    </message>
</context>
<context>
    <name>keyboard</name>
    <message>
        <source>Apostrophe</source>
        <translation>Апостроф</translation>
    </message>
    <message>
        <source>Capital letter</source>
        <translation>Заглавная буква</translation>
    </message>
    <message>
        <source>Hyphen</source>
        <translation>Дефис</translation>
    </message>
    <message>
        <source>Next word</source>
        <translation>Следующее слово</translation>
    </message>
    <message>
        <source>Rub out</source>
        <translation>Стереть</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>Пробел</translation>
    </message>
</context>
<context>
    <name>keys</name>
    <message>
        <source>All the keys work together!</source>
        <translation>Все клавиши работают вместе!</translation>
    </message>
    <message>
        <source>Choose a letter, a number or a sign.</source>
        <translation>Выбери букву, цифру или знак.</translation>
    </message>
    <message>
        <source>Everyone hold down your key at the same time. Or tap a key to change it.</source>
        <translation>Нажмите свои клавиши все разом и держите. Чтобы сменить клавишу, нажмите на неё на экране.</translation>
    </message>
    <message>
        <source>Hold your key</source>
        <translation>Держи клавишу</translation>
    </message>
    <message>
        <source>If everyone was pressing, the keyboard blocks the keys with a cross.</source>
        <translation>Если нажимали все, значит, клавиатура блокирует клавиши с крестиком.</translation>
    </message>
    <message>
        <source>Players&apos; keys</source>
        <comment>the keys with which they slap</comment>
        <translation>Клавиши игроков</translation>
    </message>
    <message>
        <source>Someone else has that key.</source>
        <translation>Эта клавиша уже занята.</translation>
    </message>
    <message>
        <source>Tap your key</source>
        <translation>Нажми клавишу</translation>
    </message>
    <message>
        <source>Tap your key to move, hold it to choose</source>
        <translation>Нажми — дальше, держи — выбрать</translation>
    </message>
    <message>
        <source>This gamepad is for {name}.</source>
        <translation>Этим геймпадом играет {name}.</translation>
    </message>
    <message>
        <source>Try other keys</source>
        <translation>Другие клавиши</translation>
    </message>
    <message>
        <source>{name}, press your new key, or a button on your gamepad.</source>
        <translation>{name}, нажми новую клавишу или кнопку геймпада.</translation>
    </message>
</context>
<context>
    <name>letters</name>
    <message>
        <source>A space or a hyphen needs a letter on each side.</source>
        <translation>Пробел или дефис должен стоять между буквами.</translation>
    </message>
    <message>
        <source>Letters only: there are no tiles for numbers.</source>
        <translation>Только буквы: плиток с цифрами нет.</translation>
    </message>
    <message>
        <source>Letters only: there is no tile for “{sign}”.</source>
        <translation>Только буквы: плитки «{sign}» нет.</translation>
    </message>
    <message>
        <source>One word only: there is no tile for a space.</source>
        <translation>Только одно слово: плитки с пробелом нет.</translation>
    </message>
    <message>
        <source>“{letter}” is not in this language&apos;s alphabet.</source>
        <translation>В алфавите этого языка нет буквы «{letter}».</translation>
    </message>
</context>
<context>
    <name>lists</name>
    <message numerus="yes">
        <source>%n separate list(s)</source>
        <translation>
            <numerusform>%n отдельный список</numerusform>
            <numerusform>%n отдельных списка</numerusform>
            <numerusform>%n отдельных списков</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n word(s)</source>
        <translation>
            <numerusform>%n слово</numerusform>
            <numerusform>%n слова</numerusform>
            <numerusform>%n слов</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n word(s) taken</source>
        <translation>
            <numerusform>Взято %n слово</numerusform>
            <numerusform>Взято %n слова</numerusform>
            <numerusform>Взято %n слов</numerusform>
        </translation>
    </message>
    <message>
        <source>A sheet to print</source>
        <translation>Лист для печати</translation>
    </message>
    <message>
        <source>Add a player on the home screen, and their progress will be kept.</source>
        <translation>Добавь игрока на главном экране, и его успехи будут сохраняться.</translation>
    </message>
    <message>
        <source>Add this week&apos;s spelling words, and your child can practise them. You can also drop a file on this window.</source>
        <translation>Добавь словарные слова на эту неделю, и ребёнок сможет их учить. Или перетащи файл в это окно.</translation>
    </message>
    <message>
        <source>All in one list</source>
        <translation>Всё в один список</translation>
    </message>
    <message>
        <source>Being learned</source>
        <translation>Ещё учим</translation>
    </message>
    <message>
        <source>Change column {number}</source>
        <translation>Изменить столбец {number}</translation>
    </message>
    <message>
        <source>Change this row</source>
        <translation>Изменить эту строку</translation>
    </message>
    <message>
        <source>Check the words</source>
        <translation>Проверь слова</translation>
    </message>
    <message>
        <source>Close this sheet first, and then drop the file.</source>
        <translation>Сначала закрой это окошко, а потом перетащи файл.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Удалить</translation>
    </message>
    <message>
        <source>Doubtful: {count}</source>
        <translation>под вопросом: {count}</translation>
    </message>
    <message>
        <source>Edit the words</source>
        <translation>Изменить слова</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Экспорт</translation>
    </message>
    <message>
        <source>Family words</source>
        <translation>Наши слова</translation>
    </message>
    <message>
        <source>For 30 days, Settings can bring it back.</source>
        <translation>В течение 30 дней его можно вернуть в настройках.</translation>
    </message>
    <message>
        <source>Forget “{word}”</source>
        <translation>Убрать «{word}»</translation>
    </message>
    <message>
        <source>Go on with it</source>
        <translation>Продолжить</translation>
    </message>
    <message>
        <source>How it went</source>
        <translation>Успехи</translation>
    </message>
    <message>
        <source>Known</source>
        <translation>Выучено</translation>
    </message>
    <message>
        <source>Known: {known} of {count}. Still wrong: {missed}.</source>
        <translation>Выучено: {known} из {count}. Пока с ошибками: {missed}.</translation>
    </message>
    <message>
        <source>Leave it out</source>
        <comment>a word, of a list</comment>
        <translation>Пропустить</translation>
    </message>
    <message>
        <source>List {number}</source>
        <translation>Список {number}</translation>
    </message>
    <message>
        <source>More columns</source>
        <translation>Другие столбцы</translation>
    </message>
    <message>
        <source>Name this list</source>
        <translation>Назови список</translation>
    </message>
    <message>
        <source>Not practised yet</source>
        <translation>Ещё не учили</translation>
    </message>
    <message>
        <source>Not saved as a list yet</source>
        <translation>Ещё не сохранено как список</translation>
    </message>
    <message>
        <source>One word to a line, or with commas. A hint can follow: cat = it purrs</source>
        <translation>По слову в строке или через запятую. Можно с подсказкой: кот = он мурлычет</translation>
    </message>
    <message>
        <source>Open a file</source>
        <translation>Открыть файл</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Вставить</translation>
    </message>
    <message>
        <source>Play Hangman with these</source>
        <translation>Играть с ними в «Виселицу»</translation>
    </message>
    <message>
        <source>Practise</source>
        <translation>Учить</translation>
    </message>
    <message>
        <source>Practise the missed ones</source>
        <translation>Учить слова с ошибками</translation>
    </message>
    <message>
        <source>Press a word to record it.</source>
        <translation>Нажми на слово, чтобы записать его голосом.</translation>
    </message>
    <message>
        <source>Press anything to make it a word, a hint or left out.</source>
        <translation>Нажми на ячейку и выбери: слово, подсказка или пропуск.</translation>
    </message>
    <message>
        <source>Reading the list: {percent} of 100</source>
        <translation>Читаем список: {percent} из 100</translation>
    </message>
    <message>
        <source>Reading the list…</source>
        <translation>Читаем список…</translation>
    </message>
    <message>
        <source>Record the words</source>
        <translation>Записать слова голосом</translation>
    </message>
    <message>
        <source>Rename or edit</source>
        <translation>Изменить</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Сохранить</translation>
    </message>
    <message>
        <source>Save and play</source>
        <translation>Сохранить и играть</translation>
    </message>
    <message>
        <source>Still wrong</source>
        <comment>words that the child still misspells</comment>
        <translation>Пока с ошибками</translation>
    </message>
    <message>
        <source>The list could not be saved yet. Keep the app open: it will try again.</source>
        <translation>Список пока не удалось сохранить. Не закрывай приложение: оно попробует ещё раз.</translation>
    </message>
    <message>
        <source>The list has been saved as {file}.</source>
        <translation>Список сохранён в файл {file}.</translation>
    </message>
    <message>
        <source>The others become their hints.</source>
        <translation>Остальные станут подсказками.</translation>
    </message>
    <message>
        <source>The sheet has been saved as {file}.</source>
        <translation>Лист сохранён в файл {file}.</translation>
    </message>
    <message>
        <source>This list will be gone for good.</source>
        <translation>Этот список пропадёт навсегда.</translation>
    </message>
    <message>
        <source>Type or paste</source>
        <translation>Ввести слова</translation>
    </message>
    <message>
        <source>When you say that a word is spelled right, such as a pet&apos;s name, it is remembered here. Tap one to forget it.</source>
        <translation>Если подтвердить, что слово написано верно (например, кличка питомца), оно попадёт сюда. Нажми на слово, чтобы убрать его.</translation>
    </message>
    <message>
        <source>Which words are to be spelled?</source>
        <translation>Какие слова нужно писать?</translation>
    </message>
    <message>
        <source>Word lists</source>
        <translation>Списки слов</translation>
    </message>
    <message>
        <source>Your own words go in under Word lists.</source>
        <translation>Свои слова можно добавить в «Списки слов».</translation>
    </message>
    <message>
        <source>a hint for: {words}</source>
        <translation>подсказка к слову: {words}</translation>
    </message>
    <message>
        <source>doubtful</source>
        <translation>под вопросом</translation>
    </message>
    <message>
        <source>taken as: {words}</source>
        <translation>принято как: {words}</translation>
    </message>
    <message>
        <source>{standing}. Next step: {step}</source>
        <translation>{standing}. Следующий шаг: {step}</translation>
    </message>
    <message>
        <source>{standing}. Written as: {spellings}</source>
        <translation>{standing}. Было написано: {spellings}</translation>
    </message>
</context>
<context>
    <name>menus</name>
    <message>
        <source>A game is still on the table. A new one with the same players takes its place.</source>
        <translation>Прошлая игра не закончена. Новая с теми же игроками заменит её.</translation>
    </message>
    <message>
        <source>Available languages</source>
        <translation>Доступные языки</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Продолжить</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>Как играть</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>Новая игра</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Настройки</translation>
    </message>
    <message>
        <source>Sound is off</source>
        <translation>Звук выключен</translation>
    </message>
    <message>
        <source>Sound is on</source>
        <translation>Звук включён</translation>
    </message>
    <message>
        <source>This is for a grown-up</source>
        <translation>Это для взрослых</translation>
    </message>
</context>
<context>
    <name>mishap</name>
    <message>
        <source>Oops, the pixies dropped something! Your game is safe: press Continue.</source>
        <translation>Ой, гномики что-то уронили! Игра цела: нажми «Продолжить».</translation>
    </message>
    <message>
        <source>Something in {folder} stopped the start, so the players and settings are left alone.</source>
        <translation>Что-то в папке {folder} помешало запуску, поэтому игроки и настройки оставлены как есть.</translation>
    </message>
</context>
<context>
    <name>night</name>
    <message numerus="yes">
        <source>%n star(s)</source>
        <translation>
            <numerusform>%n звезда</numerusform>
            <numerusform>%n звезды</numerusform>
            <numerusform>%n звёзд</numerusform>
        </translation>
    </message>
    <message>
        <source>Count the stars</source>
        <translation>Считаем звёзды</translation>
    </message>
    <message>
        <source>Game night</source>
        <translation>Вечер игр</translation>
    </message>
    <message>
        <source>Game {number} of {count}: {game}</source>
        <translation>Игра {number} из {count}: {game}</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Игры</translation>
    </message>
    <message>
        <source>Good night, {name}!</source>
        <translation>Спокойной ночи, {name}!</translation>
    </message>
    <message>
        <source>How long</source>
        <translation>Как долго</translation>
    </message>
    <message>
        <source>Long: about 15 minutes a game</source>
        <translation>Долго: около 15 минут на игру</translation>
    </message>
    <message>
        <source>Medium: about 10 minutes a game</source>
        <translation>Средне: около 10 минут на игру</translation>
    </message>
    <message>
        <source>Next: {game}</source>
        <translation>Дальше: {game}</translation>
    </message>
    <message>
        <source>Nobody gets a star for it.</source>
        <translation>За неё никто не получит звезду.</translation>
    </message>
    <message>
        <source>None of the chosen games has room for so many players.</source>
        <translation>Ни в одной из выбранных игр нет места для стольких игроков.</translation>
    </message>
    <message>
        <source>Play every game, one after another. You get a star for playing, and one more for each player you beat. The most stars wins the night.</source>
        <translation>Сыграйте во все игры подряд. Каждый получает звезду за участие и ещё по одной за каждого, кого обыграет. Побеждает тот, у кого больше всех звёзд.</translation>
    </message>
    <message>
        <source>Short: about 5 minutes a game</source>
        <translation>Коротко: около 5 минут на игру</translation>
    </message>
    <message>
        <source>Skip this game</source>
        <translation>Пропустить эту игру</translation>
    </message>
    <message>
        <source>Someone is going to bed</source>
        <translation>Кто-то идёт спать</translation>
    </message>
    <message>
        <source>The stars so far</source>
        <translation>Звёзды за вечер</translation>
    </message>
    <message>
        <source>They keep their stars, and the others play on.</source>
        <translation>Звёзды сохранятся, а остальные играют дальше.</translation>
    </message>
    <message>
        <source>They keep their stars. This game starts again without them.</source>
        <translation>Звёзды сохранятся. Остальные начнут эту игру заново.</translation>
    </message>
    <message>
        <source>Who is going to bed?</source>
        <translation>Кто идёт спать?</translation>
    </message>
    <message>
        <source>Youngest</source>
        <comment>a badge on the youngest player, of any gender</comment>
        <translation>Младше всех</translation>
    </message>
    <message>
        <source>Youngest?</source>
        <comment>a button: is this the youngest player?</comment>
        <translation>Младше всех?</translation>
    </message>
</context>
<context>
    <name>options</name>
    <message>
        <source>Off</source>
        <translation>Нет</translation>
    </message>
    <message>
        <source>On</source>
        <translation>Да</translation>
    </message>
</context>
<context>
    <name>pause</name>
    <message>
        <source>A gamepad has been unplugged.</source>
        <translation>Геймпад отключён.</translation>
    </message>
    <message>
        <source>Leave the table</source>
        <translation>Выйти из игры</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Пауза</translation>
    </message>
    <message>
        <source>Play on</source>
        <translation>Играть дальше</translation>
    </message>
    <message>
        <source>Your game is saved after every move.</source>
        <translation>Игра сохраняется после каждого хода.</translation>
    </message>
</context>
<context>
    <name>people</name>
    <message>
        <source>A little one who does not read yet</source>
        <translation>Малыш, ещё не читает</translation>
    </message>
    <message>
        <source>A young reader</source>
        <translation>Учится читать</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Добавить</translation>
    </message>
    <message>
        <source>Big</source>
        <comment>an older child or a grown-up</comment>
        <translation>Постарше</translation>
    </message>
    <message>
        <source>Change this player</source>
        <translation>Изменить игрока</translation>
    </message>
    <message>
        <source>How big are you?</source>
        <translation>Кто ты по возрасту?</translation>
    </message>
    <message>
        <source>My language</source>
        <translation>Мой язык</translation>
    </message>
    <message>
        <source>No photo</source>
        <translation>Без фото</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>Изображения</translation>
    </message>
    <message>
        <source>Record the name</source>
        <translation>Записать имя</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Удалить</translation>
    </message>
    <message>
        <source>The family&apos;s language</source>
        <translation>Язык семьи</translation>
    </message>
    <message>
        <source>Type your name</source>
        <translation>Напиши своё имя</translation>
    </message>
    <message>
        <source>Use a photo</source>
        <translation>Выбрать фото</translation>
    </message>
    <message>
        <source>Who are you?</source>
        <translation>Кто ты?</translation>
    </message>
</context>
<context>
    <name>photo</name>
    <message>
        <source>Closer</source>
        <translation>Ближе</translation>
    </message>
    <message>
        <source>Further away</source>
        <translation>Дальше</translation>
    </message>
    <message>
        <source>Put the face in the circle</source>
        <translation>Помести лицо в круг</translation>
    </message>
    <message>
        <source>The photo cannot be saved in {folder} ({cause}).</source>
        <translation>Не удаётся сохранить фото в папке {folder} ({cause}).</translation>
    </message>
    <message>
        <source>The photo. Drag it, or move it with the arrow keys.</source>
        <translation>Фото. Перетащи его или сдвинь стрелками.</translation>
    </message>
    <message>
        <source>{file} is not a picture that can be read. Try a JPEG or a PNG.</source>
        <translation>Не удаётся открыть {file} как картинку. Попробуй JPEG или PNG.</translation>
    </message>
    <message>
        <source>{file} is too big. The limit is {megabytes} MB, or {pixels} megapixels.</source>
        <translation>Файл {file} слишком большой. Предел — {megabytes} МБ или {pixels} Мп.</translation>
    </message>
</context>
<context>
    <name>picture groups</name>
    <message>
        <source>Three are animals.</source>
        <translation>Три из них — животные.</translation>
    </message>
    <message>
        <source>Three are big wild animals.</source>
        <translation>Три из них — большие дикие звери.</translation>
    </message>
    <message>
        <source>Three are birds.</source>
        <translation>Три из них — птицы.</translation>
    </message>
    <message>
        <source>Three are bugs.</source>
        <translation>Три из них — букашки.</translation>
    </message>
    <message>
        <source>Three are clothes.</source>
        <translation>Три из них — одежда.</translation>
    </message>
    <message>
        <source>Three are drinks.</source>
        <translation>Три из них — напитки.</translation>
    </message>
    <message>
        <source>Three are fast food.</source>
        <translation>Три из них — фастфуд.</translation>
    </message>
    <message>
        <source>Three are flying machines.</source>
        <translation>Три из них — воздушный транспорт.</translation>
    </message>
    <message>
        <source>Three are for drawing and painting.</source>
        <translation>Три из них нужны для рисования.</translation>
    </message>
    <message>
        <source>Three are for setting the table.</source>
        <translation>Три из них — посуда.</translation>
    </message>
    <message>
        <source>Three are fruit.</source>
        <translation>Три из них — фрукты или ягоды.</translation>
    </message>
    <message>
        <source>Three are furniture.</source>
        <translation>Три из них — мебель.</translation>
    </message>
    <message>
        <source>Three are made of metal.</source>
        <translation>Три из них — из металла.</translation>
    </message>
    <message>
        <source>Three are pets.</source>
        <translation>Три из них — домашние питомцы.</translation>
    </message>
    <message>
        <source>Three are places to sleep in.</source>
        <translation>В трёх из них можно ночевать.</translation>
    </message>
    <message>
        <source>Three are plants.</source>
        <translation>Три из них — растения.</translation>
    </message>
    <message>
        <source>Three are sweet treats.</source>
        <translation>Три из них — сладости.</translation>
    </message>
    <message>
        <source>Three are things to eat.</source>
        <translation>Три из них можно съесть.</translation>
    </message>
    <message>
        <source>Three are things to ride.</source>
        <translation>Три из них — транспорт.</translation>
    </message>
    <message>
        <source>Three are tools.</source>
        <translation>Три из них — инструменты.</translation>
    </message>
    <message>
        <source>Three are toys.</source>
        <translation>Три из них — игрушки.</translation>
    </message>
    <message>
        <source>Three are up in the sky.</source>
        <translation>Три из них бывают на небе.</translation>
    </message>
    <message>
        <source>Three are vegetables.</source>
        <translation>Три из них — овощи.</translation>
    </message>
    <message>
        <source>Three belong at a birthday party.</source>
        <translation>Три из них бывают на дне рождения.</translation>
    </message>
    <message>
        <source>Three belong at the beach.</source>
        <translation>Три из них бывают на пляже.</translation>
    </message>
    <message>
        <source>Three belong in the bathroom.</source>
        <translation>Три из них бывают в ванной.</translation>
    </message>
    <message>
        <source>Three belong to winter.</source>
        <translation>Три из них бывают зимой.</translation>
    </message>
    <message>
        <source>Three can fly.</source>
        <translation>Три из них летают.</translation>
    </message>
    <message>
        <source>Three come from the bakery.</source>
        <translation>Три из них — выпечка.</translation>
    </message>
    <message>
        <source>Three drive on the road.</source>
        <translation>Три из них ездят по дороге.</translation>
    </message>
    <message>
        <source>Three eat plants.</source>
        <translation>Трое едят растения.</translation>
    </message>
    <message>
        <source>Three give light.</source>
        <translation>Три из них светят.</translation>
    </message>
    <message>
        <source>Three go on your feet.</source>
        <translation>Три из них носят на ногах.</translation>
    </message>
    <message>
        <source>Three grow close to the ground.</source>
        <translation>Три из них растут на грядке.</translation>
    </message>
    <message>
        <source>Three have a shell.</source>
        <translation>У троих есть панцирь или раковина.</translation>
    </message>
    <message>
        <source>Three have four legs.</source>
        <translation>У трёх из них по четыре ноги.</translation>
    </message>
    <message>
        <source>Three have fur.</source>
        <translation>У троих есть шерсть.</translation>
    </message>
    <message>
        <source>Three have hooves.</source>
        <translation>У троих есть копыта.</translation>
    </message>
    <message>
        <source>Three have wheels.</source>
        <translation>У трёх из них есть колёса.</translation>
    </message>
    <message>
        <source>Three hunt other animals.</source>
        <translation>Трое из них — хищники.</translation>
    </message>
    <message>
        <source>Three lay eggs.</source>
        <translation>Трое откладывают яйца.</translation>
    </message>
    <message>
        <source>Three live in the sea.</source>
        <translation>Три из них живут в море.</translation>
    </message>
    <message>
        <source>Three live in the woods.</source>
        <translation>Три из них живут в лесу.</translation>
    </message>
    <message>
        <source>Three live on a farm.</source>
        <translation>Три из них живут на ферме.</translation>
    </message>
    <message>
        <source>Three make music.</source>
        <translation>На трёх из них можно сыграть мелодию.</translation>
    </message>
    <message>
        <source>Three need electricity.</source>
        <translation>Трём из них нужно электричество.</translation>
    </message>
</context>
<context>
    <name>pictures</name>
    <message>
        <source>T-shirt</source>
        <translation>футболка</translation>
    </message>
    <message>
        <source>TV</source>
        <translation>телевизор</translation>
    </message>
    <message>
        <source>ant</source>
        <translation>муравей</translation>
    </message>
    <message>
        <source>apple</source>
        <translation>яблоко</translation>
    </message>
    <message>
        <source>backpack</source>
        <translation>рюкзак</translation>
    </message>
    <message>
        <source>ball</source>
        <translation>мяч</translation>
    </message>
    <message>
        <source>balloon</source>
        <translation>шарик</translation>
    </message>
    <message>
        <source>banana</source>
        <translation>банан</translation>
    </message>
    <message>
        <source>basketball</source>
        <translation>баскетбольный мяч</translation>
    </message>
    <message>
        <source>bath</source>
        <translation>ванна</translation>
    </message>
    <message>
        <source>bear</source>
        <translation>медведь</translation>
    </message>
    <message>
        <source>bed</source>
        <translation>кровать</translation>
    </message>
    <message>
        <source>bee</source>
        <translation>пчела</translation>
    </message>
    <message>
        <source>bell</source>
        <translation>колокольчик</translation>
    </message>
    <message>
        <source>bike</source>
        <translation>велосипед</translation>
    </message>
    <message>
        <source>boat</source>
        <translation>лодка</translation>
    </message>
    <message>
        <source>book</source>
        <translation>книга</translation>
    </message>
    <message>
        <source>boot</source>
        <translation>сапог</translation>
    </message>
    <message>
        <source>bowl</source>
        <translation>миска</translation>
    </message>
    <message>
        <source>bread</source>
        <translation>хлеб</translation>
    </message>
    <message>
        <source>broccoli</source>
        <translation>брокколи</translation>
    </message>
    <message>
        <source>burger</source>
        <translation>бургер</translation>
    </message>
    <message>
        <source>bus</source>
        <translation>автобус</translation>
    </message>
    <message>
        <source>butterfly</source>
        <translation>бабочка</translation>
    </message>
    <message>
        <source>cactus</source>
        <translation>кактус</translation>
    </message>
    <message>
        <source>cake</source>
        <translation>торт</translation>
    </message>
    <message>
        <source>camel</source>
        <translation>верблюд</translation>
    </message>
    <message>
        <source>candle</source>
        <translation>свечка</translation>
    </message>
    <message>
        <source>candy</source>
        <translation>конфета</translation>
    </message>
    <message>
        <source>cap</source>
        <translation>кепка</translation>
    </message>
    <message>
        <source>car</source>
        <translation>машина</translation>
    </message>
    <message>
        <source>carrot</source>
        <translation>морковка</translation>
    </message>
    <message>
        <source>castle</source>
        <translation>замок</translation>
    </message>
    <message>
        <source>cat</source>
        <translation>кошка</translation>
    </message>
    <message>
        <source>caterpillar</source>
        <translation>гусеница</translation>
    </message>
    <message>
        <source>chair</source>
        <translation>стул</translation>
    </message>
    <message>
        <source>cheese</source>
        <translation>сыр</translation>
    </message>
    <message>
        <source>cherries</source>
        <translation>вишня</translation>
    </message>
    <message>
        <source>chick</source>
        <translation>цыплёнок</translation>
    </message>
    <message>
        <source>chicken</source>
        <translation>петух</translation>
    </message>
    <message>
        <source>chocolate</source>
        <translation>шоколадка</translation>
    </message>
    <message>
        <source>clock</source>
        <translation>будильник</translation>
    </message>
    <message>
        <source>cloud</source>
        <translation>облако</translation>
    </message>
    <message>
        <source>coat</source>
        <translation>пальто</translation>
    </message>
    <message>
        <source>coffee</source>
        <translation>кофе</translation>
    </message>
    <message>
        <source>computer</source>
        <translation>компьютер</translation>
    </message>
    <message>
        <source>cookie</source>
        <translation>печенье</translation>
    </message>
    <message>
        <source>corn</source>
        <translation>кукуруза</translation>
    </message>
    <message>
        <source>cow</source>
        <translation>корова</translation>
    </message>
    <message>
        <source>crab</source>
        <translation>краб</translation>
    </message>
    <message>
        <source>crayon</source>
        <translation>мелок</translation>
    </message>
    <message>
        <source>crocodile</source>
        <translation>крокодил</translation>
    </message>
    <message>
        <source>crown</source>
        <translation>корона</translation>
    </message>
    <message>
        <source>cucumber</source>
        <translation>огурец</translation>
    </message>
    <message>
        <source>cupcake</source>
        <translation>кекс</translation>
    </message>
    <message>
        <source>dinosaur</source>
        <translation>динозавр</translation>
    </message>
    <message>
        <source>dog</source>
        <translation>собака</translation>
    </message>
    <message>
        <source>dolphin</source>
        <translation>дельфин</translation>
    </message>
    <message>
        <source>doughnut</source>
        <translation>пончик</translation>
    </message>
    <message>
        <source>dress</source>
        <translation>платье</translation>
    </message>
    <message>
        <source>drum</source>
        <translation>барабан</translation>
    </message>
    <message>
        <source>duck</source>
        <translation>утка</translation>
    </message>
    <message>
        <source>egg</source>
        <translation>яичница</translation>
    </message>
    <message>
        <source>elephant</source>
        <translation>слон</translation>
    </message>
    <message>
        <source>fir tree</source>
        <translation>ёлка</translation>
    </message>
    <message>
        <source>fire</source>
        <translation>огонь</translation>
    </message>
    <message>
        <source>fire engine</source>
        <translation>пожарная машина</translation>
    </message>
    <message>
        <source>fish</source>
        <translation>рыба</translation>
    </message>
    <message>
        <source>flamingo</source>
        <translation>фламинго</translation>
    </message>
    <message>
        <source>flip-flop</source>
        <translation>шлёпанец</translation>
    </message>
    <message>
        <source>flower</source>
        <translation>цветок</translation>
    </message>
    <message>
        <source>fox</source>
        <translation>лиса</translation>
    </message>
    <message>
        <source>fries</source>
        <translation>картошка фри</translation>
    </message>
    <message>
        <source>frog</source>
        <translation>лягушка</translation>
    </message>
    <message>
        <source>giraffe</source>
        <translation>жираф</translation>
    </message>
    <message>
        <source>glasses</source>
        <translation>очки</translation>
    </message>
    <message>
        <source>gloves</source>
        <translation>перчатки</translation>
    </message>
    <message>
        <source>goat</source>
        <translation>коза</translation>
    </message>
    <message>
        <source>grapes</source>
        <translation>виноград</translation>
    </message>
    <message>
        <source>guitar</source>
        <translation>гитара</translation>
    </message>
    <message>
        <source>hammer</source>
        <translation>молоток</translation>
    </message>
    <message>
        <source>hat</source>
        <translation>шляпа</translation>
    </message>
    <message>
        <source>heart</source>
        <translation>сердечко</translation>
    </message>
    <message>
        <source>hedgehog</source>
        <translation>ёжик</translation>
    </message>
    <message>
        <source>helicopter</source>
        <translation>вертолёт</translation>
    </message>
    <message>
        <source>hippo</source>
        <translation>бегемот</translation>
    </message>
    <message>
        <source>horse</source>
        <translation>лошадь</translation>
    </message>
    <message>
        <source>hot dog</source>
        <translation>хот-дог</translation>
    </message>
    <message>
        <source>house</source>
        <translation>дом</translation>
    </message>
    <message>
        <source>ice cream</source>
        <translation>мороженое</translation>
    </message>
    <message>
        <source>jellyfish</source>
        <translation>медуза</translation>
    </message>
    <message>
        <source>juice</source>
        <translation>сок</translation>
    </message>
    <message>
        <source>kangaroo</source>
        <translation>кенгуру</translation>
    </message>
    <message>
        <source>key</source>
        <translation>ключ</translation>
    </message>
    <message>
        <source>kite</source>
        <translation>воздушный змей</translation>
    </message>
    <message>
        <source>knife and fork</source>
        <translation>вилка и нож</translation>
    </message>
    <message>
        <source>ladybird</source>
        <translation>божья коровка</translation>
    </message>
    <message>
        <source>leaf</source>
        <translation>листик</translation>
    </message>
    <message>
        <source>lemon</source>
        <translation>лимон</translation>
    </message>
    <message>
        <source>light bulb</source>
        <translation>лампочка</translation>
    </message>
    <message>
        <source>lion</source>
        <translation>лев</translation>
    </message>
    <message>
        <source>lollipop</source>
        <translation>леденец</translation>
    </message>
    <message>
        <source>milk</source>
        <translation>молоко</translation>
    </message>
    <message>
        <source>monkey</source>
        <translation>обезьяна</translation>
    </message>
    <message>
        <source>moon</source>
        <translation>луна</translation>
    </message>
    <message>
        <source>motorbike</source>
        <translation>мотоцикл</translation>
    </message>
    <message>
        <source>mouse</source>
        <translation>мышка</translation>
    </message>
    <message>
        <source>mushroom</source>
        <translation>гриб</translation>
    </message>
    <message>
        <source>octopus</source>
        <translation>осьминог</translation>
    </message>
    <message>
        <source>orange</source>
        <translation>апельсин</translation>
    </message>
    <message>
        <source>owl</source>
        <translation>сова</translation>
    </message>
    <message>
        <source>paintbrush</source>
        <translation>кисточка</translation>
    </message>
    <message>
        <source>paints</source>
        <translation>краски</translation>
    </message>
    <message>
        <source>palm tree</source>
        <translation>пальма</translation>
    </message>
    <message>
        <source>panda</source>
        <translation>панда</translation>
    </message>
    <message>
        <source>parrot</source>
        <translation>попугай</translation>
    </message>
    <message>
        <source>pear</source>
        <translation>груша</translation>
    </message>
    <message>
        <source>peas</source>
        <translation>горох</translation>
    </message>
    <message>
        <source>pen</source>
        <translation>ручка</translation>
    </message>
    <message>
        <source>pencil</source>
        <translation>карандаш</translation>
    </message>
    <message>
        <source>penguin</source>
        <translation>пингвин</translation>
    </message>
    <message>
        <source>phone</source>
        <translation>телефон</translation>
    </message>
    <message>
        <source>piano</source>
        <translation>пианино</translation>
    </message>
    <message>
        <source>pig</source>
        <translation>свинка</translation>
    </message>
    <message>
        <source>pineapple</source>
        <translation>ананас</translation>
    </message>
    <message>
        <source>pizza</source>
        <translation>пицца</translation>
    </message>
    <message>
        <source>plane</source>
        <translation>самолёт</translation>
    </message>
    <message>
        <source>potato</source>
        <translation>картошка</translation>
    </message>
    <message>
        <source>present</source>
        <translation>подарок</translation>
    </message>
    <message>
        <source>puzzle</source>
        <translation>пазл</translation>
    </message>
    <message>
        <source>rabbit</source>
        <translation>зайчик</translation>
    </message>
    <message>
        <source>rainbow</source>
        <translation>радуга</translation>
    </message>
    <message>
        <source>robot</source>
        <translation>робот</translation>
    </message>
    <message>
        <source>rocket</source>
        <translation>ракета</translation>
    </message>
    <message>
        <source>rose</source>
        <translation>роза</translation>
    </message>
    <message>
        <source>sandwich</source>
        <translation>бутерброд</translation>
    </message>
    <message>
        <source>saw</source>
        <translation>пила</translation>
    </message>
    <message>
        <source>scarf</source>
        <translation>шарф</translation>
    </message>
    <message>
        <source>scissors</source>
        <translation>ножницы</translation>
    </message>
    <message>
        <source>scooter</source>
        <translation>самокат</translation>
    </message>
    <message>
        <source>screwdriver</source>
        <translation>отвёртка</translation>
    </message>
    <message>
        <source>seal</source>
        <translation>тюлень</translation>
    </message>
    <message>
        <source>shark</source>
        <translation>акула</translation>
    </message>
    <message>
        <source>sheep</source>
        <translation>овечка</translation>
    </message>
    <message>
        <source>shell</source>
        <translation>ракушка</translation>
    </message>
    <message>
        <source>ship</source>
        <translation>корабль</translation>
    </message>
    <message>
        <source>shoe</source>
        <translation>кроссовка</translation>
    </message>
    <message>
        <source>snail</source>
        <translation>улитка</translation>
    </message>
    <message>
        <source>snake</source>
        <translation>змея</translation>
    </message>
    <message>
        <source>snowflake</source>
        <translation>снежинка</translation>
    </message>
    <message>
        <source>snowman</source>
        <translation>снеговик</translation>
    </message>
    <message>
        <source>soap</source>
        <translation>мыло</translation>
    </message>
    <message>
        <source>socks</source>
        <translation>носки</translation>
    </message>
    <message>
        <source>sofa</source>
        <translation>диван</translation>
    </message>
    <message>
        <source>spanner</source>
        <translation>гаечный ключ</translation>
    </message>
    <message>
        <source>spider</source>
        <translation>паук</translation>
    </message>
    <message>
        <source>spoon</source>
        <translation>ложка</translation>
    </message>
    <message>
        <source>squirrel</source>
        <translation>белка</translation>
    </message>
    <message>
        <source>star</source>
        <translation>звезда</translation>
    </message>
    <message>
        <source>strawberry</source>
        <translation>клубника</translation>
    </message>
    <message>
        <source>sun</source>
        <translation>солнце</translation>
    </message>
    <message>
        <source>sunflower</source>
        <translation>подсолнух</translation>
    </message>
    <message>
        <source>swan</source>
        <translation>лебедь</translation>
    </message>
    <message>
        <source>teapot</source>
        <translation>чайник</translation>
    </message>
    <message>
        <source>teddy</source>
        <translation>плюшевый мишка</translation>
    </message>
    <message>
        <source>tent</source>
        <translation>палатка</translation>
    </message>
    <message>
        <source>tiger</source>
        <translation>тигр</translation>
    </message>
    <message>
        <source>toilet</source>
        <translation>унитаз</translation>
    </message>
    <message>
        <source>tomato</source>
        <translation>помидор</translation>
    </message>
    <message>
        <source>toothbrush</source>
        <translation>зубная щётка</translation>
    </message>
    <message>
        <source>torch</source>
        <translation>фонарик</translation>
    </message>
    <message>
        <source>tractor</source>
        <translation>трактор</translation>
    </message>
    <message>
        <source>train</source>
        <translation>паровоз</translation>
    </message>
    <message>
        <source>tree</source>
        <translation>дерево</translation>
    </message>
    <message>
        <source>trousers</source>
        <translation>штаны</translation>
    </message>
    <message>
        <source>truck</source>
        <translation>грузовик</translation>
    </message>
    <message>
        <source>trumpet</source>
        <translation>труба</translation>
    </message>
    <message>
        <source>tulip</source>
        <translation>тюльпан</translation>
    </message>
    <message>
        <source>turtle</source>
        <translation>черепаха</translation>
    </message>
    <message>
        <source>umbrella</source>
        <translation>зонтик</translation>
    </message>
    <message>
        <source>violin</source>
        <translation>скрипка</translation>
    </message>
    <message>
        <source>watermelon</source>
        <translation>арбуз</translation>
    </message>
    <message>
        <source>whale</source>
        <translation>кит</translation>
    </message>
    <message>
        <source>zebra</source>
        <translation>зебра</translation>
    </message>
</context>
<context>
    <name>pixies</name>
    <message>
        <source>Bruno</source>
        <comment>a pixie&apos;s name</comment>
        <translation>Бруно</translation>
    </message>
    <message>
        <source>Fino</source>
        <comment>a pixie&apos;s name</comment>
        <translation>Фино</translation>
    </message>
    <message>
        <source>Kofi</source>
        <comment>a pixie&apos;s name</comment>
        <translation>Кофи</translation>
    </message>
    <message>
        <source>Lotti</source>
        <comment>a pixie&apos;s name</comment>
        <translation>Лотти</translation>
    </message>
    <message>
        <source>Luna</source>
        <comment>a pixie&apos;s name</comment>
        <translation>Луна</translation>
    </message>
    <message>
        <source>Mama Pixie</source>
        <translation>Мама гномиков</translation>
    </message>
    <message>
        <source>Milo</source>
        <comment>a pixie&apos;s name</comment>
        <translation>Мило</translation>
    </message>
    <message>
        <source>Nona</source>
        <comment>a pixie&apos;s name</comment>
        <translation>Нона</translation>
    </message>
    <message>
        <source>Otto</source>
        <comment>a pixie&apos;s name</comment>
        <translation>Отто</translation>
    </message>
    <message>
        <source>Rosa</source>
        <comment>a pixie&apos;s name</comment>
        <translation>Роза</translation>
    </message>
    <message>
        <source>Tilli</source>
        <comment>a pixie&apos;s name</comment>
        <translation>Тилли</translation>
    </message>
    <message>
        <source>Timo</source>
        <comment>a pixie&apos;s name</comment>
        <translation>Тимо</translation>
    </message>
    <message>
        <source>Zuzu</source>
        <comment>a pixie&apos;s name</comment>
        <translation>Зузу</translation>
    </message>
</context>
<context>
    <name>praise</name>
    <message>
        <source>Brilliant!</source>
        <translation>Отлично!</translation>
    </message>
    <message>
        <source>Hooray!</source>
        <translation>Ура!</translation>
    </message>
    <message>
        <source>That was clever!</source>
        <translation>Вот это ловко!</translation>
    </message>
    <message>
        <source>Well done!</source>
        <translation>Молодец!</translation>
    </message>
    <message>
        <source>Wonderful!</source>
        <translation>Замечательно!</translation>
    </message>
    <message>
        <source>You did it!</source>
        <translation>У тебя получилось!</translation>
    </message>
</context>
<context>
    <name>print</name>
    <message>
        <source>A challenge card goes to whoever won the last puzzle. The others choose a touch card. Feel it for 10 seconds without looking, and name it to win a piece. If nobody won the last puzzle, shuffle the challenge card back in.</source>
        <translation>Испытание достаётся тому, кто решил последнюю задачку. Остальные загадывают тёмную карточку. Ощупывай её 10 секунд не глядя и назови, чтобы получить кусочек пазла. Если последнюю задачку никто не решил, замешайте испытание обратно в колоду.</translation>
    </message>
    <message>
        <source>A4 paper</source>
        <translation>Бумага A4</translation>
    </message>
    <message>
        <source>Answers</source>
        <translation>Ответы</translation>
    </message>
    <message>
        <source>Cover the card, and name everything on it.</source>
        <translation>Закрой карточку и назови всё, что на ней.</translation>
    </message>
    <message>
        <source>Cut out a brain for each player, and cut it into its four pieces.</source>
        <translation>Вырежьте по пазлу для каждого игрока и разрежьте на четыре кусочка.</translation>
    </message>
    <message>
        <source>Glue on something that feels like this.</source>
        <translation>Наклей что-нибудь похожее на ощупь.</translation>
    </message>
    <message numerus="yes">
        <source>It is there %n time(s).</source>
        <translation>
            <numerusform>Встречается %n раз.</numerusform>
            <numerusform>Встречается %n раза.</numerusform>
            <numerusform>Встречается %n раз.</numerusform>
        </translation>
    </message>
    <message>
        <source>It is there twice.</source>
        <translation>Встречается дважды.</translation>
    </message>
    <message>
        <source>Look at and feel the ten touch cards for half a minute, and put them aside. Shuffle the other cards into one pile, face down. The youngest turns the first card.</source>
        <translation>Полминуты рассматривайте и ощупывайте десять тёмных карточек, потом отложите их. Остальные перемешайте и положите стопкой рубашкой вверх. Первую открывает младший.</translation>
    </message>
    <message>
        <source>Print a deck</source>
        <translation>Печать колоды</translation>
    </message>
    <message>
        <source>The animal&apos;s string leads to it.</source>
        <translation>Туда ведёт верёвочка зверька.</translation>
    </message>
    <message>
        <source>The deck has been saved as {file}.</source>
        <translation>Колода сохранена в файл {file}.</translation>
    </message>
    <message>
        <source>The piece above it fills the hole.</source>
        <translation>Подходит деталь над этой картинкой.</translation>
    </message>
    <message>
        <source>This saves a PDF. Print it double-sided, turning on the long edge.</source>
        <translation>Получится файл PDF. Печатай с двух сторон, с переворотом по длинному краю.</translation>
    </message>
    <message>
        <source>Trade two cards of one type for a piece of your brain jigsaw. You may hold four cards at most. The first to have four pieces wins.</source>
        <translation>Меняй две карточки одного вида на кусочек пазла. Держать можно не больше четырёх карточек. Побеждает тот, кто первым соберёт четыре кусочка.</translation>
    </message>
    <message>
        <source>US Letter paper</source>
        <translation>Бумага US Letter</translation>
    </message>
    <message>
        <source>Whoever knows the answer covers the card with their hand, says the answer, and uncovers it. Right: keep the card. Wrong: it is discarded, and you sit out the next puzzle.</source>
        <translation>Кто знает ответ, закрывает карточку ладонью, отвечает и убирает руку. Верно — карточка твоя. Неверно — она уходит в сброс, а ты пропускаешь следующую задачку.</translation>
    </message>
</context>
<context>
    <name>puzzle guide</name>
    <message>
        <source>A new kind of card! This one is just an example.</source>
        <translation>Новый вид карточек! Это просто пример.</translation>
    </message>
    <message>
        <source>Got it!</source>
        <translation>Понятно!</translation>
    </message>
    <message>
        <source>No more examples</source>
        <translation>Хватит примеров</translation>
    </message>
    <message>
        <source>Now tap your answer.</source>
        <translation>Теперь нажми на ответ.</translation>
    </message>
    <message>
        <source>Press the green button to turn a card.</source>
        <translation>Нажми зелёную кнопку и открой карточку.</translation>
    </message>
    <message>
        <source>Press the green button when everyone is ready.</source>
        <translation>Нажми зелёную кнопку, когда все будут готовы.</translation>
    </message>
    <message>
        <source>Rub the card. Which one is it?</source>
        <translation>Потри карточку. Что на ней?</translation>
    </message>
    <message>
        <source>Rub the cards. Later you must know one by touch.</source>
        <translation>Потри карточки, чтобы потом узнать на ощупь.</translation>
    </message>
    <message>
        <source>The others: tap your key if it was right, or hold it if not.</source>
        <translation>Остальные: если верно, нажмите клавишу. Если нет — подержите.</translation>
    </message>
    <message>
        <source>The quicker you are, the more points you get!</source>
        <translation>Чем быстрее ответишь, тем больше очков!</translation>
    </message>
    <message>
        <source>Two cards of one type make a brain piece. Four pieces win!</source>
        <translation>Две карточки одного вида дают кусочек. Четыре кусочка — победа!</translation>
    </message>
    <message>
        <source>When you know it, hit your key or your paw.</source>
        <translation>Знаешь? Жми на свою клавишу или лапку.</translation>
    </message>
    <message>
        <source>When you know it, hold your key down and say it.</source>
        <translation>Знаешь ответ — держи клавишу и говори.</translation>
    </message>
</context>
<context>
    <name>puzzle rules</name>
    <message>
        <source>A challenge card goes to whoever won the last puzzle. The others choose a touch card. Rub it for 10 seconds and name it, to win a brain piece.</source>
        <translation>Испытание достаётся тому, кто решил последнюю задачку. Остальные загадывают тёмную карточку. Потри её и за 10 секунд угадай, что на ней, — получишь кусочек пазла.</translation>
    </message>
    <message>
        <source>Beat your best</source>
        <translation>Побей свой рекорд</translation>
    </message>
    <message>
        <source>Blue circles are your left hand and orange squares your right. The thumb is 1. Put that finger on that spot, as in a mirror, and slap the card with your other hand.</source>
        <translation>Синие круги — левая рука, оранжевые квадраты — правая. Цифра 1 — большой палец. Поставь нужный палец на нужное место, как в зеркале, и хлопни по карточке другой рукой.</translation>
    </message>
    <message>
        <source>Build your brain</source>
        <translation>Собери пазл</translation>
    </message>
    <message>
        <source>Follow the animal&apos;s string with your eyes. What is at the other end?</source>
        <translation>Проследи глазами за верёвочкой зверька. Что на другом конце?</translation>
    </message>
    <message>
        <source>Hit your key or your paw. The quickest paw covers the card, and that player answers without looking again.</source>
        <translation>Жми на свою клавишу или лапку. Самая быстрая лапка накрывает карточку, и этот игрок отвечает не глядя.</translation>
    </message>
    <message>
        <source>If you are right, you keep the card. You can hold four at most. If you are wrong, you sit out the next puzzle.</source>
        <translation>Ответишь верно — карточка твоя. Держать можно не больше четырёх. Ошибёшься — пропустишь следующую задачку.</translation>
    </message>
    <message>
        <source>Just one picture is there twice. Which one?</source>
        <translation>Только одна картинка нарисована дважды. Какая?</translation>
    </message>
    <message>
        <source>Just one piece fills the hole exactly. Pick the picture that is under that piece.</source>
        <translation>Только одна деталь точно закрывает дырку. Выбери картинку под ней.</translation>
    </message>
    <message>
        <source>Know it? Slap it!</source>
        <translation>Знаешь? Хлопай!</translation>
    </message>
    <message>
        <source>Look at the four things. Slap, then pick all four from memory.</source>
        <translation>Посмотри на четыре картинки. Хлопни по карточке и выбери все четыре по памяти.</translation>
    </message>
    <message>
        <source>Press your answer on the card. The cards grow with you, and each one that you solve adds colour to your brain.</source>
        <translation>Нажми на ответ прямо на карточке. Задачки понемногу становятся труднее, и каждая решённая раскрашивает твой мозг.</translation>
    </message>
    <message>
        <source>Right or wrong?</source>
        <translation>Верно или нет?</translation>
    </message>
    <message>
        <source>The back of a card shows what kind of puzzle it is. When it turns over, everyone looks at once.</source>
        <translation>По рубашке видно, какая будет задачка. Когда карточку откроют, все смотрят на неё разом.</translation>
    </message>
    <message>
        <source>There are ten cards. A right answer earns 10 points, and up to 10 more for a quick slap.</source>
        <translation>Всего десять карточек. За верный ответ — 10 очков и ещё до 10 за быстрый хлопок.</translation>
    </message>
    <message>
        <source>Three things belong together. Pick the one that does not.</source>
        <translation>Три картинки подходят друг к другу. Выбери лишнюю.</translation>
    </message>
    <message>
        <source>Turn a card</source>
        <translation>Открой карточку</translation>
    </message>
    <message>
        <source>Two cards of one type make a piece of your brain jigsaw. The first to have all four pieces wins.</source>
        <translation>Две карточки одного вида дают кусочек пазла. Кто первым соберёт мозг из четырёх кусочков, тот и победил.</translation>
    </message>
    <message>
        <source>Which picture is there more often than any other?</source>
        <translation>Какая картинка встречается чаще всех?</translation>
    </message>
</context>
<context>
    <name>puzzles</name>
    <message numerus="yes">
        <source>%n brain piece(s)</source>
        <translation>
            <numerusform>%n кусочек пазла</numerusform>
            <numerusform>%n кусочка пазла</numerusform>
            <numerusform>%n кусочков пазла</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n point(s)</source>
        <translation>
            <numerusform>%n очко</numerusform>
            <numerusform>%n очка</numerusform>
            <numerusform>%n очков</numerusform>
        </translation>
    </message>
    <message>
        <source>A card can be skipped after 20 seconds.</source>
        <translation>Карточку можно пропустить через 20 секунд.</translation>
    </message>
    <message>
        <source>A pair! That makes a brain piece.</source>
        <translation>Пара! За неё — кусочек пазла.</translation>
    </message>
    <message>
        <source>A won challenge card</source>
        <translation>Пройденное испытание</translation>
    </message>
    <message>
        <source>Answers</source>
        <translation>Ответы</translation>
    </message>
    <message>
        <source>Ask first</source>
        <translation>Спрашивать</translation>
    </message>
    <message>
        <source>At once</source>
        <translation>Сразу</translation>
    </message>
    <message>
        <source>Be quick, before the clock runs out!</source>
        <translation>Скорее, пока не вышло время!</translation>
    </message>
    <message>
        <source>Big player</source>
        <translation>Постарше</translation>
    </message>
    <message>
        <source>Brain pieces to win</source>
        <translation>Кусочков для победы</translation>
    </message>
    <message>
        <source>Cards</source>
        <translation>Карточки</translation>
    </message>
    <message>
        <source>Change the game</source>
        <translation>Изменить игру</translation>
    </message>
    <message>
        <source>Choose a card for {name} to feel</source>
        <translation>Загадайте карточку, а {name} её пощупает</translation>
    </message>
    <message>
        <source>Choose one of the pictures.</source>
        <translation>Выбери одну из картинок.</translation>
    </message>
    <message>
        <source>Comes by itself</source>
        <translation>Открывается сама</translation>
    </message>
    <message>
        <source>Count it as right</source>
        <comment>take the answer as right after all</comment>
        <translation>Засчитать</translation>
    </message>
    <message>
        <source>Count it as wrong</source>
        <comment>take the answer as wrong after all</comment>
        <translation>Не засчитывать</translation>
    </message>
    <message>
        <source>Did {name} get it right?</source>
        <translation>{name}: ответ верный?</translation>
    </message>
    <message>
        <source>Do it, and slap the card with your other hand!</source>
        <translation>Повтори и хлопни по карточке другой рукой!</translation>
    </message>
    <message>
        <source>Does not wait</source>
        <comment>may slap as soon as the card shows</comment>
        <translation>Не ждёт</translation>
    </message>
    <message>
        <source>Easy</source>
        <comment>cards</comment>
        <translation>Лёгкие</translation>
    </message>
    <message>
        <source>Everyone, on their own card</source>
        <translation>Каждый на своей карточке</translation>
    </message>
    <message>
        <source>Expert</source>
        <comment>cards</comment>
        <translation>Очень трудные</translation>
    </message>
    <message>
        <source>First by 0.{hundredths} s!</source>
        <comment>use your own decimal sign</comment>
        <translation>Быстрее на 0,{hundredths} с!</translation>
    </message>
    <message>
        <source>Four cards at most: give one up first.</source>
        <translation>Не больше четырёх карточек: сначала отдай одну.</translation>
    </message>
    <message>
        <source>Four: a whole game</source>
        <translation>Четыре: полная игра</translation>
    </message>
    <message>
        <source>Go on</source>
        <comment>to the other players&apos; cards</comment>
        <translation>Дальше</translation>
    </message>
    <message>
        <source>Goes back in</source>
        <comment>into the deck</comment>
        <translation>В колоду</translation>
    </message>
    <message>
        <source>Hands off! {name}, what was it?</source>
        <translation>Руки убираем! {name}, что это было?</translation>
    </message>
    <message>
        <source>Hard</source>
        <comment>cards</comment>
        <translation>Трудные</translation>
    </message>
    <message>
        <source>Head start for the others</source>
        <translation>Фора для остальных</translation>
    </message>
    <message>
        <source>Hold your key and say it</source>
        <translation>Нажать и сказать</translation>
    </message>
    <message>
        <source>Is {name} doing this?</source>
        <translation>{name} делает так же?</translation>
    </message>
    <message>
        <source>It only counts straight after a puzzle that was won.</source>
        <translation>Испытание бывает только сразу после решённой задачки.</translation>
    </message>
    <message>
        <source>Know it? Hit your key!</source>
        <translation>Знаешь? Жми на свою клавишу!</translation>
    </message>
    <message>
        <source>Know it? Hold your key down!</source>
        <translation>Знаешь? Нажми клавишу и держи!</translation>
    </message>
    <message>
        <source>Like a mirror</source>
        <translation>Как в зеркале</translation>
    </message>
    <message>
        <source>Little one</source>
        <translation>Малыш</translation>
    </message>
    <message>
        <source>Little one: no clock</source>
        <translation>Малыш: без таймера</translation>
    </message>
    <message>
        <source>Look at the ten touch cards, and rub them!</source>
        <translation>Рассмотрите и потрите десять тёмных карточек!</translation>
    </message>
    <message>
        <source>Look at your own card. Know it? Hit your key!</source>
        <translation>Смотри на свою карточку. Знаешь? Жми клавишу!</translation>
    </message>
    <message>
        <source>Medium</source>
        <comment>cards</comment>
        <translation>Средние</translation>
    </message>
    <message>
        <source>More time</source>
        <translation>Ещё время</translation>
    </message>
    <message>
        <source>Next: {kind}</source>
        <translation>Дальше: {kind}</translation>
    </message>
    <message>
        <source>Not quite!</source>
        <translation>Не совсем!</translation>
    </message>
    <message>
        <source>Not quite, but nothing is lost.</source>
        <translation>Не совсем, но ты ничего не теряешь.</translation>
    </message>
    <message>
        <source>Only two cards of one type make a brain piece.</source>
        <translation>Кусочек пазла дают только за две карточки одного вида.</translation>
    </message>
    <message>
        <source>Out of time!</source>
        <translation>Время вышло!</translation>
    </message>
    <message>
        <source>Own cards</source>
        <translation>Свои карточки</translation>
    </message>
    <message>
        <source>Press it on the card!</source>
        <translation>Нажми на ответ на карточке!</translation>
    </message>
    <message>
        <source>Ready? Press the card!</source>
        <translation>Начинаем? Нажми на карточку!</translation>
    </message>
    <message>
        <source>Right</source>
        <comment>the answer was</comment>
        <translation>Верно</translation>
    </message>
    <message>
        <source>Right! {name} wins a brain piece.</source>
        <translation>Верно! {name} получает кусочек пазла.</translation>
    </message>
    <message>
        <source>Right, {name}!</source>
        <translation>Верно, {name}!</translation>
    </message>
    <message>
        <source>Sitting out</source>
        <translation>Пропускает</translation>
    </message>
    <message>
        <source>Sitting out means no slapping this time.</source>
        <translation>Ты пропускаешь задачку, хлопать пока нельзя.</translation>
    </message>
    <message>
        <source>Skip this one</source>
        <translation>Пропустить</translation>
    </message>
    <message>
        <source>Someone else was quicker.</source>
        <translation>Кто-то успел раньше.</translation>
    </message>
    <message>
        <source>Start!</source>
        <translation>Начали!</translation>
    </message>
    <message>
        <source>Stays out</source>
        <comment>of the deck</comment>
        <translation>В сброс</translation>
    </message>
    <message>
        <source>Tap a picture</source>
        <translation>Выбрать картинку</translation>
    </message>
    <message>
        <source>That one was too tricky.</source>
        <translation>Это было слишком трудно.</translation>
    </message>
    <message>
        <source>The answer: {thing}</source>
        <translation>Ответ: {thing}</translation>
    </message>
    <message>
        <source>The clock starts when you press it.</source>
        <translation>Время пойдёт, когда ты на неё нажмёшь.</translation>
    </message>
    <message>
        <source>The discards come next</source>
        <translation>Дальше — карточки из сброса</translation>
    </message>
    <message>
        <source>The next card</source>
        <translation>Новая карточка</translation>
    </message>
    <message>
        <source>The others choose a touch card.</source>
        <translation>Остальные загадывают тебе карточку.</translation>
    </message>
    <message>
        <source>The others choose the touch card.</source>
        <translation>Карточку загадывают остальные.</translation>
    </message>
    <message>
        <source>The others say whether it was right.</source>
        <translation>Верно или нет, решают остальные.</translation>
    </message>
    <message>
        <source>The quickest</source>
        <translation>Самый быстрый</translation>
    </message>
    <message>
        <source>The touch card</source>
        <translation>Тёмная карточка</translation>
    </message>
    <message>
        <source>The usual cards</source>
        <translation>Обычные карточки</translation>
    </message>
    <message>
        <source>The youngest player turns the first card.</source>
        <translation>Первую карточку открывает самый младший.</translation>
    </message>
    <message>
        <source>The youngest starts.</source>
        <translation>Начинает самый младший.</translation>
    </message>
    <message>
        <source>Then let go of your key.</source>
        <translation>Потом отпусти клавишу.</translation>
    </message>
    <message>
        <source>This challenge card goes back in.</source>
        <translation>Это испытание возвращается в колоду.</translation>
    </message>
    <message>
        <source>Three</source>
        <translation>Три</translation>
    </message>
    <message>
        <source>Time is up. Is everyone ready?</source>
        <translation>Время вышло. Все готовы?</translation>
    </message>
    <message>
        <source>Too close to tell, so luck decides!</source>
        <translation>Одновременно! Решает жребий.</translation>
    </message>
    <message>
        <source>Too early! That key is locked for a moment.</source>
        <translation>Рано! Клавиша ненадолго отключена.</translation>
    </message>
    <message>
        <source>Trade</source>
        <translation>Обменять</translation>
    </message>
    <message>
        <source>Trading pairs</source>
        <translation>Обмен пар</translation>
    </message>
    <message>
        <source>Turn a card</source>
        <translation>Открыть карточку</translation>
    </message>
    <message>
        <source>Two cards of one type make a brain piece.</source>
        <translation>Две карточки одного вида дают кусочек пазла.</translation>
    </message>
    <message>
        <source>Two: a short game</source>
        <translation>Два: короткая игра</translation>
    </message>
    <message>
        <source>Types</source>
        <translation>Виды задачек</translation>
    </message>
    <message>
        <source>Uncover it</source>
        <translation>Открыть</translation>
    </message>
    <message>
        <source>Wait for it…</source>
        <translation>Внимание…</translation>
    </message>
    <message numerus="yes">
        <source>Waits %n second(s)</source>
        <translation>
            <numerusform>Ждёт %n секунду</numerusform>
            <numerusform>Ждёт %n секунды</numerusform>
            <numerusform>Ждёт %n секунд</numerusform>
        </translation>
    </message>
    <message>
        <source>Waits when ahead</source>
        <translation>Ждёт, если впереди</translation>
    </message>
    <message>
        <source>We turn it</source>
        <translation>Открываем сами</translation>
    </message>
    <message>
        <source>Where does that finger go? Tap the spot.</source>
        <translation>Куда поставить этот палец? Нажми на это место.</translation>
    </message>
    <message>
        <source>Who answers</source>
        <translation>Кто отвечает</translation>
    </message>
    <message>
        <source>Wrong</source>
        <comment>the answer was</comment>
        <translation>Неверно</translation>
    </message>
    <message>
        <source>You have had your card. Now the others try theirs.</source>
        <translation>Твоя карточка уже сыграна. Теперь очередь остальных.</translation>
    </message>
    <message>
        <source>Youngest</source>
        <comment>a badge on the youngest player, of any gender</comment>
        <translation>Младше всех</translation>
    </message>
    <message>
        <source>Youngest?</source>
        <comment>a button: is this the youngest player?</comment>
        <translation>Младше всех?</translation>
    </message>
    <message>
        <source>{name} chose: {things}</source>
        <translation>{name} выбирает: {things}</translation>
    </message>
    <message numerus="yes">
        <source>{name} has %n brain piece(s)</source>
        <translation>
            <numerusform>{name}: %n кусочек пазла</numerusform>
            <numerusform>{name}: %n кусочка пазла</numerusform>
            <numerusform>{name}: %n кусочков пазла</numerusform>
        </translation>
    </message>
    <message>
        <source>{name} has five cards, and gives one up.</source>
        <translation>{name} отдаёт одну из пяти карточек.</translation>
    </message>
    <message>
        <source>{name} is feeling the card…</source>
        <translation>{name} щупает карточку…</translation>
    </message>
    <message>
        <source>{name} sits out the next puzzle.</source>
        <translation>{name} пропускает следующую задачку.</translation>
    </message>
    <message>
        <source>{name} was first!</source>
        <translation>{name} быстрее всех!</translation>
    </message>
    <message>
        <source>{name}, five cards! Give one up.</source>
        <translation>{name}, у тебя пять карточек! Отдай одну.</translation>
    </message>
    <message>
        <source>{name}, keep your finger there!</source>
        <translation>{name}, не убирай палец!</translation>
    </message>
    <message>
        <source>{name}, look away!</source>
        <translation>{name}, отвернись!</translation>
    </message>
    <message>
        <source>{name}, rub the dark card!</source>
        <translation>{name}, потри тёмную карточку!</translation>
    </message>
    <message>
        <source>{name}, say the answer out loud!</source>
        <translation>{name}, скажи ответ вслух!</translation>
    </message>
    <message>
        <source>{name}, turn the first card!</source>
        <translation>{name}, открой первую карточку!</translation>
    </message>
    <message>
        <source>{name}, what is it?</source>
        <translation>{name}, что это?</translation>
    </message>
    <message>
        <source>{name}, which finger, and where?</source>
        <translation>{name}, какой палец и куда?</translation>
    </message>
    <message>
        <source>{name}, which five?</source>
        <translation>{name}, какие пять картинок?</translation>
    </message>
    <message>
        <source>{name}, which four?</source>
        <translation>{name}, какие были картинки?</translation>
    </message>
    <message>
        <source>{name}, which one?</source>
        <translation>{name}, что выберешь?</translation>
    </message>
    <message>
        <source>{name}, which six?</source>
        <translation>{name}, какие шесть картинок?</translation>
    </message>
    <message>
        <source>{name}, your lock gives the others a head start.</source>
        <translation>{name}, твой замочек даёт остальным фору.</translation>
    </message>
</context>
<context>
    <name>recording</name>
    <message>
        <source>Erase</source>
        <translation>Стереть</translation>
    </message>
    <message>
        <source>Keep it, or press the red button to record it again.</source>
        <translation>Оставь запись или нажми красную кнопку, чтобы записать заново.</translation>
    </message>
    <message>
        <source>Listen</source>
        <translation>Послушать</translation>
    </message>
    <message>
        <source>No microphone was found. Plug one in, or let the app use it, and try again.</source>
        <translation>Микрофон не найден. Подключи его или разреши приложению им пользоваться и попробуй снова.</translation>
    </message>
    <message>
        <source>Nothing was heard. Check that a microphone is on, and try again.</source>
        <translation>Ничего не слышно. Проверь, включён ли микрофон, и попробуй снова.</translation>
    </message>
    <message>
        <source>Press the red button, and say it.</source>
        <translation>Нажми красную кнопку и говори.</translation>
    </message>
    <message>
        <source>Record</source>
        <translation>Записать</translation>
    </message>
    <message>
        <source>Say it now…</source>
        <translation>Говори…</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Стоп</translation>
    </message>
</context>
<context>
    <name>results</name>
    <message numerus="yes">
        <source>%n player(s) win together!</source>
        <translation>
            <numerusform>Побеждает %n игрок!</numerusform>
            <numerusform>Вместе побеждают %n игрока!</numerusform>
            <numerusform>Вместе побеждают %n игроков!</numerusform>
        </translation>
    </message>
    <message>
        <source>A new best, {name}!</source>
        <translation>Новый рекорд, {name}!</translation>
    </message>
    <message>
        <source>A tie! You all share first place.</source>
        <translation>Ничья! У всех первое место.</translation>
    </message>
    <message>
        <source>Change players</source>
        <translation>Сменить игроков</translation>
    </message>
    <message>
        <source>Keep practising, {name}!</source>
        <translation>Тренируйся дальше, {name}!</translation>
    </message>
    <message>
        <source>New in your village: {things}</source>
        <translation>Новое в твоей деревне: {things}</translation>
    </message>
    <message>
        <source>Place {place}: {name}</source>
        <translation>{place}-е место: {name}</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Ещё раз</translation>
    </message>
    <message>
        <source>Press the green button to play again, or the house to go home.</source>
        <translation>Нажми зелёную кнопку, чтобы сыграть ещё раз, или домик, чтобы вернуться.</translation>
    </message>
    <message>
        <source>Your best so far is {score}.</source>
        <translation>Твой рекорд: {score}.</translation>
    </message>
    <message>
        <source>{name} wins!</source>
        <translation>Побеждает {name}!</translation>
    </message>
    <message>
        <source>{one} and {other} win together!</source>
        <translation>{one} и {other} побеждают вместе!</translation>
    </message>
</context>
<context>
    <name>rules</name>
    <message>
        <source>It is someone else&apos;s turn.</source>
        <translation>Сейчас не твой ход.</translation>
    </message>
    <message>
        <source>That cannot be done just now.</source>
        <translation>Сейчас так нельзя.</translation>
    </message>
</context>
<context>
    <name>scores</name>
    <message numerus="yes">
        <source>%n game(s)</source>
        <translation>
            <numerusform>%n игра</numerusform>
            <numerusform>%n игры</numerusform>
            <numerusform>%n игр</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n win(s)</source>
        <translation>
            <numerusform>%n победа</numerusform>
            <numerusform>%n победы</numerusform>
            <numerusform>%n побед</numerusform>
        </translation>
    </message>
    <message>
        <source>Best: {score}</source>
        <translation>Рекорд: {score}</translation>
    </message>
    <message>
        <source>Play a game, and your cups will stand here.</source>
        <translation>Сыграй — и здесь появятся твои кубки.</translation>
    </message>
    <message>
        <source>Scoreboard</source>
        <translation>Наши победы</translation>
    </message>
</context>
<context>
    <name>screen reader</name>
    <message numerus="yes">
        <source>%n step(s) left</source>
        <translation>
            <numerusform>Остался %n шаг</numerusform>
            <numerusform>Осталось %n шага</numerusform>
            <numerusform>Осталось %n шагов</numerusform>
        </translation>
    </message>
    <message>
        <source>Press the feel mat, and then a pattern, to hear if they sound alike.</source>
        <translation>Нажми на коврик, потом на узор и послушай, одинаково ли они звучат.</translation>
    </message>
    <message>
        <source>blank</source>
        <comment>a letter that is still hidden</comment>
        <translation>пусто</translation>
    </message>
</context>
<context>
    <name>settings</name>
    <message>
        <source>Ask for a grown-up</source>
        <translation>Звать взрослого</translation>
    </message>
    <message>
        <source>Bring back</source>
        <comment>restore a removed player or list</comment>
        <translation>Вернуть</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>Во весь экран</translation>
    </message>
    <message>
        <source>Larger text</source>
        <translation>Текст крупнее</translation>
    </message>
    <message>
        <source>Less motion</source>
        <translation>Меньше анимации</translation>
    </message>
    <message>
        <source>Longer clocks</source>
        <translation>Больше времени</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Выйти</translation>
    </message>
    <message>
        <source>Read aloud</source>
        <translation>Читать вслух</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>Звук</translation>
    </message>
    <message>
        <source>Volume {level} of {most}</source>
        <translation>Громкость {level} из {most}</translation>
    </message>
</context>
<context>
    <name>setup</name>
    <message>
        <source>Easy computer</source>
        <translation>Робот-новичок</translation>
    </message>
    <message>
        <source>Every seat is taken. Press a face to free its seat.</source>
        <translation>Все места заняты. Нажми на лицо, чтобы освободить место.</translation>
    </message>
    <message>
        <source>Everyone with a tick is playing. Press a face to change that, or the green button to start.</source>
        <translation>Играют все, у кого есть галочка. Нажми на лицо, чтобы это изменить, или на зелёную кнопку, чтобы начать.</translation>
    </message>
    <message>
        <source>For grown-ups</source>
        <translation>Для взрослых</translation>
    </message>
    <message>
        <source>Guest</source>
        <translation>Гость</translation>
    </message>
    <message>
        <source>Hard computer</source>
        <translation>Робот-мастер</translation>
    </message>
    <message>
        <source>Medium computer</source>
        <translation>Робот-знаток</translation>
    </message>
    <message>
        <source>More options</source>
        <translation>Ещё настройки</translation>
    </message>
    <message>
        <source>New player</source>
        <translation>Новый игрок</translation>
    </message>
    <message>
        <source>Play!</source>
        <translation>Играть!</translation>
    </message>
    <message>
        <source>Take {name} out of this game</source>
        <translation>Убрать из этой игры: {name}</translation>
    </message>
    <message>
        <source>There is no computer player “{level}”. Choose from: {known}.</source>
        <translation>Робота «{level}» нет. Есть такие: {known}.</translation>
    </message>
    <message>
        <source>Who else is playing?</source>
        <translation>Кто ещё играет?</translation>
    </message>
    <message>
        <source>Who is playing?</source>
        <translation>Кто играет?</translation>
    </message>
    <message>
        <source>{game} has no computer players.</source>
        <translation>В игре «{game}» нет роботов.</translation>
    </message>
    <message>
        <source>{game} is for {fewest} to {most} players.</source>
        <translation>Для игры «{game}» нужно от {fewest} до {most} игроков.</translation>
    </message>
    <message>
        <source>{name} is not playing</source>
        <translation>{name} не играет</translation>
    </message>
    <message>
        <source>{name} is playing</source>
        <translation>{name} играет</translation>
    </message>
</context>
<context>
    <name>sound</name>
    <message>
        <source>Nothing can be read aloud, because this computer has no voice.</source>
        <translation>Читать вслух не получится: у этого компьютера нет голоса.</translation>
    </message>
    <message>
        <source>The app&apos;s own voice is speaking. It is synthetic.</source>
        <translation>Говорит голос приложения. Он синтезирован.</translation>
    </message>
    <message>
        <source>The computer&apos;s voice is speaking.</source>
        <translation>Говорит голос компьютера.</translation>
    </message>
    <message>
        <source>The voice of espeak-ng is speaking.</source>
        <translation>Говорит голос espeak-ng.</translation>
    </message>
    <message>
        <source>There is no sound, because no speakers or headphones were found.</source>
        <translation>Звука нет: не нашлось ни колонок, ни наушников.</translation>
    </message>
    <message>
        <source>There is no sound, because this computer lacks a sound library.</source>
        <translation>Звука нет: на этом компьютере не хватает звуковой библиотеки.</translation>
    </message>
    <message>
        <source>This computer has no voice for this language.</source>
        <translation>У этого компьютера нет голоса для этого языка.</translation>
    </message>
    <message>
        <source>{trouble} Add one in the computer&apos;s speech settings, or install espeak-ng.</source>
        <translation>{trouble} Добавь его в настройках речи компьютера или установи espeak-ng.</translation>
    </message>
</context>
<context>
    <name>spelling</name>
    <message numerus="yes">
        <source>%n word(s) right</source>
        <translation>
            <numerusform>%n верное слово</numerusform>
            <numerusform>%n верных слова</numerusform>
            <numerusform>%n верных слов</numerusform>
        </translation>
    </message>
    <message>
        <source>A word that you miss comes back, until you know it.</source>
        <translation>Слово с ошибкой будет возвращаться, пока ты его не выучишь.</translation>
    </message>
    <message>
        <source>Check it</source>
        <translation>Проверить</translation>
    </message>
    <message>
        <source>Cover it</source>
        <translation>Закрыть</translation>
    </message>
    <message>
        <source>First guess each word. Next time, look at it, cover it and write it. Then hear it and spell it. A word that you miss comes back.</source>
        <translation>Сначала отгадай каждое слово. В следующий раз посмотри, закрой и напиши. Потом послушай и напиши. Слово с ошибкой вернётся.</translation>
    </message>
    <message>
        <source>Hangman with help</source>
        <translation>Виселица с подсказкой</translation>
    </message>
    <message>
        <source>Hear it and spell it</source>
        <translation>Послушай и напиши</translation>
    </message>
    <message>
        <source>Here is the word. Have a good look.</source>
        <translation>Вот это слово. Посмотри внимательно.</translation>
    </message>
    <message>
        <source>How to practise</source>
        <translation>Как учить</translation>
    </message>
    <message>
        <source>Listen, and write the word.</source>
        <translation>Послушай и напиши слово.</translation>
    </message>
    <message>
        <source>Look at the word. Then cover it.</source>
        <translation>Посмотри на слово. Потом закрой его.</translation>
    </message>
    <message>
        <source>Look, cover, write</source>
        <translation>Посмотри, закрой, напиши</translation>
    </message>
    <message>
        <source>My spellings</source>
        <translation>Мои слова</translation>
    </message>
    <message>
        <source>Nearly! Look at the capital letters.</source>
        <translation>Почти! Посмотри на заглавные буквы.</translation>
    </message>
    <message>
        <source>Not quite. Look at the marked letters.</source>
        <translation>Не совсем. Посмотри на отмеченные буквы.</translation>
    </message>
    <message>
        <source>Now write the word.</source>
        <translation>Теперь напиши слово.</translation>
    </message>
    <message>
        <source>Show me the word</source>
        <translation>Показать слово</translation>
    </message>
    <message>
        <source>Steps that grow with the child</source>
        <translation>От простого к сложному</translation>
    </message>
    <message>
        <source>That was the last word!</source>
        <translation>Это было последнее слово!</translation>
    </message>
    <message>
        <source>This one again</source>
        <translation>Ещё раз</translation>
    </message>
    <message>
        <source>Which letters are in the word?</source>
        <translation>Какие буквы есть в слове?</translation>
    </message>
    <message>
        <source>Word {number} of {count}</source>
        <translation>Слово {number} из {count}</translation>
    </message>
    <message>
        <source>Words</source>
        <translation>Слова</translation>
    </message>
    <message>
        <source>Write the word first.</source>
        <translation>Сначала напиши слово.</translation>
    </message>
    <message>
        <source>Yes, that is how it is spelled!</source>
        <translation>Да, так и пишется!</translation>
    </message>
</context>
<context>
    <name>storage</name>
    <message>
        <source>Everything is saved now.</source>
        <translation>Теперь всё сохранено.</translation>
    </message>
    <message>
        <source>Not saved yet: {things} ({cause}).</source>
        <translation>Пока не сохранено: {things} ({cause}).</translation>
    </message>
    <message>
        <source>Nothing can be saved in {folder} ({cause}). You can play on.</source>
        <translation>Не удаётся ничего сохранить в папке {folder} ({cause}). Можно играть дальше.</translation>
    </message>
    <message>
        <source>Quit without saving?</source>
        <translation>Выйти без сохранения?</translation>
    </message>
    <message>
        <source>Quit, and lose it</source>
        <translation>Выйти, не сохраняя</translation>
    </message>
    <message>
        <source>Stay, and keep trying</source>
        <translation>Остаться и повторить</translation>
    </message>
    <message>
        <source>The file {file} cannot be read ({cause}), so it is left alone.</source>
        <translation>Не удаётся прочитать файл {file} ({cause}), поэтому он оставлен как есть.</translation>
    </message>
    <message>
        <source>The file {file} is from a newer Pixie Parlour, so it is left alone.</source>
        <translation>Файл {file} создан в более новой версии Pixie Parlour, поэтому он оставлен как есть.</translation>
    </message>
    <message>
        <source>The file {file} was damaged, so its last good copy was opened.</source>
        <translation>Файл {file} повреждён, поэтому открыта его последняя целая копия.</translation>
    </message>
    <message>
        <source>The file {file} was damaged. It has been set aside in {folder}.</source>
        <translation>Файл {file} повреждён. Он перенесён в папку {folder}.</translation>
    </message>
    <message>
        <source>players and scores</source>
        <comment>in a list of what is not saved</comment>
        <translation>игроки и счёт</translation>
    </message>
    <message>
        <source>recordings</source>
        <comment>in a list of what is not saved</comment>
        <translation>записи</translation>
    </message>
    <message>
        <source>settings</source>
        <comment>in a list of what is not saved</comment>
        <translation>настройки</translation>
    </message>
    <message>
        <source>spelling practice</source>
        <comment>in a list of what is not saved</comment>
        <translation>успехи в правописании</translation>
    </message>
    <message>
        <source>the computer does not allow it</source>
        <comment>a cause, in brackets</comment>
        <translation>компьютер не разрешает</translation>
    </message>
    <message>
        <source>the disk is full</source>
        <comment>a cause, in brackets</comment>
        <translation>диск заполнен</translation>
    </message>
    <message>
        <source>the file cannot be read</source>
        <comment>a cause, in brackets</comment>
        <translation>файл не читается</translation>
    </message>
    <message>
        <source>the file is from a newer Pixie Parlour</source>
        <comment>a cause, in brackets</comment>
        <translation>файл создан более новой версией Pixie Parlour</translation>
    </message>
    <message>
        <source>the game</source>
        <comment>in a list of what is not saved</comment>
        <translation>игра</translation>
    </message>
    <message>
        <source>word lists</source>
        <comment>in a list of what is not saved</comment>
        <translation>списки слов</translation>
    </message>
</context>
<context>
    <name>themes</name>
    <message>
        <source>Animals</source>
        <translation>Животные</translation>
    </message>
    <message>
        <source>At home</source>
        <translation>Дом</translation>
    </message>
    <message>
        <source>Describing words</source>
        <translation>Слова-признаки</translation>
    </message>
    <message>
        <source>Doing words</source>
        <translation>Слова-действия</translation>
    </message>
    <message>
        <source>Food and drink</source>
        <translation>Еда и напитки</translation>
    </message>
    <message>
        <source>Nature</source>
        <translation>Природа</translation>
    </message>
    <message>
        <source>People and bodies</source>
        <translation>Человек и его тело</translation>
    </message>
    <message>
        <source>Places and travel</source>
        <translation>Места и путешествия</translation>
    </message>
    <message>
        <source>Play and music</source>
        <translation>Игры и музыка</translation>
    </message>
    <message>
        <source>School</source>
        <translation>Школа</translation>
    </message>
    <message>
        <source>Things to wear</source>
        <translation>Одежда</translation>
    </message>
</context>
<context>
    <name>touch cards</name>
    <message>
        <source>candy</source>
        <translation>конфета</translation>
    </message>
    <message>
        <source>cow</source>
        <translation>корова</translation>
    </message>
    <message>
        <source>footprint</source>
        <translation>след</translation>
    </message>
    <message>
        <source>sand</source>
        <translation>песок</translation>
    </message>
    <message>
        <source>sea</source>
        <translation>море</translation>
    </message>
    <message>
        <source>snake</source>
        <translation>змея</translation>
    </message>
    <message>
        <source>strawberry</source>
        <translation>клубника</translation>
    </message>
    <message>
        <source>tennis ball</source>
        <translation>теннисный мяч</translation>
    </message>
    <message>
        <source>towel</source>
        <translation>полотенце</translation>
    </message>
    <message>
        <source>turtle</source>
        <translation>черепаха</translation>
    </message>
</context>
<context>
    <name>village</name>
    <message>
        <source>Acorn house</source>
        <translation>Домик-жёлудь</translation>
    </message>
    <message>
        <source>Apple tree</source>
        <translation>Яблоня</translation>
    </message>
    <message>
        <source>Bakery</source>
        <translation>Пекарня</translation>
    </message>
    <message>
        <source>Bee</source>
        <translation>Пчела</translation>
    </message>
    <message>
        <source>Bluebells</source>
        <translation>Колокольчики</translation>
    </message>
    <message>
        <source>Boot house</source>
        <translation>Домик-башмак</translation>
    </message>
    <message>
        <source>Butterfly</source>
        <translation>Бабочка</translation>
    </message>
    <message>
        <source>Campfire</source>
        <translation>Костёр</translation>
    </message>
    <message>
        <source>Carrots</source>
        <translation>Морковка</translation>
    </message>
    <message>
        <source>Cart</source>
        <translation>Тележка</translation>
    </message>
    <message>
        <source>Castle</source>
        <translation>Дворец</translation>
    </message>
    <message>
        <source>Cat</source>
        <translation>Кошка</translation>
    </message>
    <message>
        <source>Cherry tree</source>
        <translation>Вишня</translation>
    </message>
    <message>
        <source>Cloud</source>
        <translation>Облако</translation>
    </message>
    <message>
        <source>Dandelion</source>
        <translation>Одуванчик</translation>
    </message>
    <message>
        <source>Deer</source>
        <translation>Олень</translation>
    </message>
    <message>
        <source>Dog</source>
        <translation>Собака</translation>
    </message>
    <message>
        <source>Duck</source>
        <translation>Утка</translation>
    </message>
    <message>
        <source>Fir tree</source>
        <translation>Ёлка</translation>
    </message>
    <message>
        <source>Fountain</source>
        <translation>Фонтан</translation>
    </message>
    <message>
        <source>Hat tree</source>
        <translation>Дерево с колпаками</translation>
    </message>
    <message>
        <source>Hedgehog</source>
        <translation>Ёжик</translation>
    </message>
    <message>
        <source>Hen</source>
        <translation>Курица</translation>
    </message>
    <message>
        <source>Hot-air balloon</source>
        <translation>Воздушный шар</translation>
    </message>
    <message>
        <source>Jigsaw tower</source>
        <translation>Башня из пазлов</translation>
    </message>
    <message>
        <source>Kite</source>
        <translation>Воздушный змей</translation>
    </message>
    <message>
        <source>Ladybird</source>
        <translation>Божья коровка</translation>
    </message>
    <message>
        <source>Lantern</source>
        <translation>Фонарь</translation>
    </message>
    <message>
        <source>Letter blocks</source>
        <translation>Кубики с буквами</translation>
    </message>
    <message>
        <source>Merry-go-round</source>
        <translation>Карусель</translation>
    </message>
    <message>
        <source>Mushrooms</source>
        <translation>Грибы</translation>
    </message>
    <message>
        <source>My village</source>
        <translation>Моя деревня</translation>
    </message>
    <message>
        <source>Picnic</source>
        <translation>Пикник</translation>
    </message>
    <message>
        <source>Pig</source>
        <translation>Свинка</translation>
    </message>
    <message>
        <source>Poke things, and move them about. Every game brings something new.</source>
        <translation>Нажимай на всё и двигай с места на место. Каждая игра приносит что-то новое.</translation>
    </message>
    <message>
        <source>Pond</source>
        <translation>Пруд</translation>
    </message>
    <message>
        <source>Pumpkin house</source>
        <translation>Домик-тыква</translation>
    </message>
    <message>
        <source>Rainbow</source>
        <translation>Радуга</translation>
    </message>
    <message>
        <source>School</source>
        <translation>Школа</translation>
    </message>
    <message>
        <source>Seesaw</source>
        <translation>Качели-доска</translation>
    </message>
    <message>
        <source>Sheep</source>
        <translation>Овца</translation>
    </message>
    <message>
        <source>Slide</source>
        <translation>Горка</translation>
    </message>
    <message>
        <source>Snail</source>
        <translation>Улитка</translation>
    </message>
    <message>
        <source>Squirrel</source>
        <translation>Белка</translation>
    </message>
    <message>
        <source>Strawberries</source>
        <translation>Клубника</translation>
    </message>
    <message>
        <source>Sunflower</source>
        <translation>Подсолнух</translation>
    </message>
    <message>
        <source>Swing</source>
        <translation>Качели</translation>
    </message>
    <message>
        <source>Teapot house</source>
        <translation>Домик-чайник</translation>
    </message>
    <message>
        <source>Telescope</source>
        <translation>Телескоп</translation>
    </message>
    <message>
        <source>Tent</source>
        <translation>Палатка</translation>
    </message>
    <message>
        <source>The arrow keys move it. Press Enter to put it down.</source>
        <translation>Двигай стрелками. Нажми «Ввод», чтобы поставить.</translation>
    </message>
    <message>
        <source>Toadstool house</source>
        <translation>Домик-гриб</translation>
    </message>
    <message>
        <source>Tortoise</source>
        <translation>Черепаха</translation>
    </message>
    <message>
        <source>Tree house</source>
        <translation>Домик на дереве</translation>
    </message>
    <message>
        <source>Tree stump house</source>
        <translation>Домик-пенёк</translation>
    </message>
    <message>
        <source>Tulips</source>
        <translation>Тюльпаны</translation>
    </message>
    <message>
        <source>Unicorn</source>
        <translation>Единорог</translation>
    </message>
    <message>
        <source>Well</source>
        <translation>Колодец</translation>
    </message>
    <message>
        <source>Wild flower</source>
        <translation>Полевой цветок</translation>
    </message>
    <message>
        <source>Windmill</source>
        <translation>Мельница</translation>
    </message>
    <message>
        <source>{name}, this is your village!</source>
        <translation>{name}, это твоя деревня!</translation>
    </message>
</context>
<context>
    <name>window</name>
    <message>
        <source>Game</source>
        <comment>a menu</comment>
        <translation>Игра</translation>
    </message>
    <message>
        <source>Help</source>
        <comment>a menu</comment>
        <translation>Справка</translation>
    </message>
    <message>
        <source>Keyboard shortcuts</source>
        <translation>Сочетания клавиш</translation>
    </message>
    <message>
        <source>Minimise</source>
        <translation>Свернуть</translation>
    </message>
    <message>
        <source>Say it again</source>
        <translation>Повторить</translation>
    </message>
    <message>
        <source>Sound on or off</source>
        <translation>Включить или выключить звук</translation>
    </message>
    <message>
        <source>Window</source>
        <comment>a menu</comment>
        <translation>Окно</translation>
    </message>
    <message>
        <source>{game} – Pixie Parlour</source>
        <translation>{game} — Pixie Parlour</translation>
    </message>
</context>
</TS>
