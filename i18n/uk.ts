<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="uk">
<context>
    <name>about</name>
    <message>
        <source>About</source>
        <translation>Про програму</translation>
    </message>
    <message>
        <source>Its source code is beside this download, as pixie-parlour-{version}.tar.gz.</source>
        <translation>Її вихідний код лежить поруч із цим завантаженням: pixie-parlour-{version}.tar.gz.</translation>
    </message>
    <message>
        <source>Licences</source>
        <translation>Ліцензії</translation>
    </message>
    <message>
        <source>Made with Python, Qt for Python and Pillow.</source>
        <translation>Створено за допомогою Python, Qt for Python і Pillow.</translation>
    </message>
    <message>
        <source>Open the data folder</source>
        <translation>Відкрити папку з даними</translation>
    </message>
    <message>
        <source>Pictures: Fluent Emoji by Microsoft. Font: Andika by SIL International.</source>
        <translation>Малюнки: Fluent Emoji від Microsoft. Шрифт: Andika від SIL International.</translation>
    </message>
    <message>
        <source>Pixie Parlour {version} is free software (GPL 3 or later).</source>
        <translation>Pixie Parlour {version} — вільна програма (GPL 3 або новіша).</translation>
    </message>
    <message>
        <source>Spelling: Hunspell, with dictionaries by the people named under Licences.</source>
        <translation>Правопис: Hunspell. Авторів словників названо в розділі «Ліцензії».</translation>
    </message>
    <message>
        <source>The family&apos;s data is in {folder}</source>
        <translation>Дані родини зберігаються в {folder}</translation>
    </message>
    <message>
        <source>The translations and built-in words were written by a language model.</source>
        <translation>Переклади та вбудовані слова написала мовна модель.</translation>
    </message>
    <message>
        <source>The voices are synthetic: Kokoro, SVOX Pico and RHVoice.</source>
        <translation>Голоси синтезовані: Kokoro, SVOX Pico і RHVoice.</translation>
    </message>
    <message>
        <source>Word frequencies: wordfreq by Robyn Speer. Word filter: Shutterstock&apos;s list.</source>
        <translation>Частота слів: wordfreq від Robyn Speer. Фільтр слів: список Shutterstock.</translation>
    </message>
</context>
<context>
    <name>animals</name>
    <message>
        <source>Bear</source>
        <translation>Ведмідь</translation>
    </message>
    <message>
        <source>Chick</source>
        <translation>Курча</translation>
    </message>
    <message>
        <source>Dragon</source>
        <translation>Дракон</translation>
    </message>
    <message>
        <source>Fox</source>
        <translation>Лисичка</translation>
    </message>
    <message>
        <source>Frog</source>
        <translation>Жабка</translation>
    </message>
    <message>
        <source>Mouse</source>
        <translation>Мишка</translation>
    </message>
    <message>
        <source>Owl</source>
        <translation>Сова</translation>
    </message>
    <message>
        <source>Penguin</source>
        <translation>Пінгвін</translation>
    </message>
    <message>
        <source>Rabbit</source>
        <translation>Кролик</translation>
    </message>
</context>
<context>
    <name>body</name>
    <message>
        <source>chin</source>
        <translation>підборіддя</translation>
    </message>
    <message>
        <source>forehead</source>
        <translation>лоб</translation>
    </message>
    <message>
        <source>left cheek</source>
        <translation>ліва щока</translation>
    </message>
    <message>
        <source>left ear</source>
        <translation>ліве вухо</translation>
    </message>
    <message>
        <source>left little finger</source>
        <translation>лівий мізинець</translation>
    </message>
    <message>
        <source>left middle finger</source>
        <translation>лівий середній палець</translation>
    </message>
    <message>
        <source>left pointing finger</source>
        <translation>лівий вказівний палець</translation>
    </message>
    <message>
        <source>left ring finger</source>
        <translation>лівий безіменний палець</translation>
    </message>
    <message>
        <source>left shoulder</source>
        <translation>ліве плече</translation>
    </message>
    <message>
        <source>left thumb</source>
        <translation>лівий великий палець</translation>
    </message>
    <message>
        <source>nose</source>
        <translation>ніс</translation>
    </message>
    <message>
        <source>right cheek</source>
        <translation>права щока</translation>
    </message>
    <message>
        <source>right ear</source>
        <translation>праве вухо</translation>
    </message>
    <message>
        <source>right little finger</source>
        <translation>правий мізинець</translation>
    </message>
    <message>
        <source>right middle finger</source>
        <translation>правий середній палець</translation>
    </message>
    <message>
        <source>right pointing finger</source>
        <translation>правий вказівний палець</translation>
    </message>
    <message>
        <source>right ring finger</source>
        <translation>правий безіменний палець</translation>
    </message>
    <message>
        <source>right shoulder</source>
        <translation>праве плече</translation>
    </message>
    <message>
        <source>right thumb</source>
        <translation>правий великий палець</translation>
    </message>
    <message>
        <source>top of the head</source>
        <translation>маківка</translation>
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
        <translation>Закрити</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Готово</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Додому</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Далі</translation>
    </message>
    <message>
        <source>No, keep it</source>
        <translation>Ні, залишити</translation>
    </message>
    <message>
        <source>Press the green button to play on.</source>
        <translation>Натисни зелену кнопку, щоб грати далі.</translation>
    </message>
</context>
<context>
    <name>card types</name>
    <message>
        <source>Coordination</source>
        <translation>Координація</translation>
    </message>
    <message>
        <source>Find the pair</source>
        <translation>Знайди пару</translation>
    </message>
    <message>
        <source>Frequency</source>
        <translation>Чого більше</translation>
    </message>
    <message>
        <source>Labyrinth</source>
        <translation>Лабіринт</translation>
    </message>
    <message>
        <source>Logic</source>
        <translation>Логіка</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>Пам’ять</translation>
    </message>
    <message>
        <source>Odd one out</source>
        <translation>Що зайве</translation>
    </message>
    <message>
        <source>Remember all four!</source>
        <translation>Запам’ятай усі чотири!</translation>
    </message>
    <message>
        <source>Remember them all!</source>
        <translation>Запам’ятай усе!</translation>
    </message>
    <message>
        <source>Rub it. What is it?</source>
        <translation>Потри. Що це?</translation>
    </message>
    <message>
        <source>Touch challenge</source>
        <translation>Виклик на дотик</translation>
    </message>
    <message>
        <source>What is on the animal&apos;s string?</source>
        <translation>Що у звірятка на мотузці?</translation>
    </message>
    <message>
        <source>Which do you see most often?</source>
        <translation>Чого тут найбільше?</translation>
    </message>
    <message>
        <source>Which finger goes where?</source>
        <translation>Який палець куди?</translation>
    </message>
    <message>
        <source>Which one does not belong?</source>
        <translation>Що тут зайве?</translation>
    </message>
    <message>
        <source>Which one is there twice?</source>
        <translation>Що тут є двічі?</translation>
    </message>
    <message>
        <source>Which piece fills the hole?</source>
        <translation>Яка деталь закриє дірку?</translation>
    </message>
</context>
<context>
    <name>command help</name>
    <message>
        <source>add a list from a text, Word, PDF, spreadsheet or flashcard file</source>
        <translation>додати список із тексту, Word, PDF, таблиці або файлу карток</translation>
    </message>
    <message>
        <source>by default, the country&apos;s own</source>
        <translation>типово — той, що прийнятий у країні</translation>
    </message>
    <message>
        <source>commands</source>
        <translation>команди</translation>
    </message>
    <message>
        <source>for --game: Ana,Ben,bot:hard</source>
        <translation>для --game: Ana,Ben,bot:hard</translation>
    </message>
    <message>
        <source>for --game: the same deal each time</source>
        <translation>для --game: щоразу той самий розклад</translation>
    </message>
    <message>
        <source>for each line of stdin: ok, unknown or unplayable</source>
        <translation>для кожного рядка stdin: ok, unknown або unplayable</translation>
    </message>
    <message>
        <source>for each line of stdin: the words that may have been meant</source>
        <translation>для кожного рядка stdin: слова, які могли мати на увазі</translation>
    </message>
    <message>
        <source>for each word of stdin: the misses that the hard guesser needs</source>
        <translation>для кожного слова зі stdin: скільки разів схибить сильний комп’ютер</translation>
    </message>
    <message>
        <source>for the long rack, with spaces, hyphens and apostrophes</source>
        <translation>для довгої підставки, з пробілами, дефісами й апострофами</translation>
    </message>
    <message>
        <source>from 1; 0 takes every column</source>
        <translation>від 1; 0 бере всі стовпці</translation>
    </message>
    <message>
        <source>go straight to a new game: {known}</source>
        <translation>одразу почати нову гру: {known}</translation>
    </message>
    <message>
        <source>holds all user data</source>
        <translation>містить усі дані користувача</translation>
    </message>
    <message>
        <source>keep a list for each week</source>
        <translation>зберегти окремий список на кожен тиждень</translation>
    </message>
    <message>
        <source>let computer players play, and print the tally as JSON</source>
        <translation>дати зіграти комп’ютерним гравцям і вивести рахунок у JSON</translation>
    </message>
    <message>
        <source>list, check, solve or import Hangman words</source>
        <translation>показати, перевірити, відгадати чи імпортувати слова для «Шибениці»</translation>
    </message>
    <message>
        <source>load every resource and draw each game off screen</source>
        <translation>завантажити всі ресурси й намалювати кожну гру поза екраном</translation>
    </message>
    <message>
        <source>print the built-in words</source>
        <translation>вивести вбудовані слова</translation>
    </message>
    <message>
        <source>print the words, and keep nothing</source>
        <translation>вивести слова й нічого не зберігати</translation>
    </message>
    <message>
        <source>the language for this run: {known}</source>
        <translation>мова для цього запуску: {known}</translation>
    </message>
    <message>
        <source>write a new Brain Race deck, with its answers, as a PDF</source>
        <translation>записати в PDF нову колоду «Перегонів розуму» з відповідями</translation>
    </message>
    <message>
        <source>write what the app would say as a WAV file</source>
        <translation>записати у файл WAV те, що сказала б програма</translation>
    </message>
</context>
<context>
    <name>command line</name>
    <message>
        <source>--games needs a number from 1 to {most}.</source>
        <translation>Для --games потрібне число від 1 до {most}.</translation>
    </message>
    <message>
        <source>--players and --seed need --game.</source>
        <translation>Для --players і --seed потрібен --game.</translation>
    </message>
    <message>
        <source>Each name in --players needs 1 to {most} characters.</source>
        <translation>Кількість символів у кожному імені в --players має бути від 1 до {most}.</translation>
    </message>
    <message>
        <source>Pixie Parlour cannot start ({cause}). Installing it again may help.</source>
        <translation>Не вдається запустити Pixie Parlour ({cause}). Може допомогти повторне встановлення.</translation>
    </message>
    <message>
        <source>Pixie Parlour is open already.</source>
        <translation>Pixie Parlour уже відкрито.</translation>
    </message>
    <message>
        <source>That is too long to say. The limit is {most} characters.</source>
        <translation>Це задовго, щоб вимовити. Найбільша кількість символів: {most}.</translation>
    </message>
    <message>
        <source>The app has no clip of that, and no other voice was found. Install espeak-ng.</source>
        <translation>У програмі немає такого запису, а іншого голосу не знайдено. Установи espeak-ng.</translation>
    </message>
    <message>
        <source>The command was not understood ({details}). Try --help.</source>
        <translation>Команду не розпізнано ({details}). Спробуй --help.</translation>
    </message>
    <message>
        <source>There is no display to open the window on.</source>
        <translation>Немає дисплея, на якому можна відкрити вікно.</translation>
    </message>
    <message>
        <source>There is no game “{given}”. Choose from: {known}.</source>
        <translation>Гри «{given}» немає. Вибери з таких: {known}.</translation>
    </message>
    <message>
        <source>There is no language “{given}”. Choose from: {known}.</source>
        <translation>Мови «{given}» немає. Вибери з таких: {known}.</translation>
    </message>
    <message>
        <source>There is nothing to say: give some words.</source>
        <translation>Нічого вимовляти: вкажи якісь слова.</translation>
    </message>
    <message>
        <source>simulate takes computer players only, such as bot:easy.</source>
        <translation>simulate приймає лише комп’ютерних гравців, як-от bot:easy.</translation>
    </message>
    <message>
        <source>{path} is a file, and --data-dir needs a folder.</source>
        <translation>{path} — це файл, а для --data-dir потрібна папка.</translation>
    </message>
</context>
<context>
    <name>daily</name>
    <message numerus="yes">
        <source>%n bronze medal(s)</source>
        <translation>
            <numerusform>%n бронзова медаль</numerusform>
            <numerusform>%n бронзові медалі</numerusform>
            <numerusform>%n бронзових медалей</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n card(s) solved</source>
        <translation>
            <numerusform>%n розгадана картка</numerusform>
            <numerusform>%n розгадані картки</numerusform>
            <numerusform>%n розгаданих карток</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n gold medal(s)</source>
        <translation>
            <numerusform>%n золота медаль</numerusform>
            <numerusform>%n золоті медалі</numerusform>
            <numerusform>%n золотих медалей</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n silver medal(s)</source>
        <translation>
            <numerusform>%n срібна медаль</numerusform>
            <numerusform>%n срібні медалі</numerusform>
            <numerusform>%n срібних медалей</numerusform>
        </translation>
    </message>
    <message>
        <source>A bronze medal!</source>
        <translation>Бронзова медаль!</translation>
    </message>
    <message>
        <source>A gold medal!</source>
        <translation>Золота медаль!</translation>
    </message>
    <message>
        <source>A silver medal!</source>
        <translation>Срібна медаль!</translation>
    </message>
    <message>
        <source>Every puzzle that you solve adds colour to your brain.</source>
        <translation>Кожна розгадана загадка додає твоєму мозку барв.</translation>
    </message>
    <message>
        <source>Press the green button to play.</source>
        <translation>Натисни зелену кнопку, щоб грати.</translation>
    </message>
    <message>
        <source>Race a ghost</source>
        <translation>Обжени привида</translation>
    </message>
    <message numerus="yes">
        <source>The ghost has %n point(s).</source>
        <translation>
            <numerusform>Привид має %n бал.</numerusform>
            <numerusform>Привид має %n бали.</numerusform>
            <numerusform>Привид має %n балів.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The ghost of {name} has %n point(s).</source>
        <translation>
            <numerusform>{name}: привид має %n бал.</numerusform>
            <numerusform>{name}: привид має %n бали.</numerusform>
            <numerusform>{name}: привид має %n балів.</numerusform>
        </translation>
    </message>
    <message>
        <source>The ghost was ahead this time.</source>
        <translation>Цього разу привид був попереду.</translation>
    </message>
    <message>
        <source>Today&apos;s puzzles</source>
        <translation>Загадки на сьогодні</translation>
    </message>
    <message>
        <source>You beat the ghost!</source>
        <translation>Тобі вдалося обігнати привида!</translation>
    </message>
    <message>
        <source>You have done today&apos;s puzzles. There is a new medal tomorrow.</source>
        <translation>Сьогоднішні загадки пройдено. Завтра буде нова медаль.</translation>
    </message>
    <message>
        <source>level {level}</source>
        <translation>рівень {level}</translation>
    </message>
    <message>
        <source>{number} of {total}</source>
        <translation>{number} з {total}</translation>
    </message>
</context>
<context>
    <name>endings</name>
    <message>
        <source>A hat did not fit, and you kept trying.</source>
        <translation>Ковпачок не підійшов, але тебе це не спинило.</translation>
    </message>
    <message>
        <source>Every pixie is home before the moon!</source>
        <translation>Усі гномики вдома, а місяць ще не зійшов!</translation>
    </message>
    <message>
        <source>Nobody could guess your word: {word}</source>
        <translation>Ніхто не відгадав твого слова: {word}</translation>
    </message>
    <message>
        <source>The moon is up, and the pixies say thank you!</source>
        <translation>Місяць зійшов, і гномики вам дякують!</translation>
    </message>
    <message>
        <source>You did well in this game: {game}</source>
        <translation>Тобі добре вдалася ця гра: {game}</translation>
    </message>
    <message>
        <source>You earned a star in every game that you played.</source>
        <translation>У тебе є зірка за кожну зіграну гру.</translation>
    </message>
    <message numerus="yes">
        <source>You found %n right hat(s) in a row.</source>
        <translation>
            <numerusform>Тобі вдалося знайти %n ковпачок поспіль.</numerusform>
            <numerusform>Тобі вдалося знайти %n ковпачки поспіль.</numerusform>
            <numerusform>Тобі вдалося знайти %n ковпачків поспіль.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You found %n right letter(s).</source>
        <translation>
            <numerusform>Тобі вдалося вгадати %n букву.</numerusform>
            <numerusform>Тобі вдалося вгадати %n букви.</numerusform>
            <numerusform>Тобі вдалося вгадати %n букв.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You got %n card(s) right.</source>
        <translation>
            <numerusform>Тобі вдалося розгадати %n картку.</numerusform>
            <numerusform>Тобі вдалося розгадати %n картки.</numerusform>
            <numerusform>Тобі вдалося розгадати %n карток.</numerusform>
        </translation>
    </message>
    <message>
        <source>You got every word right the first time.</source>
        <translation>Усі слова вийшли в тебе з першого разу.</translation>
    </message>
    <message>
        <source>You joined in.</source>
        <translation>З тобою було весело грати.</translation>
    </message>
    <message>
        <source>You knew a card just by feeling it.</source>
        <translation>Тобі вдалося впізнати картку на дотик.</translation>
    </message>
    <message>
        <source>You never gave a pixie the wrong hat.</source>
        <translation>Жоден гномик не дістав від тебе чужого ковпачка.</translation>
    </message>
    <message>
        <source>You played to the very end.</source>
        <translation>Тобі вдалося дограти до кінця.</translation>
    </message>
    <message>
        <source>You solved this puzzle: {puzzle}</source>
        <translation>Тобі вдалося розгадати цю загадку: {puzzle}</translation>
    </message>
    <message>
        <source>You swapped two hats, and you were right.</source>
        <translation>Тобі вдалося правильно поміняти два ковпачки.</translation>
    </message>
    <message>
        <source>You tried again, and got this word: {word}</source>
        <translation>Ще одна спроба, і це слово в тебе вийшло: {word}</translation>
    </message>
    <message>
        <source>You were brave, and had a go.</source>
        <translation>Тобі вистачило сміливості спробувати.</translation>
    </message>
    <message>
        <source>You worked out this word: {word}</source>
        <translation>Тобі вдалося відгадати це слово: {word}</translation>
    </message>
    <message>
        <source>Yours was the quickest right answer.</source>
        <translation>Твоя правильна відповідь була найшвидшою.</translation>
    </message>
    <message>
        <source>{pixie} has the right hat, thanks to you.</source>
        <translation>Завдяки тобі {pixie} має свій ковпачок.</translation>
    </message>
</context>
<context>
    <name>files</name>
    <message>
        <source>All files</source>
        <translation>Усі файли</translation>
    </message>
</context>
<context>
    <name>games</name>
    <message>
        <source>A Right Muddle!</source>
        <translation>Оце так плутанина!</translation>
    </message>
    <message>
        <source>Brain Race</source>
        <translation>Перегони розуму</translation>
    </message>
    <message>
        <source>Daily puzzles</source>
        <translation>Загадки дня</translation>
    </message>
    <message>
        <source>Hangman</source>
        <translation>Шибениця</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Тренування</translation>
    </message>
    <message>
        <source>Spellings</source>
        <translation>Правопис</translation>
    </message>
    <message>
        <source>Three table games for the whole family</source>
        <translation>Три настільні гри для всієї родини</translation>
    </message>
</context>
<context>
    <name>gate</name>
    <message>
        <source>Press these numbers, and then the tick:</source>
        <translation>Натисни ці цифри, а потім галочку:</translation>
    </message>
    <message>
        <source>eight</source>
        <translation>вісім</translation>
    </message>
    <message>
        <source>five</source>
        <translation>п’ять</translation>
    </message>
    <message>
        <source>four</source>
        <translation>чотири</translation>
    </message>
    <message>
        <source>nine</source>
        <translation>дев’ять</translation>
    </message>
    <message>
        <source>one</source>
        <translation>один</translation>
    </message>
    <message>
        <source>seven</source>
        <translation>сім</translation>
    </message>
    <message>
        <source>six</source>
        <translation>шість</translation>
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
        <translation>Граєте вперше? Рука покаже, що робити.</translation>
    </message>
    <message>
        <source>Show me a turn</source>
        <translation>Покажи мені хід</translation>
    </message>
    <message>
        <source>Stop showing me</source>
        <translation>Досить показувати</translation>
    </message>
    <message>
        <source>We know how</source>
        <translation>Ми вміємо</translation>
    </message>
</context>
<context>
    <name>hangman</name>
    <message numerus="yes">
        <source>%n peg(s)</source>
        <comment>a small pin that counts one round won; a point</comment>
        <translation>
            <numerusform>%n кілочок</numerusform>
            <numerusform>%n кілочки</numerusform>
            <numerusform>%n кілочків</numerusform>
        </translation>
    </message>
    <message>
        <source>A picture</source>
        <translation>Малюнок</translation>
    </message>
    <message>
        <source>A picture of the word</source>
        <translation>Малюнок до слова</translation>
    </message>
    <message numerus="yes">
        <source>A word needs at least %n letter(s).</source>
        <translation>
            <numerusform>У слові має бути щонайменше %n буква.</numerusform>
            <numerusform>У слові має бути щонайменше %n букви.</numerusform>
            <numerusform>У слові має бути щонайменше %n букв.</numerusform>
        </translation>
    </message>
    <message>
        <source>All sorts</source>
        <translation>Усілякі</translation>
    </message>
    <message>
        <source>Always the computer</source>
        <translation>Завжди комп’ютер</translation>
    </message>
    <message>
        <source>Ask “Is that right?”</source>
        <translation>Спитати «Чи правильно?»</translation>
    </message>
    <message>
        <source>Call a letter instead</source>
        <translation>Краще назвати букву</translation>
    </message>
    <message>
        <source>Call one letter at a time.</source>
        <translation>Називай по одній букві.</translation>
    </message>
    <message>
        <source>Capital letters</source>
        <translation>Великі букви</translation>
    </message>
    <message>
        <source>Cover the letters</source>
        <comment>with dots, as for a password</comment>
        <translation>Сховати букви</translation>
    </message>
    <message>
        <source>Did {name} spell the word right?</source>
        <translation>{name} пише це слово правильно?</translation>
    </message>
    <message>
        <source>Each team needs at least one player.</source>
        <translation>У кожній команді має бути хоча б один гравець.</translation>
    </message>
    <message>
        <source>Everyone alone</source>
        <comment>each player for themselves, with no teams</comment>
        <translation>Кожен за себе</translation>
    </message>
    <message>
        <source>Everyone but {name}, look away!</source>
        <translation>Дивиться лише {name}. Решта, відверніться!</translation>
    </message>
    <message>
        <source>Everyone in turn</source>
        <translation>Усі по черзі</translation>
    </message>
    <message>
        <source>First press the green button, when nobody is looking.</source>
        <translation>Спершу натисни зелену кнопку, коли ніхто не дивиться.</translation>
    </message>
    <message>
        <source>First words</source>
        <translation>Перші слова</translation>
    </message>
    <message>
        <source>From the list</source>
        <translation>Зі списку</translation>
    </message>
    <message>
        <source>From the other side, it reads the right way round.</source>
        <translation>З іншого боку слово читається як слід.</translation>
    </message>
    <message>
        <source>Hear the word</source>
        <translation>Послухати слово</translation>
    </message>
    <message>
        <source>Hide first?</source>
        <translation>Починає?</translation>
    </message>
    <message>
        <source>Hides first</source>
        <translation>Починає</translation>
    </message>
    <message>
        <source>How hard the computer&apos;s words are</source>
        <translation>Складність слів</translation>
    </message>
    <message>
        <source>I know the word!</source>
        <translation>Я знаю слово!</translation>
    </message>
    <message>
        <source>Is that right?</source>
        <translation>Чи правильно?</translation>
    </message>
    <message>
        <source>It is written “{word}”, but an accent alone is no misspelling.</source>
        <translation>Пишеться «{word}», але сам лише знак над буквою — не помилка.</translation>
    </message>
    <message>
        <source>Keep it as it is</source>
        <translation>Залишити як є</translation>
    </message>
    <message>
        <source>Language of the words</source>
        <translation>Мова слів</translation>
    </message>
    <message>
        <source>Length of the words</source>
        <translation>Довжина слів</translation>
    </message>
    <message>
        <source>Let me change it</source>
        <translation>Я виправлю</translation>
    </message>
    <message>
        <source>Letters or pictures</source>
        <comment>how one player chooses and guesses words</comment>
        <translation>Букви чи малюнки</translation>
    </message>
    <message>
        <source>Longer words</source>
        <translation>Довші слова</translation>
    </message>
    <message>
        <source>Misspelled! {name} wins the round.</source>
        <translation>У слові помилка! Раунд виграє {name}.</translation>
    </message>
    <message>
        <source>Misspelled: a peg for {name}</source>
        <translation>Є помилка: кілочок отримує {name}</translation>
    </message>
    <message>
        <source>Mistakes until you lose</source>
        <translation>Помилок до програшу</translation>
    </message>
    <message>
        <source>Mistakes: {step} of {steps}</source>
        <translation>Помилки: {step} з {steps}</translation>
    </message>
    <message>
        <source>Nearly! The dictionary has it with other accents.</source>
        <translation>Майже! У словнику інші знаки над буквами.</translation>
    </message>
    <message>
        <source>Next round</source>
        <translation>Наступний раунд</translation>
    </message>
    <message>
        <source>No hint</source>
        <translation>Без підказки</translation>
    </message>
    <message>
        <source>No peeking, {name}!</source>
        <translation>{name}, не підглядай!</translation>
    </message>
    <message>
        <source>No, it is not {word}.</source>
        <translation>Ні, це не {word}.</translation>
    </message>
    <message>
        <source>Nobody is looking</source>
        <translation>Ніхто не дивиться</translation>
    </message>
    <message>
        <source>Pegs to win</source>
        <translation>Кілочків до перемоги</translation>
    </message>
    <message>
        <source>Pick a picture</source>
        <translation>Вибери малюнок</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Малюнок</translation>
    </message>
    <message>
        <source>Picture {number}</source>
        <translation>Малюнок {number}</translation>
    </message>
    <message>
        <source>Play it in this language: {language}</source>
        <translation>Грати цією мовою: {language}</translation>
    </message>
    <message>
        <source>Plays with letters</source>
        <translation>Грає з буквами</translation>
    </message>
    <message>
        <source>Plays with pictures</source>
        <translation>Грає з малюнками</translation>
    </message>
    <message>
        <source>Ready!</source>
        <translation>Готово!</translation>
    </message>
    <message>
        <source>Remember this word</source>
        <translation>Запам’ятати це слово</translation>
    </message>
    <message>
        <source>Show the letters</source>
        <translation>Показати букви</translation>
    </message>
    <message>
        <source>Show the suggestions</source>
        <translation>Показати варіанти</translation>
    </message>
    <message>
        <source>Small letters</source>
        <translation>Малі букви</translation>
    </message>
    <message>
        <source>Spell the whole word. A wrong word counts as one mistake.</source>
        <translation>Склади все слово. Неправильне слово — це одна помилка.</translation>
    </message>
    <message>
        <source>Spelled right: a peg for {name}</source>
        <translation>Без помилок: кілочок отримує {name}</translation>
    </message>
    <message>
        <source>Stick figure</source>
        <translation>Чоловічок</translation>
    </message>
    <message>
        <source>Suggestion {number}</source>
        <translation>Варіант {number}</translation>
    </message>
    <message>
        <source>Swing</source>
        <translation>Гойдалка</translation>
    </message>
    <message>
        <source>Team</source>
        <translation>Команда</translation>
    </message>
    <message>
        <source>Teams, or everyone alone</source>
        <translation>Командами чи ні</translation>
    </message>
    <message>
        <source>That is a rare word or a name. Did you mean one of these?</source>
        <translation>Це рідкісне слово або назва. Може, потрібне одне з цих?</translation>
    </message>
    <message>
        <source>That is a rare word or a name. Perhaps you meant: {words}</source>
        <translation>Це рідкісне слово або назва. Може, потрібне таке: {words}</translation>
    </message>
    <message>
        <source>That was the last peg!</source>
        <translation>Це був останній кілочок!</translation>
    </message>
    <message>
        <source>That&apos;s it!</source>
        <translation>Саме так!</translation>
    </message>
    <message>
        <source>The Flags</source>
        <comment>a team, whose sign is a flag</comment>
        <translation>Прапорці</translation>
    </message>
    <message>
        <source>The Stars</source>
        <comment>a team, whose sign is a star</comment>
        <translation>Зірочки</translation>
    </message>
    <message>
        <source>The computer&apos;s hint</source>
        <translation>Підказка комп’ютера</translation>
    </message>
    <message>
        <source>The computer&apos;s words</source>
        <translation>Слова комп’ютера</translation>
    </message>
    <message>
        <source>The dictionary does not know it. Is it one of these?</source>
        <translation>У словнику такого немає. Може, це одне з цих слів?</translation>
    </message>
    <message>
        <source>The dictionary does not know it. Perhaps you meant: {words}</source>
        <translation>У словнику такого немає. Може, потрібне таке: {words}</translation>
    </message>
    <message>
        <source>The dictionary does not know this word.</source>
        <translation>Цього слова немає у словнику.</translation>
    </message>
    <message>
        <source>The dictionary knows this word.</source>
        <translation>Це слово є у словнику.</translation>
    </message>
    <message numerus="yes">
        <source>The rack holds %n letter(s) at most.</source>
        <translation>
            <numerusform>На підставці вміщається лише %n буква.</numerusform>
            <numerusform>На підставці вміщаються лише %n букви.</numerusform>
            <numerusform>На підставці вміщається лише %n букв.</numerusform>
        </translation>
    </message>
    <message>
        <source>The theme, or a hint from the word list</source>
        <translation>Тема або підказка зі списку слів</translation>
    </message>
    <message numerus="yes">
        <source>The word has %n letter(s).</source>
        <translation>
            <numerusform>У слові %n буква.</numerusform>
            <numerusform>У слові %n букви.</numerusform>
            <numerusform>У слові %n букв.</numerusform>
        </translation>
    </message>
    <message>
        <source>The word was to be in this language: {language}. It is a good word in another: {other}.</source>
        <translation>Мова слова мала бути така: {language}. А це слово є в іншій мові: {other}.</translation>
    </message>
    <message>
        <source>The word&apos;s language: {language}</source>
        <translation>Мова слова: {language}</translation>
    </message>
    <message>
        <source>Theme: {theme}</source>
        <translation>Тема: {theme}</translation>
    </message>
    <message>
        <source>This computer has no spelling checker, so only the built-in vocabulary is used.</source>
        <translation>На цьому комп’ютері немає перевірки правопису, тож працює лише вбудований словник.</translation>
    </message>
    <message>
        <source>This is one of your family&apos;s own words.</source>
        <translation>Це одне зі слів твоєї родини.</translation>
    </message>
    <message>
        <source>This word is in one of your lists.</source>
        <translation>Це слово є в одному з твоїх списків.</translation>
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
        <translation>За силою комп’ютера</translation>
    </message>
    <message>
        <source>Tricky words</source>
        <translation>Хитрі слова</translation>
    </message>
    <message>
        <source>Two teams</source>
        <translation>Дві команди</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Скасувати</translation>
    </message>
    <message>
        <source>Up to 24, with spaces</source>
        <translation>До 24, із пробілами</translation>
    </message>
    <message>
        <source>Up to 8 letters</source>
        <translation>До 8 букв</translation>
    </message>
    <message>
        <source>While spelling the secret</source>
        <translation>Коли складають слово</translation>
    </message>
    <message>
        <source>Who hides the words</source>
        <translation>Хто загадує слова</translation>
    </message>
    <message>
        <source>Word {number}</source>
        <translation>Слово {number}</translation>
    </message>
    <message>
        <source>hid the word</source>
        <comment>under a player&apos;s name</comment>
        <translation>загадує</translation>
    </message>
    <message>
        <source>is guessing</source>
        <comment>under a player&apos;s name</comment>
        <translation>відгадує</translation>
    </message>
    <message>
        <source>{letter} has been called already. That costs nothing.</source>
        <translation>Букву {letter} вже називали. Це не помилка.</translation>
    </message>
    <message>
        <source>{letter} is in the word</source>
        <translation>Буква {letter} є у слові</translation>
    </message>
    <message>
        <source>{letter} is not in the word</source>
        <translation>Букви {letter} у слові немає</translation>
    </message>
    <message>
        <source>{name} and team, look away!</source>
        <translation>{name} і команда, відверніться!</translation>
    </message>
    <message>
        <source>{name} got the word!</source>
        <translation>{name} відгадує слово!</translation>
    </message>
    <message numerus="yes">
        <source>{name} has %n peg(s)</source>
        <translation>
            <numerusform>{name} має %n кілочок</numerusform>
            <numerusform>{name} має %n кілочки</numerusform>
            <numerusform>{name} має %n кілочків</numerusform>
        </translation>
    </message>
    <message>
        <source>{name} is guessing…</source>
        <translation>{name} відгадує…</translation>
    </message>
    <message>
        <source>{name} is thinking of a word…</source>
        <translation>{name} загадує слово…</translation>
    </message>
    <message>
        <source>{name} wins the round!</source>
        <translation>{name} виграє раунд!</translation>
    </message>
    <message>
        <source>{name}, look away!</source>
        <translation>{name}, відвернися!</translation>
    </message>
    <message>
        <source>{name}, pick a letter!</source>
        <translation>{name}, вибери букву!</translation>
    </message>
    <message>
        <source>{name}, pick a secret picture!</source>
        <translation>{name}, вибери таємний малюнок!</translation>
    </message>
    <message>
        <source>{name}, spell your secret word</source>
        <translation>{name}, склади таємне слово</translation>
    </message>
    <message>
        <source>{name}, what is the word?</source>
        <translation>{name}, що це за слово?</translation>
    </message>
    <message>
        <source>{word} has been tried already. That costs nothing.</source>
        <translation>Слово {word} вже називали. Це не помилка.</translation>
    </message>
</context>
<context>
    <name>hangman guide</name>
    <message>
        <source>Get the word with few mistakes, and win a peg!</source>
        <translation>Відгадай слово якомога точніше й отримай кілочок!</translation>
    </message>
    <message>
        <source>Know the whole word? Tap here.</source>
        <translation>Знаєш усе слово? Натисни тут.</translation>
    </message>
    <message>
        <source>Or pick a picture, and it is spelled for you.</source>
        <translation>Або вибери малюнок, і слово складеться саме.</translation>
    </message>
    <message>
        <source>Tap here for the next round.</source>
        <translation>Натисни тут, і почнеться наступний раунд.</translation>
    </message>
    <message>
        <source>Tap here when the others are looking away.</source>
        <translation>Натисни тут, коли інші відвернуться.</translation>
    </message>
    <message>
        <source>Tap here, and pick a secret picture.</source>
        <translation>Натисни тут і вибери таємний малюнок.</translation>
    </message>
    <message>
        <source>Tap or type a letter that may be in the word.</source>
        <translation>Натисни букву, яка може бути у слові.</translation>
    </message>
    <message>
        <source>Tap or type the letters of a secret word.</source>
        <translation>Натискай букви, щоб скласти таємне слово.</translation>
    </message>
    <message>
        <source>Then tap here to hide the word.</source>
        <translation>Потім натисни тут, щоб загадати слово.</translation>
    </message>
    <message>
        <source>What is in the picture? Tap a letter that may be in its name.</source>
        <translation>Що на малюнку? Натисни букву, яка може бути в цьому слові.</translation>
    </message>
</context>
<context>
    <name>hangman rules</name>
    <message>
        <source>A round won is a peg, and then you swap sides. If the word was misspelled, the guesser gets the peg. The first to fill every hole wins.</source>
        <translation>За виграний раунд дають кілочок, а тоді ви міняєтеся. Якщо слово загадано з помилкою, кілочок бере той, хто відгадував. Перемагає той, хто першим заповнить усі дірочки.</translation>
    </message>
    <message>
        <source>A wrong letter is a mistake</source>
        <translation>Не та буква — це помилка</translation>
    </message>
    <message>
        <source>Call a letter</source>
        <translation>Назви букву</translation>
    </message>
    <message>
        <source>Each mistake adds a part to the picture. When the picture is complete, whoever hid the word wins the round.</source>
        <translation>Кожна помилка додає частинку до малюнка. Коли малюнок готовий, раунд виграє той, хто загадав слово.</translation>
    </message>
    <message>
        <source>Get the word, all at once or letter by letter, and you win the round. A wrong word counts as one mistake.</source>
        <translation>Відгадай слово одразу або по буквах, і раунд твій. Неправильне слово — це одна помилка.</translation>
    </message>
    <message>
        <source>Hide a word</source>
        <translation>Загадай слово</translation>
    </message>
    <message>
        <source>If it is in the word, every tile with that letter turns round. Calling a letter again costs nothing.</source>
        <translation>Якщо вона є у слові, повертаються всі плитки з цією буквою. Назвати букву ще раз — не помилка.</translation>
    </message>
    <message>
        <source>Know the word? Say it!</source>
        <translation>Знаєш слово? Назви!</translation>
    </message>
    <message>
        <source>One side spells a word of {fewest} to {most} letters while the other looks away. The tiles go up back to front, so that they read the right way from the other side.</source>
        <translation>Одна сторона складає слово завдовжки від {fewest} до {most} букв, а друга відвертається. Плитки ставлять задом наперед, щоб з іншого боку слово читалося як слід.</translation>
    </message>
    <message>
        <source>PIXIE</source>
        <comment>any child&apos;s word of five tiles, whose second and fourth are the same</comment>
        <translation>САЛАТ</translation>
    </message>
    <message>
        <source>Win the pegs</source>
        <translation>Збирай кілочки</translation>
    </message>
</context>
<context>
    <name>hat guide</name>
    <message>
        <source>Each right hat wins its pixie. Whoever has most pixies wins!</source>
        <translation>Вгадаєш ковпачок — гномик твій. Перемагає той, у кого найбільше гномиків!</translation>
    </message>
    <message>
        <source>Find the pixie with that pattern, and put the hat on it.</source>
        <translation>Знайди гномика з таким візерунком і надінь на нього ковпачок.</translation>
    </message>
    <message>
        <source>Get every pixie home before the moon is up!</source>
        <translation>Відправте всіх гномиків додому, поки не зійшов місяць!</translation>
    </message>
    <message>
        <source>Is it like this pixie&apos;s pattern?</source>
        <translation>Схоже на візерунок цього гномика?</translation>
    </message>
    <message>
        <source>Not the same? Put the hats back.</source>
        <translation>Не такий? Поверни ковпачки на місце.</translation>
    </message>
    <message>
        <source>Not the same? Try one more pixie.</source>
        <translation>Не такий? Спробуй ще одного гномика.</translation>
    </message>
    <message>
        <source>Rub here to feel inside the hat.</source>
        <translation>Потри тут, щоб помацати ковпачок усередині.</translation>
    </message>
    <message>
        <source>Tap here when the others are looking away.</source>
        <translation>Натисни тут, коли інші відвернуться.</translation>
    </message>
    <message>
        <source>The hats are muddled up! Tap one to lift it.</source>
        <translation>Ковпачки переплуталися! Натисни на один, щоб підняти його.</translation>
    </message>
    <message>
        <source>The same? Put the hat on the pixie.</source>
        <translation>Такий самий? Надінь ковпачок на гномика.</translation>
    </message>
    <message>
        <source>You still feel the first hat here.</source>
        <translation>Тут ти й далі мацаєш перший ковпачок.</translation>
    </message>
</context>
<context>
    <name>hat rules</name>
    <message>
        <source>Does it fit?</source>
        <translation>Підходить?</translation>
    </message>
    <message>
        <source>Help each other, or play on your own. When a turn brings no pixie home, the moon rises a little. Get every pixie home before it is up!</source>
        <translation>Допомагайте одне одному або грайте наодинці. Якщо за хід жоден гномик не йде додому, місяць трохи піднімається. Відправте всіх додому, поки він не зійшов!</translation>
    </message>
    <message>
        <source>If it feels like the pixie&apos;s head, put it on. If you are right, you keep the hat and the pixie. If you are wrong, the hat goes back.</source>
        <translation>Якщо візерунок такий, як на голові гномика, надінь ковпачок. Вгадаєш — ковпачок і гномик твої. Не вгадаєш — ковпачок повертається на місце.</translation>
    </message>
    <message>
        <source>If not, try one more pixie</source>
        <translation>Якщо ні, спробуй ще одного</translation>
    </message>
    <message>
        <source>Lift a hat and feel it</source>
        <translation>Підніми ковпачок і помацай</translation>
    </message>
    <message>
        <source>On your turn, lift any hat. Rub the dark mat to feel what is inside. The others must not peek!</source>
        <translation>У свій хід підніми будь-який ковпачок. Потри темний килимок, щоб відчути, що всередині. Іншим підглядати не можна!</translation>
    </message>
    <message>
        <source>Playing together</source>
        <translation>Граємо разом</translation>
    </message>
    <message>
        <source>Put a second hat on the grass. If your hat fits that pixie, you keep them both, and the hat on the grass goes to the first pixie. If not, both hats go back.</source>
        <translation>Поклади другий ковпачок на траву. Якщо твій ковпачок підходить цьому гномику, забирай обох, а ковпачок із трави дістається першому гномику. Якщо ні, обидва ковпачки повертаються.</translation>
    </message>
    <message>
        <source>The easy version</source>
        <translation>Проста гра</translation>
    </message>
    <message>
        <source>The most pixies wins</source>
        <translation>Збери найбільше гномиків</translation>
    </message>
    <message>
        <source>The pixies have put on the wrong hats. Each pixie&apos;s head has its own pattern, and just one hat has the same pattern inside.</source>
        <translation>Гномики наділи чужі ковпачки. У кожного на голові свій візерунок, і лише один ковпачок має такий самий усередині.</translation>
    </message>
    <message>
        <source>The pixies stand bare and the hats lie on the grass. Feel a hat, look at the pixies, and give it to one. If you are right, you keep them both.</source>
        <translation>Гномики стоять без ковпачків, а ковпачки лежать на траві. Помацай ковпачок, поглянь на гномиків і віддай його одному з них. Вгадаєш — забирай обох.</translation>
    </message>
    <message>
        <source>Then it is the next player&apos;s turn. Remember what you have seen! The game ends when every pixie has the right hat.</source>
        <translation>Далі ходить наступний гравець. Запам’ятовуй побачене! Гра закінчується, коли кожен гномик має свій ковпачок.</translation>
    </message>
    <message>
        <source>What a muddle!</source>
        <translation>Яка плутанина!</translation>
    </message>
</context>
<context>
    <name>hats</name>
    <message numerus="yes">
        <source>%n pixie(s)</source>
        <translation>
            <numerusform>%n гномик</numerusform>
            <numerusform>%n гномики</numerusform>
            <numerusform>%n гномиків</numerusform>
        </translation>
    </message>
    <message>
        <source>Big fingertip: easier</source>
        <translation>Широкий пальчик: легше</translation>
    </message>
    <message>
        <source>Choose another pixie, and its hat comes off.</source>
        <translation>Вибери іншого гномика, і він зніме ковпачок.</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>Класична</translation>
    </message>
    <message>
        <source>Does it fit?</source>
        <translation>Підходить?</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Проста</translation>
    </message>
    <message>
        <source>Every pixie has the right hat!</source>
        <translation>Кожен гномик має свій ковпачок!</translation>
    </message>
    <message>
        <source>Everyone but {name}, look away!</source>
        <translation>Дивиться лише {name}. Решта, відверніться!</translation>
    </message>
    <message>
        <source>Feel mat</source>
        <translation>Килимок</translation>
    </message>
    <message>
        <source>Find the pixie for the hat in your hand.</source>
        <translation>Знайди гномика для ковпачка, який тримаєш.</translation>
    </message>
    <message>
        <source>Fingertip</source>
        <translation>Пальчик</translation>
    </message>
    <message>
        <source>Go first?</source>
        <translation>Починає?</translation>
    </message>
    <message>
        <source>Goes first</source>
        <translation>Починає</translation>
    </message>
    <message>
        <source>Hat {number}</source>
        <translation>Ковпачок {number}</translation>
    </message>
    <message>
        <source>If the hat fits, drag it onto this pixie.</source>
        <translation>Якщо ковпачок підходить, перетягни його на цього гномика.</translation>
    </message>
    <message>
        <source>It fits!</source>
        <translation>Підходить!</translation>
    </message>
    <message>
        <source>It fits! {name} wins the pixie.</source>
        <translation>Підходить! {name} забирає гномика.</translation>
    </message>
    <message>
        <source>It fits! {pixie} can go home.</source>
        <translation>Підходить! {pixie} може йти додому.</translation>
    </message>
    <message>
        <source>Lift a hat first.</source>
        <translation>Спершу підніми ковпачок.</translation>
    </message>
    <message>
        <source>Lift a hat to feel inside it</source>
        <translation>Підніми ковпачок і помацай усередині</translation>
    </message>
    <message>
        <source>Lift a second hat before you give up.</source>
        <translation>Перш ніж здатися, підніми другий ковпачок.</translation>
    </message>
    <message>
        <source>No, put them back</source>
        <translation>Ні, повернути їх</translation>
    </message>
    <message>
        <source>No, try another pixie</source>
        <translation>Ні, інший гномик</translation>
    </message>
    <message>
        <source>Nobody is looking</source>
        <translation>Ніхто не дивиться</translation>
    </message>
    <message>
        <source>Oh no, that is not the right hat.</source>
        <translation>Ой, це не той ковпачок.</translation>
    </message>
    <message>
        <source>Only two hats in one turn!</source>
        <translation>Лише два ковпачки за один хід!</translation>
    </message>
    <message>
        <source>Oops, take it back</source>
        <translation>Ой, повернути</translation>
    </message>
    <message>
        <source>Others: no peeking!</source>
        <translation>Не підглядайте!</translation>
    </message>
    <message>
        <source>Pixies</source>
        <translation>Гномики</translation>
    </message>
    <message>
        <source>Rub to feel inside the hat</source>
        <translation>Потри, щоб помацати ковпачок</translation>
    </message>
    <message>
        <source>Secret feeling</source>
        <translation>Мацати потай</translation>
    </message>
    <message>
        <source>Skip the story</source>
        <translation>Пропустити казку</translation>
    </message>
    <message>
        <source>That hat waits on the grass. Nobody feels it.</source>
        <translation>Цей ковпачок чекає на траві. Його не мацають.</translation>
    </message>
    <message>
        <source>The hat can only go on a bare pixie.</source>
        <translation>Надіти можна лише на гномика без ковпачка.</translation>
    </message>
    <message>
        <source>The hat on the grass</source>
        <translation>Ковпачок на траві</translation>
    </message>
    <message>
        <source>The lifted hat</source>
        <translation>Піднятий ковпачок</translation>
    </message>
    <message numerus="yes">
        <source>The moon has %n step(s) to go</source>
        <translation>
            <numerusform>Місяцю залишився %n крок</numerusform>
            <numerusform>Місяцю залишилося %n кроки</numerusform>
            <numerusform>Місяцю залишилося %n кроків</numerusform>
        </translation>
    </message>
    <message>
        <source>The moon is up. Mama Pixie sorts out the last hats.</source>
        <translation>Місяць зійшов. Решту ковпачків роздає мама гномиків.</translation>
    </message>
    <message>
        <source>The most pixies wins</source>
        <translation>Хто збере більше гномиків</translation>
    </message>
    <message>
        <source>The others look away</source>
        <translation>Інші відвертаються</translation>
    </message>
    <message>
        <source>The pattern of {pixie}</source>
        <translation>Візерунок: {pixie}</translation>
    </message>
    <message>
        <source>There is no hat to lift there.</source>
        <translation>Тут немає ковпачка.</translation>
    </message>
    <message>
        <source>This is the last pixie, so it must fit!</source>
        <translation>Це останній гномик, тож має підійти!</translation>
    </message>
    <message>
        <source>Tiny fingertip: harder</source>
        <translation>Крихітний пальчик: важче</translation>
    </message>
    <message>
        <source>Together, before the moon is up</source>
        <translation>Разом, поки не зійшов місяць</translation>
    </message>
    <message>
        <source>Usual fingertip</source>
        <translation>Звичайний пальчик</translation>
    </message>
    <message>
        <source>Version</source>
        <translation>Варіант</translation>
    </message>
    <message>
        <source>Wait until the others look away</source>
        <translation>Зачекай, поки інші відвернуться</translation>
    </message>
    <message>
        <source>Wait until the others look away.</source>
        <translation>Зачекай, поки інші відвернуться.</translation>
    </message>
    <message>
        <source>Watch which hat is tried</source>
        <translation>Стеж, який ковпачок приміряють</translation>
    </message>
    <message>
        <source>Watch which pixies are uncovered</source>
        <translation>Стеж, хто знімає ковпачок</translation>
    </message>
    <message>
        <source>Way to play</source>
        <translation>Як граємо</translation>
    </message>
    <message>
        <source>Whoosh! The hats are in a muddle. What will Mama Pixie say?</source>
        <translation>Фу-у-ух! Вітер переплутав ковпачки. Що скаже мама гномиків?</translation>
    </message>
    <message>
        <source>Whose is it?</source>
        <translation>Чий він?</translation>
    </message>
    <message>
        <source>You have already said no to that pixie.</source>
        <translation>Цьому гномику вже сказано «ні».</translation>
    </message>
    <message>
        <source>Your turn</source>
        <translation>Твій хід</translation>
    </message>
    <message>
        <source>{name} had the wrong hat.</source>
        <translation>{name} має не той ковпачок.</translation>
    </message>
    <message numerus="yes">
        <source>{name} has %n pixie(s)</source>
        <translation>
            <numerusform>{name} має %n гномика</numerusform>
            <numerusform>{name} має %n гномиків</numerusform>
            <numerusform>{name} має %n гномиків</numerusform>
        </translation>
    </message>
    <message>
        <source>{name} is choosing a hat…</source>
        <translation>{name} вибирає ковпачок…</translation>
    </message>
    <message>
        <source>{name} is feeling the hat…</source>
        <translation>{name} мацає ковпачок…</translation>
    </message>
    <message>
        <source>{name}, does it go with this one?</source>
        <translation>{name}, а цьому підходить?</translation>
    </message>
    <message>
        <source>{name}, does the hat go with this pixie?</source>
        <translation>{name}, ковпачок підходить цьому гномику?</translation>
    </message>
    <message>
        <source>{name}, lift a hat!</source>
        <translation>{name}, підніми ковпачок!</translation>
    </message>
    <message>
        <source>{name}, whose hat is this?</source>
        <translation>{name}, чий це ковпачок?</translation>
    </message>
</context>
<context>
    <name>helps</name>
    <message numerus="yes">
        <source>%n day(s) left</source>
        <translation>
            <numerusform>Ще %n день</numerusform>
            <numerusform>Ще %n дні</numerusform>
            <numerusform>Ще %n днів</numerusform>
        </translation>
    </message>
    <message>
        <source>A player or a word list that is removed waits here for 30 days.</source>
        <translation>Видалені гравці та списки слів чекають тут 30 днів.</translation>
    </message>
    <message>
        <source>Age, which sets the other helps</source>
        <translation>Вік визначає решту</translation>
    </message>
    <message>
        <source>Changes hold from the next card on.</source>
        <translation>Зміни діятимуть із наступної картки.</translation>
    </message>
    <message>
        <source>For 30 days, Settings can bring them back, with their scores.</source>
        <translation>Протягом 30 днів гравця можна повернути в налаштуваннях, разом із результатами.</translation>
    </message>
    <message>
        <source>Helps</source>
        <translation>Допомога</translation>
    </message>
    <message>
        <source>Not chosen</source>
        <translation>Не вибрано</translation>
    </message>
    <message>
        <source>The family is full. Remove someone else first.</source>
        <translation>У родині більше немає місця. Спершу видали когось іншого.</translation>
    </message>
    <message>
        <source>The voice reads aloud</source>
        <translation>Голос читає текст</translation>
    </message>
</context>
<context>
    <name>home</name>
    <message>
        <source>My brain</source>
        <translation>Мій мозок</translation>
    </message>
    <message>
        <source>Pick a game!</source>
        <translation>Вибери гру!</translation>
    </message>
    <message>
        <source>Press your own face, or pick a game!</source>
        <translation>Натисни на своє обличчя або вибери гру!</translation>
    </message>
    <message>
        <source>{fewest}–{most} players</source>
        <translation>Гравців: {fewest}–{most}</translation>
    </message>
    <message>
        <source>{name} will play with you.</source>
        <translation>З тобою гратиме {name}.</translation>
    </message>
    <message>
        <source>{name}, what shall we play?</source>
        <translation>{name}, у що пограємо?</translation>
    </message>
</context>
<context>
    <name>import</name>
    <message>
        <source>Doubtful: “{entry}”, taken as this: {reason}</source>
        <translation>Сумнівно: «{entry}», узято так: {reason}</translation>
    </message>
    <message>
        <source>Kept, though the dictionary does not know it: {word}</source>
        <translation>Залишено, хоча у словнику цього немає: {word}</translation>
    </message>
    <message>
        <source>No words were found.</source>
        <translation>Слів не знайдено.</translation>
    </message>
    <message>
        <source>Skipped “{entry}”: {reason}</source>
        <translation>Пропущено «{entry}»: {reason}</translation>
    </message>
    <message>
        <source>Some words are in {language}. For those, use --lang {code}.</source>
        <translation>Деякі слова написано іншою мовою: {language}. Для них укажи --lang {code}.</translation>
    </message>
    <message>
        <source>That JSON file is damaged or cut off.</source>
        <translation>Цей файл JSON пошкоджений або неповний.</translation>
    </message>
    <message>
        <source>That KVTML file is damaged or cut off.</source>
        <translation>Цей файл KVTML пошкоджений або неповний.</translation>
    </message>
    <message>
        <source>That PDF is a scan or a picture, and holds no text. Type its words in instead.</source>
        <translation>Цей PDF — скан або зображення, у ньому немає тексту. Введи слова вручну.</translation>
    </message>
    <message>
        <source>That PDF is too long. The limit is {most} pages.</source>
        <translation>Цей PDF задовгий. Найбільша кількість сторінок: {most}.</translation>
    </message>
    <message>
        <source>That file is damaged, cut off or locked with a password.</source>
        <translation>Цей файл пошкоджений, неповний або захищений паролем.</translation>
    </message>
    <message>
        <source>That file is packed, and holds more than {most} MB of text once it is unpacked. Copy its words, and paste them instead.</source>
        <translation>Цей файл стиснений, і після розпакування в ньому понад {most} МБ тексту. Скопіюй із нього слова та встав їх.</translation>
    </message>
    <message>
        <source>That is an old or locked Office file. Save it as docx or xlsx, with no password.</source>
        <translation>Це старий або захищений файл Office. Збережи його як docx чи xlsx, без пароля.</translation>
    </message>
    <message>
        <source>That is too big for a word list. The limit is {most} MB.</source>
        <translation>Це забагато для списку слів. Можна щонайбільше {most} МБ.</translation>
    </message>
    <message>
        <source>That kind of file cannot be read. Copy its words, and paste them instead.</source>
        <translation>Такі файли не вдається прочитати. Скопіюй із нього слова та встав їх.</translation>
    </message>
    <message>
        <source>That list is too long. The limit is {most} rows.</source>
        <translation>Цей список задовгий. Найбільша кількість рядків: {most}.</translation>
    </message>
    <message>
        <source>The file {file} cannot be read ({cause}).</source>
        <translation>Не вдається прочитати файл {file} ({cause}).</translation>
    </message>
    <message>
        <source>The file {file} cannot be written ({cause}).</source>
        <translation>Не вдається записати файл {file} ({cause}).</translation>
    </message>
    <message>
        <source>The list cannot be saved in {folder} ({cause}).</source>
        <translation>Не вдається зберегти список у {folder} ({cause}).</translation>
    </message>
    <message>
        <source>There is no column {column}. The last is {last}.</source>
        <translation>Стовпця {column} немає. Останній — {last}.</translation>
    </message>
    <message>
        <source>There is no file {file}.</source>
        <translation>Файлу {file} немає.</translation>
    </message>
    <message>
        <source>With --split, each of these is a list of its own: {names}</source>
        <translation>З --split кожен із них стане окремим списком: {names}</translation>
    </message>
    <message>
        <source>a hint</source>
        <translation>підказка</translation>
    </message>
    <message>
        <source>a hint with no word</source>
        <translation>підказка без слова</translation>
    </message>
    <message>
        <source>a label or a total</source>
        <translation>підпис або підсумок</translation>
    </message>
    <message>
        <source>a title or heading</source>
        <translation>назва або заголовок</translation>
    </message>
    <message>
        <source>a word</source>
        <translation>слово</translation>
    </message>
    <message>
        <source>in another column</source>
        <translation>в іншому стовпці</translation>
    </message>
    <message>
        <source>left out</source>
        <translation>пропущено</translation>
    </message>
    <message>
        <source>letters of another alphabet</source>
        <translation>букви іншої абетки</translation>
    </message>
    <message numerus="yes">
        <source>more than %n letter(s)</source>
        <translation>
            <numerusform>понад %n букву</numerusform>
            <numerusform>понад %n букви</numerusform>
            <numerusform>понад %n букв</numerusform>
        </translation>
    </message>
    <message>
        <source>not in the dictionary</source>
        <translation>немає у словнику</translation>
    </message>
    <message>
        <source>not only letters</source>
        <translation>не лише букви</translation>
    </message>
    <message>
        <source>only one letter</source>
        <translation>лише одна буква</translation>
    </message>
    <message>
        <source>part of a message</source>
        <translation>частина повідомлення</translation>
    </message>
    <message>
        <source>repeated</source>
        <translation>повтор</translation>
    </message>
    <message>
        <source>{file} is a folder. Choose a file.</source>
        <translation>{file} — це папка. Вибери файл.</translation>
    </message>
</context>
<context>
    <name>installer</name>
    <message>
        <source>Feel the pixies&apos; hats, slap the puzzle cards and guess the word. Children and grown-ups play together on one computer, in their own language.</source>
        <translation>Мацайте ковпачки гномиків, накривайте картки із загадками та відгадуйте слова. Діти й дорослі грають разом за одним комп’ютером, своєю мовою.</translation>
    </message>
    <message>
        <source>Pixie Parlour is open. Close it, and then try again.</source>
        <translation>Pixie Parlour відкрито. Закрийте програму та спробуйте ще раз.</translation>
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
        <translation>Велика буква</translation>
    </message>
    <message>
        <source>Hyphen</source>
        <translation>Дефіс</translation>
    </message>
    <message>
        <source>Next word</source>
        <translation>Наступне слово</translation>
    </message>
    <message>
        <source>Rub out</source>
        <translation>Стерти</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>Пробіл</translation>
    </message>
</context>
<context>
    <name>keys</name>
    <message>
        <source>All the keys work together!</source>
        <translation>Усі клавіші працюють разом!</translation>
    </message>
    <message>
        <source>Choose a letter, a number or a sign.</source>
        <translation>Вибери букву, цифру або знак.</translation>
    </message>
    <message>
        <source>Everyone hold down your key at the same time. Or tap a key to change it.</source>
        <translation>Затисніть свої клавіші всі разом. Або натисніть на клавішу, щоб змінити її.</translation>
    </message>
    <message>
        <source>Hold your key</source>
        <translation>Тримай клавішу</translation>
    </message>
    <message>
        <source>If everyone was pressing, the keyboard blocks the keys with a cross.</source>
        <translation>Якщо натискали всі, то клавіші з хрестиком блокує клавіатура.</translation>
    </message>
    <message>
        <source>Players&apos; keys</source>
        <comment>the keys with which they slap</comment>
        <translation>Клавіші гравців</translation>
    </message>
    <message>
        <source>Someone else has that key.</source>
        <translation>Ця клавіша вже зайнята.</translation>
    </message>
    <message>
        <source>Tap your key</source>
        <translation>Натисни клавішу</translation>
    </message>
    <message>
        <source>Tap your key to move, hold it to choose</source>
        <translation>Натисни — далі, тримай — вибрати</translation>
    </message>
    <message>
        <source>This gamepad is for {name}.</source>
        <translation>Цим геймпадом грає {name}.</translation>
    </message>
    <message>
        <source>Try other keys</source>
        <translation>Спробувати інші</translation>
    </message>
    <message>
        <source>{name}, press your new key, or a button on your gamepad.</source>
        <translation>{name}, натисни нову клавішу або кнопку на геймпаді.</translation>
    </message>
</context>
<context>
    <name>letters</name>
    <message>
        <source>A space or a hyphen needs a letter on each side.</source>
        <translation>Обабіч пробілу чи дефіса мають стояти букви.</translation>
    </message>
    <message>
        <source>Letters only: there are no tiles for numbers.</source>
        <translation>Лише букви: плиток із цифрами немає.</translation>
    </message>
    <message>
        <source>Letters only: there is no tile for “{sign}”.</source>
        <translation>Лише букви: плитки «{sign}» немає.</translation>
    </message>
    <message>
        <source>One word only: there is no tile for a space.</source>
        <translation>Лише одне слово: плитки для пробілу немає.</translation>
    </message>
    <message>
        <source>“{letter}” is not in this language&apos;s alphabet.</source>
        <translation>Букви «{letter}» немає в абетці цієї мови.</translation>
    </message>
</context>
<context>
    <name>lists</name>
    <message numerus="yes">
        <source>%n separate list(s)</source>
        <translation>
            <numerusform>%n окремий список</numerusform>
            <numerusform>%n окремі списки</numerusform>
            <numerusform>%n окремих списків</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n word(s)</source>
        <translation>
            <numerusform>%n слово</numerusform>
            <numerusform>%n слова</numerusform>
            <numerusform>%n слів</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n word(s) taken</source>
        <translation>
            <numerusform>Узято %n слово</numerusform>
            <numerusform>Узято %n слова</numerusform>
            <numerusform>Узято %n слів</numerusform>
        </translation>
    </message>
    <message>
        <source>A sheet to print</source>
        <translation>Аркуш для друку</translation>
    </message>
    <message>
        <source>Add a player on the home screen, and their progress will be kept.</source>
        <translation>Додай гравця на головному екрані, і його успіхи зберігатимуться.</translation>
    </message>
    <message>
        <source>Add this week&apos;s spelling words, and your child can practise them. You can also drop a file on this window.</source>
        <translation>Додай словникові слова цього тижня, і дитина зможе їх тренувати. Можна також перетягнути файл у це вікно.</translation>
    </message>
    <message>
        <source>All in one list</source>
        <translation>Усе в один список</translation>
    </message>
    <message>
        <source>Being learned</source>
        <translation>Вивчаємо</translation>
    </message>
    <message>
        <source>Change column {number}</source>
        <translation>Змінити стовпець {number}</translation>
    </message>
    <message>
        <source>Change this row</source>
        <translation>Змінити цей рядок</translation>
    </message>
    <message>
        <source>Check the words</source>
        <translation>Перевір слова</translation>
    </message>
    <message>
        <source>Close this sheet first, and then drop the file.</source>
        <translation>Спершу закрий це віконце, а тоді перетягни файл.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Видалити</translation>
    </message>
    <message>
        <source>Doubtful: {count}</source>
        <translation>Сумнівних: {count}</translation>
    </message>
    <message>
        <source>Edit the words</source>
        <translation>Змінити слова</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Експорт</translation>
    </message>
    <message>
        <source>Family words</source>
        <translation>Слова родини</translation>
    </message>
    <message>
        <source>For 30 days, Settings can bring it back.</source>
        <translation>Протягом 30 днів його можна повернути в налаштуваннях.</translation>
    </message>
    <message>
        <source>Forget “{word}”</source>
        <translation>Забути «{word}»</translation>
    </message>
    <message>
        <source>Go on with it</source>
        <translation>Продовжити</translation>
    </message>
    <message>
        <source>How it went</source>
        <translation>Успіхи</translation>
    </message>
    <message>
        <source>Known</source>
        <translation>Вивчено</translation>
    </message>
    <message>
        <source>Known: {known} of {count}. Still wrong: {missed}.</source>
        <translation>Вивчено: {known} з {count}. Ще з помилками: {missed}.</translation>
    </message>
    <message>
        <source>Leave it out</source>
        <comment>a word, of a list</comment>
        <translation>Пропустити</translation>
    </message>
    <message>
        <source>List {number}</source>
        <translation>Список {number}</translation>
    </message>
    <message>
        <source>More columns</source>
        <translation>Інші стовпці</translation>
    </message>
    <message>
        <source>Name this list</source>
        <translation>Назви цей список</translation>
    </message>
    <message>
        <source>Not practised yet</source>
        <translation>Ще не тренували</translation>
    </message>
    <message>
        <source>Not saved as a list yet</source>
        <translation>Ще не збережено як список</translation>
    </message>
    <message>
        <source>One word to a line, or with commas. A hint can follow: cat = it purrs</source>
        <translation>По слову в рядку або через кому. Можна додати підказку: кіт = він муркоче</translation>
    </message>
    <message>
        <source>Open a file</source>
        <translation>Відкрити файл</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Вставити</translation>
    </message>
    <message>
        <source>Play Hangman with these</source>
        <translation>Грати з ними в «Шибеницю»</translation>
    </message>
    <message>
        <source>Practise</source>
        <translation>Тренуватися</translation>
    </message>
    <message>
        <source>Practise the missed ones</source>
        <translation>Повторити невивчені</translation>
    </message>
    <message>
        <source>Press a word to record it.</source>
        <translation>Натисни на слово, щоб записати його.</translation>
    </message>
    <message>
        <source>Press anything to make it a word, a hint or left out.</source>
        <translation>Натисни на будь-що, щоб зробити це словом, підказкою або пропустити.</translation>
    </message>
    <message>
        <source>Reading the list: {percent} of 100</source>
        <translation>Читаю список: {percent} зі 100</translation>
    </message>
    <message>
        <source>Reading the list…</source>
        <translation>Читаю список…</translation>
    </message>
    <message>
        <source>Record the words</source>
        <translation>Озвучити слова</translation>
    </message>
    <message>
        <source>Rename or edit</source>
        <translation>Змінити назву чи слова</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Зберегти</translation>
    </message>
    <message>
        <source>Save and play</source>
        <translation>Зберегти й грати</translation>
    </message>
    <message>
        <source>Still wrong</source>
        <comment>words that the child still misspells</comment>
        <translation>Ще з помилками</translation>
    </message>
    <message>
        <source>The list could not be saved yet. Keep the app open: it will try again.</source>
        <translation>Список поки не вдалося зберегти. Не закривай програму: вона спробує ще раз.</translation>
    </message>
    <message>
        <source>The list has been saved as {file}.</source>
        <translation>Список збережено як {file}.</translation>
    </message>
    <message>
        <source>The others become their hints.</source>
        <translation>Інші стануть підказками до них.</translation>
    </message>
    <message>
        <source>The sheet has been saved as {file}.</source>
        <translation>Аркуш збережено як {file}.</translation>
    </message>
    <message>
        <source>This list will be gone for good.</source>
        <translation>Цей список зникне назавжди.</translation>
    </message>
    <message>
        <source>Type or paste</source>
        <translation>Ввести чи вставити</translation>
    </message>
    <message>
        <source>When you say that a word is spelled right, such as a pet&apos;s name, it is remembered here. Tap one to forget it.</source>
        <translation>Коли ти підтверджуєш, що слово написано правильно, наприклад кличку улюбленця, воно зберігається тут. Натисни на слово, щоб забути його.</translation>
    </message>
    <message>
        <source>Which words are to be spelled?</source>
        <translation>Які слова треба писати?</translation>
    </message>
    <message>
        <source>Word lists</source>
        <translation>Списки слів</translation>
    </message>
    <message>
        <source>Your own words go in under Word lists.</source>
        <translation>Свої слова можна додати у «Списки слів».</translation>
    </message>
    <message>
        <source>a hint for: {words}</source>
        <translation>підказка до: {words}</translation>
    </message>
    <message>
        <source>doubtful</source>
        <translation>сумнівно</translation>
    </message>
    <message>
        <source>taken as: {words}</source>
        <translation>узято як: {words}</translation>
    </message>
    <message>
        <source>{standing}. Next step: {step}</source>
        <translation>{standing}. Наступний крок: {step}</translation>
    </message>
    <message>
        <source>{standing}. Written as: {spellings}</source>
        <translation>{standing}. Написано так: {spellings}</translation>
    </message>
</context>
<context>
    <name>menus</name>
    <message>
        <source>A game is still on the table. A new one with the same players takes its place.</source>
        <translation>На столі ще є гра. Її замінить нова, з тими самими гравцями.</translation>
    </message>
    <message>
        <source>Available languages</source>
        <translation>Доступні мови</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Продовжити</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>Як грати</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>Нова гра</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Налаштування</translation>
    </message>
    <message>
        <source>Sound is off</source>
        <translation>Звук вимкнено</translation>
    </message>
    <message>
        <source>Sound is on</source>
        <translation>Звук увімкнено</translation>
    </message>
    <message>
        <source>This is for a grown-up</source>
        <translation>Це для дорослих</translation>
    </message>
</context>
<context>
    <name>mishap</name>
    <message>
        <source>Oops, the pixies dropped something! Your game is safe: press Continue.</source>
        <translation>Ой, гномики щось упустили! Твоя гра ціла: натисни «Продовжити».</translation>
    </message>
    <message>
        <source>Something in {folder} stopped the start, so the players and settings are left alone.</source>
        <translation>Щось у {folder} завадило запуску, тому гравців і налаштування залишено без змін.</translation>
    </message>
</context>
<context>
    <name>night</name>
    <message numerus="yes">
        <source>%n star(s)</source>
        <translation>
            <numerusform>%n зірка</numerusform>
            <numerusform>%n зірки</numerusform>
            <numerusform>%n зірок</numerusform>
        </translation>
    </message>
    <message>
        <source>Count the stars</source>
        <translation>Порахувати зірки</translation>
    </message>
    <message>
        <source>Game night</source>
        <translation>Вечір ігор</translation>
    </message>
    <message>
        <source>Game {number} of {count}: {game}</source>
        <translation>Гра {number} з {count}: {game}</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Ігри</translation>
    </message>
    <message>
        <source>Good night, {name}!</source>
        <translation>На добраніч, {name}!</translation>
    </message>
    <message>
        <source>How long</source>
        <translation>Як довго</translation>
    </message>
    <message>
        <source>Long: about 15 minutes a game</source>
        <translation>Довго: гра десь на 15 хвилин</translation>
    </message>
    <message>
        <source>Medium: about 10 minutes a game</source>
        <translation>Середньо: гра десь на 10 хвилин</translation>
    </message>
    <message>
        <source>Next: {game}</source>
        <translation>Далі: {game}</translation>
    </message>
    <message>
        <source>Nobody gets a star for it.</source>
        <translation>Зірок за неї ніхто не отримає.</translation>
    </message>
    <message>
        <source>None of the chosen games has room for so many players.</source>
        <translation>У жодній із вибраних ігор немає місця для стількох гравців.</translation>
    </message>
    <message>
        <source>Play every game, one after another. You get a star for playing, and one more for each player you beat. The most stars wins the night.</source>
        <translation>Зіграйте в усі ігри по черзі. Ти отримуєш зірку за участь і ще по одній за кожного, кого обіграєш. Перемагає той, у кого найбільше зірок.</translation>
    </message>
    <message>
        <source>Short: about 5 minutes a game</source>
        <translation>Коротко: гра десь на 5 хвилин</translation>
    </message>
    <message>
        <source>Skip this game</source>
        <translation>Пропустити гру</translation>
    </message>
    <message>
        <source>Someone is going to bed</source>
        <translation>Хтось іде спати</translation>
    </message>
    <message>
        <source>The stars so far</source>
        <translation>Зібрані зірки</translation>
    </message>
    <message>
        <source>They keep their stars, and the others play on.</source>
        <translation>Зірки залишаться, а інші гратимуть далі.</translation>
    </message>
    <message>
        <source>They keep their stars. This game starts again without them.</source>
        <translation>Зірки залишаться. Ця гра почнеться знову без цього гравця.</translation>
    </message>
    <message>
        <source>Who is going to bed?</source>
        <translation>Хто йде спати?</translation>
    </message>
    <message>
        <source>Youngest</source>
        <comment>a badge on the youngest player, of any gender</comment>
        <translation>Найменше років</translation>
    </message>
    <message>
        <source>Youngest?</source>
        <comment>a button: is this the youngest player?</comment>
        <translation>Найменше років?</translation>
    </message>
</context>
<context>
    <name>options</name>
    <message>
        <source>Off</source>
        <translation>Вимк.</translation>
    </message>
    <message>
        <source>On</source>
        <translation>Увімк.</translation>
    </message>
</context>
<context>
    <name>pause</name>
    <message>
        <source>A gamepad has been unplugged.</source>
        <translation>Геймпад від’єднано.</translation>
    </message>
    <message>
        <source>Leave the table</source>
        <translation>Вийти з-за столу</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Пауза</translation>
    </message>
    <message>
        <source>Play on</source>
        <translation>Грати далі</translation>
    </message>
    <message>
        <source>Your game is saved after every move.</source>
        <translation>Гра зберігається після кожного ходу.</translation>
    </message>
</context>
<context>
    <name>people</name>
    <message>
        <source>A little one who does not read yet</source>
        <translation>Малюк, який ще не читає</translation>
    </message>
    <message>
        <source>A young reader</source>
        <translation>Вчуся читати</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Додати</translation>
    </message>
    <message>
        <source>Big</source>
        <comment>an older child or a grown-up</comment>
        <translation>Старші</translation>
    </message>
    <message>
        <source>Change this player</source>
        <translation>Змінити гравця</translation>
    </message>
    <message>
        <source>How big are you?</source>
        <translation>Який у тебе вік?</translation>
    </message>
    <message>
        <source>My language</source>
        <translation>Моя мова</translation>
    </message>
    <message>
        <source>No photo</source>
        <translation>Без фото</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>Малюнки</translation>
    </message>
    <message>
        <source>Record the name</source>
        <translation>Записати ім’я</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Видалити</translation>
    </message>
    <message>
        <source>The family&apos;s language</source>
        <translation>Мова родини</translation>
    </message>
    <message>
        <source>Type your name</source>
        <translation>Напиши своє ім’я</translation>
    </message>
    <message>
        <source>Use a photo</source>
        <translation>Узяти фото</translation>
    </message>
    <message>
        <source>Who are you?</source>
        <translation>Хто ти?</translation>
    </message>
</context>
<context>
    <name>photo</name>
    <message>
        <source>Closer</source>
        <translation>Наблизити</translation>
    </message>
    <message>
        <source>Further away</source>
        <translation>Віддалити</translation>
    </message>
    <message>
        <source>Put the face in the circle</source>
        <translation>Розмісти обличчя в колі</translation>
    </message>
    <message>
        <source>The photo cannot be saved in {folder} ({cause}).</source>
        <translation>Не вдається зберегти фото в {folder} ({cause}).</translation>
    </message>
    <message>
        <source>The photo. Drag it, or move it with the arrow keys.</source>
        <translation>Фото. Перетягуй його або рухай клавішами зі стрілками.</translation>
    </message>
    <message>
        <source>{file} is not a picture that can be read. Try a JPEG or a PNG.</source>
        <translation>Не вдається прочитати {file} як зображення. Спробуй JPEG або PNG.</translation>
    </message>
    <message>
        <source>{file} is too big. The limit is {megabytes} MB, or {pixels} megapixels.</source>
        <translation>Файл {file} завеликий. Можна щонайбільше {megabytes} МБ або {pixels} Мпкс.</translation>
    </message>
</context>
<context>
    <name>picture groups</name>
    <message>
        <source>Three are animals.</source>
        <translation>Троє з них — тварини.</translation>
    </message>
    <message>
        <source>Three are big wild animals.</source>
        <translation>Троє з них — великі дикі звірі.</translation>
    </message>
    <message>
        <source>Three are birds.</source>
        <translation>Троє з них — птахи.</translation>
    </message>
    <message>
        <source>Three are bugs.</source>
        <translation>Троє з них — комашки.</translation>
    </message>
    <message>
        <source>Three are clothes.</source>
        <translation>Три з них — одяг.</translation>
    </message>
    <message>
        <source>Three are drinks.</source>
        <translation>Три з них — напої.</translation>
    </message>
    <message>
        <source>Three are fast food.</source>
        <translation>Три з них — фастфуд.</translation>
    </message>
    <message>
        <source>Three are flying machines.</source>
        <translation>Три з них — летючі машини.</translation>
    </message>
    <message>
        <source>Three are for drawing and painting.</source>
        <translation>Трьома з них малюють.</translation>
    </message>
    <message>
        <source>Three are for setting the table.</source>
        <translation>Трьома з них накривають на стіл.</translation>
    </message>
    <message>
        <source>Three are fruit.</source>
        <translation>Три з них — фрукти або ягоди.</translation>
    </message>
    <message>
        <source>Three are furniture.</source>
        <translation>Три з них — меблі.</translation>
    </message>
    <message>
        <source>Three are made of metal.</source>
        <translation>Три з них зроблені з металу.</translation>
    </message>
    <message>
        <source>Three are pets.</source>
        <translation>Троє з них — домашні улюбленці.</translation>
    </message>
    <message>
        <source>Three are places to sleep in.</source>
        <translation>У трьох із них можна спати.</translation>
    </message>
    <message>
        <source>Three are plants.</source>
        <translation>Три з них — рослини.</translation>
    </message>
    <message>
        <source>Three are sweet treats.</source>
        <translation>Три з них — солодощі.</translation>
    </message>
    <message>
        <source>Three are things to eat.</source>
        <translation>Три з них можна їсти.</translation>
    </message>
    <message>
        <source>Three are things to ride.</source>
        <translation>На трьох із них можна кататися.</translation>
    </message>
    <message>
        <source>Three are tools.</source>
        <translation>Три з них — інструменти.</translation>
    </message>
    <message>
        <source>Three are toys.</source>
        <translation>Три з них — іграшки.</translation>
    </message>
    <message>
        <source>Three are up in the sky.</source>
        <translation>Три з них видно в небі.</translation>
    </message>
    <message>
        <source>Three are vegetables.</source>
        <translation>Три з них — овочі.</translation>
    </message>
    <message>
        <source>Three belong at a birthday party.</source>
        <translation>Три з них бувають на дні народження.</translation>
    </message>
    <message>
        <source>Three belong at the beach.</source>
        <translation>Три з них бувають на пляжі.</translation>
    </message>
    <message>
        <source>Three belong in the bathroom.</source>
        <translation>Три з них є у ванній кімнаті.</translation>
    </message>
    <message>
        <source>Three belong to winter.</source>
        <translation>Три з них бувають узимку.</translation>
    </message>
    <message>
        <source>Three can fly.</source>
        <translation>Троє з них уміють літати.</translation>
    </message>
    <message>
        <source>Three come from the bakery.</source>
        <translation>Три з них печуть у пекарні.</translation>
    </message>
    <message>
        <source>Three drive on the road.</source>
        <translation>Три з них їздять дорогою.</translation>
    </message>
    <message>
        <source>Three eat plants.</source>
        <translation>Троє з них їдять рослини.</translation>
    </message>
    <message>
        <source>Three give light.</source>
        <translation>Три з них світять.</translation>
    </message>
    <message>
        <source>Three go on your feet.</source>
        <translation>Три з них носять на ногах.</translation>
    </message>
    <message>
        <source>Three grow close to the ground.</source>
        <translation>Три з них ростуть біля самої землі.</translation>
    </message>
    <message>
        <source>Three have a shell.</source>
        <translation>Троє з них мають панцир або мушлю.</translation>
    </message>
    <message>
        <source>Three have four legs.</source>
        <translation>Троє з них мають чотири ноги.</translation>
    </message>
    <message>
        <source>Three have fur.</source>
        <translation>Троє з них мають хутро.</translation>
    </message>
    <message>
        <source>Three have hooves.</source>
        <translation>Троє з них мають копита.</translation>
    </message>
    <message>
        <source>Three have wheels.</source>
        <translation>Три з них мають колеса.</translation>
    </message>
    <message>
        <source>Three hunt other animals.</source>
        <translation>Троє з них полюють на інших тварин.</translation>
    </message>
    <message>
        <source>Three lay eggs.</source>
        <translation>Троє з них відкладають яйця.</translation>
    </message>
    <message>
        <source>Three live in the sea.</source>
        <translation>Троє з них живуть у морі.</translation>
    </message>
    <message>
        <source>Three live in the woods.</source>
        <translation>Троє з них живуть у лісі.</translation>
    </message>
    <message>
        <source>Three live on a farm.</source>
        <translation>Троє з них живуть на фермі.</translation>
    </message>
    <message>
        <source>Three make music.</source>
        <translation>На трьох із них грають музику.</translation>
    </message>
    <message>
        <source>Three need electricity.</source>
        <translation>Трьом із них потрібна електрика.</translation>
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
        <translation>телевізор</translation>
    </message>
    <message>
        <source>ant</source>
        <translation>мураха</translation>
    </message>
    <message>
        <source>apple</source>
        <translation>яблуко</translation>
    </message>
    <message>
        <source>backpack</source>
        <translation>рюкзак</translation>
    </message>
    <message>
        <source>ball</source>
        <translation>м’яч</translation>
    </message>
    <message>
        <source>balloon</source>
        <translation>кулька</translation>
    </message>
    <message>
        <source>banana</source>
        <translation>банан</translation>
    </message>
    <message>
        <source>basketball</source>
        <translation>баскетбольний м’яч</translation>
    </message>
    <message>
        <source>bath</source>
        <translation>ванна</translation>
    </message>
    <message>
        <source>bear</source>
        <translation>ведмідь</translation>
    </message>
    <message>
        <source>bed</source>
        <translation>ліжко</translation>
    </message>
    <message>
        <source>bee</source>
        <translation>бджола</translation>
    </message>
    <message>
        <source>bell</source>
        <translation>дзвоник</translation>
    </message>
    <message>
        <source>bike</source>
        <translation>велосипед</translation>
    </message>
    <message>
        <source>boat</source>
        <translation>човен</translation>
    </message>
    <message>
        <source>book</source>
        <translation>книга</translation>
    </message>
    <message>
        <source>boot</source>
        <translation>чобіт</translation>
    </message>
    <message>
        <source>bowl</source>
        <translation>миска</translation>
    </message>
    <message>
        <source>bread</source>
        <translation>хліб</translation>
    </message>
    <message>
        <source>broccoli</source>
        <translation>броколі</translation>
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
        <translation>метелик</translation>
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
        <translation>свічка</translation>
    </message>
    <message>
        <source>candy</source>
        <translation>цукерка</translation>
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
        <translation>морква</translation>
    </message>
    <message>
        <source>castle</source>
        <translation>замок</translation>
    </message>
    <message>
        <source>cat</source>
        <translation>кіт</translation>
    </message>
    <message>
        <source>caterpillar</source>
        <translation>гусениця</translation>
    </message>
    <message>
        <source>chair</source>
        <translation>стілець</translation>
    </message>
    <message>
        <source>cheese</source>
        <translation>сир</translation>
    </message>
    <message>
        <source>cherries</source>
        <translation>вишні</translation>
    </message>
    <message>
        <source>chick</source>
        <translation>курча</translation>
    </message>
    <message>
        <source>chicken</source>
        <translation>курка</translation>
    </message>
    <message>
        <source>chocolate</source>
        <translation>шоколад</translation>
    </message>
    <message>
        <source>clock</source>
        <translation>годинник</translation>
    </message>
    <message>
        <source>cloud</source>
        <translation>хмара</translation>
    </message>
    <message>
        <source>coat</source>
        <translation>пальто</translation>
    </message>
    <message>
        <source>coffee</source>
        <translation>кава</translation>
    </message>
    <message>
        <source>computer</source>
        <translation>комп’ютер</translation>
    </message>
    <message>
        <source>cookie</source>
        <translation>печиво</translation>
    </message>
    <message>
        <source>corn</source>
        <translation>кукурудза</translation>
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
        <translation>воскова крейда</translation>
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
        <translation>огірок</translation>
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
        <translation>пес</translation>
    </message>
    <message>
        <source>dolphin</source>
        <translation>дельфін</translation>
    </message>
    <message>
        <source>doughnut</source>
        <translation>пончик</translation>
    </message>
    <message>
        <source>dress</source>
        <translation>сукня</translation>
    </message>
    <message>
        <source>drum</source>
        <translation>барабан</translation>
    </message>
    <message>
        <source>duck</source>
        <translation>качка</translation>
    </message>
    <message>
        <source>egg</source>
        <translation>яйце</translation>
    </message>
    <message>
        <source>elephant</source>
        <translation>слон</translation>
    </message>
    <message>
        <source>fir tree</source>
        <translation>ялинка</translation>
    </message>
    <message>
        <source>fire</source>
        <translation>вогонь</translation>
    </message>
    <message>
        <source>fire engine</source>
        <translation>пожежна машина</translation>
    </message>
    <message>
        <source>fish</source>
        <translation>риба</translation>
    </message>
    <message>
        <source>flamingo</source>
        <translation>фламінго</translation>
    </message>
    <message>
        <source>flip-flop</source>
        <translation>в’єтнамка</translation>
    </message>
    <message>
        <source>flower</source>
        <translation>квітка</translation>
    </message>
    <message>
        <source>fox</source>
        <translation>лисиця</translation>
    </message>
    <message>
        <source>fries</source>
        <translation>картопля фрі</translation>
    </message>
    <message>
        <source>frog</source>
        <translation>жаба</translation>
    </message>
    <message>
        <source>giraffe</source>
        <translation>жирафа</translation>
    </message>
    <message>
        <source>glasses</source>
        <translation>окуляри</translation>
    </message>
    <message>
        <source>gloves</source>
        <translation>рукавички</translation>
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
        <translation>гітара</translation>
    </message>
    <message>
        <source>hammer</source>
        <translation>молоток</translation>
    </message>
    <message>
        <source>hat</source>
        <translation>капелюх</translation>
    </message>
    <message>
        <source>heart</source>
        <translation>серце</translation>
    </message>
    <message>
        <source>hedgehog</source>
        <translation>їжак</translation>
    </message>
    <message>
        <source>helicopter</source>
        <translation>вертоліт</translation>
    </message>
    <message>
        <source>hippo</source>
        <translation>бегемот</translation>
    </message>
    <message>
        <source>horse</source>
        <translation>кінь</translation>
    </message>
    <message>
        <source>hot dog</source>
        <translation>хот-дог</translation>
    </message>
    <message>
        <source>house</source>
        <translation>будинок</translation>
    </message>
    <message>
        <source>ice cream</source>
        <translation>морозиво</translation>
    </message>
    <message>
        <source>jellyfish</source>
        <translation>медуза</translation>
    </message>
    <message>
        <source>juice</source>
        <translation>сік</translation>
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
        <translation>повітряний змій</translation>
    </message>
    <message>
        <source>knife and fork</source>
        <translation>ніж і виделка</translation>
    </message>
    <message>
        <source>ladybird</source>
        <translation>жук-сонечко</translation>
    </message>
    <message>
        <source>leaf</source>
        <translation>листок</translation>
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
        <translation>льодяник</translation>
    </message>
    <message>
        <source>milk</source>
        <translation>молоко</translation>
    </message>
    <message>
        <source>monkey</source>
        <translation>мавпа</translation>
    </message>
    <message>
        <source>moon</source>
        <translation>місяць</translation>
    </message>
    <message>
        <source>motorbike</source>
        <translation>мотоцикл</translation>
    </message>
    <message>
        <source>mouse</source>
        <translation>миша</translation>
    </message>
    <message>
        <source>mushroom</source>
        <translation>гриб</translation>
    </message>
    <message>
        <source>octopus</source>
        <translation>восьминіг</translation>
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
        <translation>пензлик</translation>
    </message>
    <message>
        <source>paints</source>
        <translation>фарби</translation>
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
        <translation>папуга</translation>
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
        <translation>олівець</translation>
    </message>
    <message>
        <source>penguin</source>
        <translation>пінгвін</translation>
    </message>
    <message>
        <source>phone</source>
        <translation>телефон</translation>
    </message>
    <message>
        <source>piano</source>
        <translation>піаніно</translation>
    </message>
    <message>
        <source>pig</source>
        <translation>свиня</translation>
    </message>
    <message>
        <source>pineapple</source>
        <translation>ананас</translation>
    </message>
    <message>
        <source>pizza</source>
        <translation>піца</translation>
    </message>
    <message>
        <source>plane</source>
        <translation>літак</translation>
    </message>
    <message>
        <source>potato</source>
        <translation>картопля</translation>
    </message>
    <message>
        <source>present</source>
        <translation>подарунок</translation>
    </message>
    <message>
        <source>puzzle</source>
        <translation>пазл</translation>
    </message>
    <message>
        <source>rabbit</source>
        <translation>кролик</translation>
    </message>
    <message>
        <source>rainbow</source>
        <translation>веселка</translation>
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
        <translation>троянда</translation>
    </message>
    <message>
        <source>sandwich</source>
        <translation>бутерброд</translation>
    </message>
    <message>
        <source>saw</source>
        <translation>пилка</translation>
    </message>
    <message>
        <source>scarf</source>
        <translation>шарф</translation>
    </message>
    <message>
        <source>scissors</source>
        <translation>ножиці</translation>
    </message>
    <message>
        <source>scooter</source>
        <translation>самокат</translation>
    </message>
    <message>
        <source>screwdriver</source>
        <translation>викрутка</translation>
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
        <translation>вівця</translation>
    </message>
    <message>
        <source>shell</source>
        <translation>мушля</translation>
    </message>
    <message>
        <source>ship</source>
        <translation>корабель</translation>
    </message>
    <message>
        <source>shoe</source>
        <translation>кросівка</translation>
    </message>
    <message>
        <source>snail</source>
        <translation>равлик</translation>
    </message>
    <message>
        <source>snake</source>
        <translation>змія</translation>
    </message>
    <message>
        <source>snowflake</source>
        <translation>сніжинка</translation>
    </message>
    <message>
        <source>snowman</source>
        <translation>сніговик</translation>
    </message>
    <message>
        <source>soap</source>
        <translation>мило</translation>
    </message>
    <message>
        <source>socks</source>
        <translation>шкарпетки</translation>
    </message>
    <message>
        <source>sofa</source>
        <translation>диван</translation>
    </message>
    <message>
        <source>spanner</source>
        <translation>гайковий ключ</translation>
    </message>
    <message>
        <source>spider</source>
        <translation>павук</translation>
    </message>
    <message>
        <source>spoon</source>
        <translation>ложка</translation>
    </message>
    <message>
        <source>squirrel</source>
        <translation>білка</translation>
    </message>
    <message>
        <source>star</source>
        <translation>зірка</translation>
    </message>
    <message>
        <source>strawberry</source>
        <translation>полуниця</translation>
    </message>
    <message>
        <source>sun</source>
        <translation>сонце</translation>
    </message>
    <message>
        <source>sunflower</source>
        <translation>соняшник</translation>
    </message>
    <message>
        <source>swan</source>
        <translation>лебідь</translation>
    </message>
    <message>
        <source>teapot</source>
        <translation>чайник</translation>
    </message>
    <message>
        <source>teddy</source>
        <translation>ведмедик</translation>
    </message>
    <message>
        <source>tent</source>
        <translation>намет</translation>
    </message>
    <message>
        <source>tiger</source>
        <translation>тигр</translation>
    </message>
    <message>
        <source>toilet</source>
        <translation>унітаз</translation>
    </message>
    <message>
        <source>tomato</source>
        <translation>помідор</translation>
    </message>
    <message>
        <source>toothbrush</source>
        <translation>зубна щітка</translation>
    </message>
    <message>
        <source>torch</source>
        <translation>ліхтарик</translation>
    </message>
    <message>
        <source>tractor</source>
        <translation>трактор</translation>
    </message>
    <message>
        <source>train</source>
        <translation>потяг</translation>
    </message>
    <message>
        <source>tree</source>
        <translation>дерево</translation>
    </message>
    <message>
        <source>trousers</source>
        <translation>штани</translation>
    </message>
    <message>
        <source>truck</source>
        <translation>вантажівка</translation>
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
        <translation>парасолька</translation>
    </message>
    <message>
        <source>violin</source>
        <translation>скрипка</translation>
    </message>
    <message>
        <source>watermelon</source>
        <translation>кавун</translation>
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
        <translation>Фіно</translation>
    </message>
    <message>
        <source>Kofi</source>
        <comment>a pixie&apos;s name</comment>
        <translation>Кофі</translation>
    </message>
    <message>
        <source>Lotti</source>
        <comment>a pixie&apos;s name</comment>
        <translation>Лотті</translation>
    </message>
    <message>
        <source>Luna</source>
        <comment>a pixie&apos;s name</comment>
        <translation>Луна</translation>
    </message>
    <message>
        <source>Mama Pixie</source>
        <translation>Мама гномиків</translation>
    </message>
    <message>
        <source>Milo</source>
        <comment>a pixie&apos;s name</comment>
        <translation>Міло</translation>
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
        <translation>Тіллі</translation>
    </message>
    <message>
        <source>Timo</source>
        <comment>a pixie&apos;s name</comment>
        <translation>Тімо</translation>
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
        <translation>Блискуче!</translation>
    </message>
    <message>
        <source>Hooray!</source>
        <translation>Ура!</translation>
    </message>
    <message>
        <source>That was clever!</source>
        <translation>Оце кмітливість!</translation>
    </message>
    <message>
        <source>Well done!</source>
        <translation>Молодець!</translation>
    </message>
    <message>
        <source>Wonderful!</source>
        <translation>Чудово!</translation>
    </message>
    <message>
        <source>You did it!</source>
        <translation>Тобі вдалося!</translation>
    </message>
</context>
<context>
    <name>print</name>
    <message>
        <source>A challenge card goes to whoever won the last puzzle. The others choose a touch card. Feel it for 10 seconds without looking, and name it to win a piece. If nobody won the last puzzle, shuffle the challenge card back in.</source>
        <translation>Картку виклику отримує той, хто розгадав останню загадку. Інші вибирають картку на дотик. Мацай її 10 секунд не дивлячись і назви, щоб виграти шматочок. Якщо останньої загадки ніхто не розгадав, затасуйте картку виклику назад у колоду.</translation>
    </message>
    <message>
        <source>A4 paper</source>
        <translation>Папір A4</translation>
    </message>
    <message>
        <source>Answers</source>
        <translation>Відповіді</translation>
    </message>
    <message>
        <source>Cover the card, and name everything on it.</source>
        <translation>Накрий картку й назви все, що на ній є.</translation>
    </message>
    <message>
        <source>Cut out a brain for each player, and cut it into its four pieces.</source>
        <translation>Виріжте мозок для кожного гравця й розріжте його на чотири шматочки.</translation>
    </message>
    <message>
        <source>Glue on something that feels like this.</source>
        <translation>Наклей щось таке саме на дотик.</translation>
    </message>
    <message numerus="yes">
        <source>It is there %n time(s).</source>
        <translation>
            <numerusform>Трапляється %n раз.</numerusform>
            <numerusform>Трапляється %n рази.</numerusform>
            <numerusform>Трапляється %n разів.</numerusform>
        </translation>
    </message>
    <message>
        <source>It is there twice.</source>
        <translation>Трапляється двічі.</translation>
    </message>
    <message>
        <source>Look at and feel the ten touch cards for half a minute, and put them aside. Shuffle the other cards into one pile, face down. The youngest turns the first card.</source>
        <translation>Пів хвилини роздивляйтеся й мацайте десять карток на дотик, а тоді відкладіть їх. Решту карток перетасуйте й покладіть стосом сорочкою догори. Першу картку перевертає наймолодший гравець.</translation>
    </message>
    <message>
        <source>Print a deck</source>
        <translation>Надрукувати колоду</translation>
    </message>
    <message>
        <source>The animal&apos;s string leads to it.</source>
        <translation>Сюди веде мотузка звірятка.</translation>
    </message>
    <message>
        <source>The deck has been saved as {file}.</source>
        <translation>Колоду збережено як {file}.</translation>
    </message>
    <message>
        <source>The piece above it fills the hole.</source>
        <translation>Деталь над цим малюнком закриває дірку.</translation>
    </message>
    <message>
        <source>This saves a PDF. Print it double-sided, turning on the long edge.</source>
        <translation>Буде збережено PDF. Друкуй його з обох боків, перевертаючи по довгому краю.</translation>
    </message>
    <message>
        <source>Trade two cards of one type for a piece of your brain jigsaw. You may hold four cards at most. The first to have four pieces wins.</source>
        <translation>Міняй дві картки одного виду на шматочок пазла-мозку. Тримати можна щонайбільше чотири картки. Перемагає той, хто першим збере чотири шматочки.</translation>
    </message>
    <message>
        <source>US Letter paper</source>
        <translation>Папір US Letter</translation>
    </message>
    <message>
        <source>Whoever knows the answer covers the card with their hand, says the answer, and uncovers it. Right: keep the card. Wrong: it is discarded, and you sit out the next puzzle.</source>
        <translation>Хто знає відповідь, накриває картку долонею, відповідає й відкриває її. Правильно — картка твоя. Неправильно — картка йде у відбій, а ти пропускаєш наступну загадку.</translation>
    </message>
</context>
<context>
    <name>puzzle guide</name>
    <message>
        <source>A new kind of card! This one is just an example.</source>
        <translation>Новий вид карток! Ця — лише для прикладу.</translation>
    </message>
    <message>
        <source>Got it!</source>
        <translation>Зрозуміло!</translation>
    </message>
    <message>
        <source>No more examples</source>
        <translation>Досить прикладів</translation>
    </message>
    <message>
        <source>Now tap your answer.</source>
        <translation>Тепер натисни на відповідь.</translation>
    </message>
    <message>
        <source>Press the green button to turn a card.</source>
        <translation>Натисни зелену кнопку, щоб перевернути картку.</translation>
    </message>
    <message>
        <source>Press the green button when everyone is ready.</source>
        <translation>Натисни зелену кнопку, коли всі будуть готові.</translation>
    </message>
    <message>
        <source>Rub the card. Which one is it?</source>
        <translation>Потри картку. Що на ній?</translation>
    </message>
    <message>
        <source>Rub the cards. Later you must know one by touch.</source>
        <translation>Потри картки. Потім треба буде впізнати одну на дотик.</translation>
    </message>
    <message>
        <source>The others: tap your key if it was right, or hold it if not.</source>
        <translation>Решта: натисніть свою клавішу, якщо правильно, або тримайте її, якщо ні.</translation>
    </message>
    <message>
        <source>The quicker you are, the more points you get!</source>
        <translation>Що швидше відповідаєш, то більше балів!</translation>
    </message>
    <message>
        <source>Two cards of one type make a brain piece. Four pieces win!</source>
        <translation>Дві картки одного виду — це шматочок мозку. Чотири шматочки — перемога!</translation>
    </message>
    <message>
        <source>When you know it, hit your key or your paw.</source>
        <translation>Коли знаєш відповідь, тисни свою клавішу або лапку.</translation>
    </message>
    <message>
        <source>When you know it, hold your key down and say it.</source>
        <translation>Коли знаєш відповідь, тримай свою клавішу й кажи.</translation>
    </message>
</context>
<context>
    <name>puzzle rules</name>
    <message>
        <source>A challenge card goes to whoever won the last puzzle. The others choose a touch card. Rub it for 10 seconds and name it, to win a brain piece.</source>
        <translation>Картку виклику отримує той, хто розгадав останню загадку. Інші вибирають картку на дотик. Потри її 10 секунд і назви, щоб виграти шматочок мозку.</translation>
    </message>
    <message>
        <source>Beat your best</source>
        <translation>Побий свій рекорд</translation>
    </message>
    <message>
        <source>Blue circles are your left hand and orange squares your right. The thumb is 1. Put that finger on that spot, as in a mirror, and slap the card with your other hand.</source>
        <translation>Сині кружечки — це ліва рука, а помаранчеві квадрати — права. Великий палець — це 1. Постав потрібний палець на потрібне місце, як у дзеркалі, а іншою рукою накрий картку.</translation>
    </message>
    <message>
        <source>Build your brain</source>
        <translation>Збери свій мозок</translation>
    </message>
    <message>
        <source>Follow the animal&apos;s string with your eyes. What is at the other end?</source>
        <translation>Простеж очима за мотузкою звірятка. Що на іншому кінці?</translation>
    </message>
    <message>
        <source>Hit your key or your paw. The quickest paw covers the card, and that player answers without looking again.</source>
        <translation>Тисни свою клавішу або лапку. Найшвидша лапка накриває картку, і цей гравець відповідає, більше не дивлячись.</translation>
    </message>
    <message>
        <source>If you are right, you keep the card. You can hold four at most. If you are wrong, you sit out the next puzzle.</source>
        <translation>Відповіси правильно — картка твоя. Тримати можна щонайбільше чотири. Помилишся — пропускаєш наступну загадку.</translation>
    </message>
    <message>
        <source>Just one picture is there twice. Which one?</source>
        <translation>Лише один малюнок тут є двічі. Який?</translation>
    </message>
    <message>
        <source>Just one piece fills the hole exactly. Pick the picture that is under that piece.</source>
        <translation>Лише одна деталь точно закриває дірку. Вибери малюнок під цією деталлю.</translation>
    </message>
    <message>
        <source>Know it? Slap it!</source>
        <translation>Знаєш? Накривай!</translation>
    </message>
    <message>
        <source>Look at the four things. Slap, then pick all four from memory.</source>
        <translation>Подивися на чотири малюнки. Накрий картку, а тоді вибери всі чотири з пам’яті.</translation>
    </message>
    <message>
        <source>Press your answer on the card. The cards grow with you, and each one that you solve adds colour to your brain.</source>
        <translation>Натисни на відповідь на картці. Картки ростуть разом із тобою, і кожна розгадана додає твоєму мозку барв.</translation>
    </message>
    <message>
        <source>Right or wrong?</source>
        <translation>Правильно чи ні?</translation>
    </message>
    <message>
        <source>The back of a card shows what kind of puzzle it is. When it turns over, everyone looks at once.</source>
        <translation>На звороті картки видно, яка це загадка. Коли картка перевертається, дивляться всі одразу.</translation>
    </message>
    <message>
        <source>There are ten cards. A right answer earns 10 points, and up to 10 more for a quick slap.</source>
        <translation>Усього десять карток. За правильну відповідь — 10 балів, і ще до 10 за швидкість.</translation>
    </message>
    <message>
        <source>Three things belong together. Pick the one that does not.</source>
        <translation>Три малюнки мають щось спільне. Вибери зайвий.</translation>
    </message>
    <message>
        <source>Turn a card</source>
        <translation>Переверни картку</translation>
    </message>
    <message>
        <source>Two cards of one type make a piece of your brain jigsaw. The first to have all four pieces wins.</source>
        <translation>Дві картки одного виду — це шматочок пазла-мозку. Перемагає той, хто першим збере всі чотири шматочки.</translation>
    </message>
    <message>
        <source>Which picture is there more often than any other?</source>
        <translation>Який малюнок трапляється найчастіше?</translation>
    </message>
</context>
<context>
    <name>puzzles</name>
    <message numerus="yes">
        <source>%n brain piece(s)</source>
        <translation>
            <numerusform>%n шматочок мозку</numerusform>
            <numerusform>%n шматочки мозку</numerusform>
            <numerusform>%n шматочків мозку</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n point(s)</source>
        <translation>
            <numerusform>%n бал</numerusform>
            <numerusform>%n бали</numerusform>
            <numerusform>%n балів</numerusform>
        </translation>
    </message>
    <message>
        <source>A card can be skipped after 20 seconds.</source>
        <translation>Картку можна пропустити через 20 секунд.</translation>
    </message>
    <message>
        <source>A pair! That makes a brain piece.</source>
        <translation>Пара! Це шматочок мозку.</translation>
    </message>
    <message>
        <source>A won challenge card</source>
        <translation>Виграна картка виклику</translation>
    </message>
    <message>
        <source>Answers</source>
        <translation>Відповіді</translation>
    </message>
    <message>
        <source>Ask first</source>
        <translation>Спершу питати</translation>
    </message>
    <message>
        <source>At once</source>
        <translation>Одразу</translation>
    </message>
    <message>
        <source>Be quick, before the clock runs out!</source>
        <translation>Поспішай, поки не вийшов час!</translation>
    </message>
    <message>
        <source>Big player</source>
        <translation>Старший гравець</translation>
    </message>
    <message>
        <source>Brain pieces to win</source>
        <translation>Скільки шматочків</translation>
    </message>
    <message>
        <source>Cards</source>
        <translation>Картки</translation>
    </message>
    <message>
        <source>Change the game</source>
        <translation>Налаштувати гру</translation>
    </message>
    <message>
        <source>Choose a card for {name} to feel</source>
        <translation>Виберіть картку, яку мацатиме {name}</translation>
    </message>
    <message>
        <source>Choose one of the pictures.</source>
        <translation>Вибери один із малюнків.</translation>
    </message>
    <message>
        <source>Comes by itself</source>
        <translation>З’являється сама</translation>
    </message>
    <message>
        <source>Count it as right</source>
        <comment>take the answer as right after all</comment>
        <translation>Зарахувати</translation>
    </message>
    <message>
        <source>Count it as wrong</source>
        <comment>take the answer as wrong after all</comment>
        <translation>Не зараховувати</translation>
    </message>
    <message>
        <source>Did {name} get it right?</source>
        <translation>{name} відповідає правильно?</translation>
    </message>
    <message>
        <source>Do it, and slap the card with your other hand!</source>
        <translation>Зроби так і накрий іншою рукою!</translation>
    </message>
    <message>
        <source>Does not wait</source>
        <comment>may slap as soon as the card shows</comment>
        <translation>Не чекає</translation>
    </message>
    <message>
        <source>Easy</source>
        <comment>cards</comment>
        <translation>Легкі</translation>
    </message>
    <message>
        <source>Everyone, on their own card</source>
        <translation>Усі, кожен на своїй картці</translation>
    </message>
    <message>
        <source>Expert</source>
        <comment>cards</comment>
        <translation>Експертні</translation>
    </message>
    <message>
        <source>First by 0.{hundredths} s!</source>
        <comment>use your own decimal sign</comment>
        <translation>Швидше на 0,{hundredths} с!</translation>
    </message>
    <message>
        <source>Four cards at most: give one up first.</source>
        <translation>Можна лише чотири картки: спершу віддай одну.</translation>
    </message>
    <message>
        <source>Four: a whole game</source>
        <translation>Чотири: повна гра</translation>
    </message>
    <message>
        <source>Go on</source>
        <comment>to the other players&apos; cards</comment>
        <translation>Далі</translation>
    </message>
    <message>
        <source>Goes back in</source>
        <comment>into the deck</comment>
        <translation>Вертається в колоду</translation>
    </message>
    <message>
        <source>Hands off! {name}, what was it?</source>
        <translation>Руки геть! {name}, що там було?</translation>
    </message>
    <message>
        <source>Hard</source>
        <comment>cards</comment>
        <translation>Складні</translation>
    </message>
    <message>
        <source>Head start for the others</source>
        <translation>Фора для інших</translation>
    </message>
    <message>
        <source>Hold your key and say it</source>
        <translation>Тримати й казати</translation>
    </message>
    <message>
        <source>Is {name} doing this?</source>
        <translation>{name} робить саме так?</translation>
    </message>
    <message>
        <source>It only counts straight after a puzzle that was won.</source>
        <translation>Це діє лише одразу після розгаданої загадки.</translation>
    </message>
    <message>
        <source>Know it? Hit your key!</source>
        <translation>Знаєш? Тисни свою клавішу!</translation>
    </message>
    <message>
        <source>Know it? Hold your key down!</source>
        <translation>Знаєш? Тримай свою клавішу!</translation>
    </message>
    <message>
        <source>Like a mirror</source>
        <translation>Як у дзеркалі</translation>
    </message>
    <message>
        <source>Little one</source>
        <translation>Малюк</translation>
    </message>
    <message>
        <source>Little one: no clock</source>
        <translation>Малюк: без таймера</translation>
    </message>
    <message>
        <source>Look at the ten touch cards, and rub them!</source>
        <translation>Роздивіться десять карток на дотик і потріть їх!</translation>
    </message>
    <message>
        <source>Look at your own card. Know it? Hit your key!</source>
        <translation>Дивися на свою картку. Знаєш? Тисни клавішу!</translation>
    </message>
    <message>
        <source>Medium</source>
        <comment>cards</comment>
        <translation>Середні</translation>
    </message>
    <message>
        <source>More time</source>
        <translation>Більше часу</translation>
    </message>
    <message>
        <source>Next: {kind}</source>
        <translation>Далі: {kind}</translation>
    </message>
    <message>
        <source>Not quite!</source>
        <translation>Не зовсім!</translation>
    </message>
    <message>
        <source>Not quite, but nothing is lost.</source>
        <translation>Не зовсім, але ти нічого не втрачаєш.</translation>
    </message>
    <message>
        <source>Only two cards of one type make a brain piece.</source>
        <translation>Шматочок мозку дають лише за дві картки одного виду.</translation>
    </message>
    <message>
        <source>Out of time!</source>
        <translation>Час вийшов!</translation>
    </message>
    <message>
        <source>Own cards</source>
        <translation>Свої картки</translation>
    </message>
    <message>
        <source>Press it on the card!</source>
        <translation>Натисни це на картці!</translation>
    </message>
    <message>
        <source>Ready? Press the card!</source>
        <translation>Почнемо? Натисни на картку!</translation>
    </message>
    <message>
        <source>Right</source>
        <comment>the answer was</comment>
        <translation>Правильно</translation>
    </message>
    <message>
        <source>Right! {name} wins a brain piece.</source>
        <translation>Правильно! {name} отримує шматочок мозку.</translation>
    </message>
    <message>
        <source>Right, {name}!</source>
        <translation>Правильно, {name}!</translation>
    </message>
    <message>
        <source>Sitting out</source>
        <translation>Пропускає</translation>
    </message>
    <message>
        <source>Sitting out means no slapping this time.</source>
        <translation>Хто пропускає, той цього разу не накриває.</translation>
    </message>
    <message>
        <source>Skip this one</source>
        <translation>Пропустити</translation>
    </message>
    <message>
        <source>Someone else was quicker.</source>
        <translation>Хтось тебе випередив.</translation>
    </message>
    <message>
        <source>Start!</source>
        <translation>Почали!</translation>
    </message>
    <message>
        <source>Stays out</source>
        <comment>of the deck</comment>
        <translation>Виходить із гри</translation>
    </message>
    <message>
        <source>Tap a picture</source>
        <translation>Натиснути на малюнок</translation>
    </message>
    <message>
        <source>That one was too tricky.</source>
        <translation>Ця загадка була надто хитра.</translation>
    </message>
    <message>
        <source>The answer: {thing}</source>
        <translation>Відповідь: {thing}</translation>
    </message>
    <message>
        <source>The clock starts when you press it.</source>
        <translation>Час піде, щойно натиснеш.</translation>
    </message>
    <message>
        <source>The discards come next</source>
        <translation>Далі підуть картки з відбою</translation>
    </message>
    <message>
        <source>The next card</source>
        <translation>Наступна картка</translation>
    </message>
    <message>
        <source>The others choose a touch card.</source>
        <translation>Інші вибирають картку на дотик.</translation>
    </message>
    <message>
        <source>The others choose the touch card.</source>
        <translation>Картку на дотик вибирають інші.</translation>
    </message>
    <message>
        <source>The others say whether it was right.</source>
        <translation>Інші кажуть, чи це правильно.</translation>
    </message>
    <message>
        <source>The quickest</source>
        <translation>Хто найшвидший</translation>
    </message>
    <message>
        <source>The touch card</source>
        <translation>Картка на дотик</translation>
    </message>
    <message>
        <source>The usual cards</source>
        <translation>Звичайні картки</translation>
    </message>
    <message>
        <source>The youngest player turns the first card.</source>
        <translation>Першу картку перевертає наймолодший гравець.</translation>
    </message>
    <message>
        <source>The youngest starts.</source>
        <translation>Починає наймолодший гравець.</translation>
    </message>
    <message>
        <source>Then let go of your key.</source>
        <translation>Потім відпусти клавішу.</translation>
    </message>
    <message>
        <source>This challenge card goes back in.</source>
        <translation>Ця картка виклику вертається в колоду.</translation>
    </message>
    <message>
        <source>Three</source>
        <translation>Три</translation>
    </message>
    <message>
        <source>Time is up. Is everyone ready?</source>
        <translation>Час вийшов. Усі готові?</translation>
    </message>
    <message>
        <source>Too close to tell, so luck decides!</source>
        <translation>Майже одночасно, тож вирішує жереб!</translation>
    </message>
    <message>
        <source>Too early! That key is locked for a moment.</source>
        <translation>Зарано! Ця клавіша на мить заблокована.</translation>
    </message>
    <message>
        <source>Trade</source>
        <translation>Обміняти</translation>
    </message>
    <message>
        <source>Trading pairs</source>
        <translation>Обмін пар</translation>
    </message>
    <message>
        <source>Turn a card</source>
        <translation>Перевернути картку</translation>
    </message>
    <message>
        <source>Two cards of one type make a brain piece.</source>
        <translation>Дві картки одного виду — це шматочок мозку.</translation>
    </message>
    <message>
        <source>Two: a short game</source>
        <translation>Два: коротка гра</translation>
    </message>
    <message>
        <source>Types</source>
        <translation>Види</translation>
    </message>
    <message>
        <source>Uncover it</source>
        <translation>Відкрити</translation>
    </message>
    <message>
        <source>Wait for it…</source>
        <translation>Увага…</translation>
    </message>
    <message numerus="yes">
        <source>Waits %n second(s)</source>
        <translation>
            <numerusform>Чекає %n секунду</numerusform>
            <numerusform>Чекає %n секунди</numerusform>
            <numerusform>Чекає %n секунд</numerusform>
        </translation>
    </message>
    <message>
        <source>Waits when ahead</source>
        <translation>Чекає, коли попереду</translation>
    </message>
    <message>
        <source>We turn it</source>
        <translation>Перевертаємо самі</translation>
    </message>
    <message>
        <source>Where does that finger go? Tap the spot.</source>
        <translation>Куди поставити цей палець? Натисни на це місце.</translation>
    </message>
    <message>
        <source>Who answers</source>
        <translation>Хто відповідає</translation>
    </message>
    <message>
        <source>Wrong</source>
        <comment>the answer was</comment>
        <translation>Неправильно</translation>
    </message>
    <message>
        <source>You have had your card. Now the others try theirs.</source>
        <translation>Твою картку зіграно. Тепер інші пробують свої.</translation>
    </message>
    <message>
        <source>Youngest</source>
        <comment>a badge on the youngest player, of any gender</comment>
        <translation>Найменше років</translation>
    </message>
    <message>
        <source>Youngest?</source>
        <comment>a button: is this the youngest player?</comment>
        <translation>Найменше років?</translation>
    </message>
    <message>
        <source>{name} chose: {things}</source>
        <translation>{name} вибирає: {things}</translation>
    </message>
    <message numerus="yes">
        <source>{name} has %n brain piece(s)</source>
        <translation>
            <numerusform>{name} має %n шматочок мозку</numerusform>
            <numerusform>{name} має %n шматочки мозку</numerusform>
            <numerusform>{name} має %n шматочків мозку</numerusform>
        </translation>
    </message>
    <message>
        <source>{name} has five cards, and gives one up.</source>
        <translation>{name} має п’ять карток і віддає одну.</translation>
    </message>
    <message>
        <source>{name} is feeling the card…</source>
        <translation>{name} мацає картку…</translation>
    </message>
    <message>
        <source>{name} sits out the next puzzle.</source>
        <translation>{name} пропускає наступну загадку.</translation>
    </message>
    <message>
        <source>{name} was first!</source>
        <translation>{name} встигає раніше за всіх!</translation>
    </message>
    <message>
        <source>{name}, five cards! Give one up.</source>
        <translation>{name}, у тебе п’ять карток! Віддай одну.</translation>
    </message>
    <message>
        <source>{name}, keep your finger there!</source>
        <translation>{name}, не забирай пальця!</translation>
    </message>
    <message>
        <source>{name}, look away!</source>
        <translation>{name}, відвернися!</translation>
    </message>
    <message>
        <source>{name}, rub the dark card!</source>
        <translation>{name}, потри темну картку!</translation>
    </message>
    <message>
        <source>{name}, say the answer out loud!</source>
        <translation>{name}, скажи відповідь уголос!</translation>
    </message>
    <message>
        <source>{name}, turn the first card!</source>
        <translation>{name}, переверни першу картку!</translation>
    </message>
    <message>
        <source>{name}, what is it?</source>
        <translation>{name}, що це?</translation>
    </message>
    <message>
        <source>{name}, which finger, and where?</source>
        <translation>{name}, який палець і куди?</translation>
    </message>
    <message>
        <source>{name}, which five?</source>
        <translation>{name}, які п’ять?</translation>
    </message>
    <message>
        <source>{name}, which four?</source>
        <translation>{name}, які чотири?</translation>
    </message>
    <message>
        <source>{name}, which one?</source>
        <translation>{name}, що вибираєш?</translation>
    </message>
    <message>
        <source>{name}, which six?</source>
        <translation>{name}, які шість?</translation>
    </message>
    <message>
        <source>{name}, your lock gives the others a head start.</source>
        <translation>{name}, твій замочок дає іншим фору.</translation>
    </message>
</context>
<context>
    <name>recording</name>
    <message>
        <source>Erase</source>
        <translation>Стерти</translation>
    </message>
    <message>
        <source>Keep it, or press the red button to record it again.</source>
        <translation>Залиш так або натисни червону кнопку, щоб записати ще раз.</translation>
    </message>
    <message>
        <source>Listen</source>
        <translation>Послухати</translation>
    </message>
    <message>
        <source>No microphone was found. Plug one in, or let the app use it, and try again.</source>
        <translation>Мікрофона не знайдено. Під’єднай його або дозволь програмі ним користуватися та спробуй ще раз.</translation>
    </message>
    <message>
        <source>Nothing was heard. Check that a microphone is on, and try again.</source>
        <translation>Нічого не чути. Перевір, чи ввімкнено мікрофон, і спробуй ще раз.</translation>
    </message>
    <message>
        <source>Press the red button, and say it.</source>
        <translation>Натисни червону кнопку й говори.</translation>
    </message>
    <message>
        <source>Record</source>
        <translation>Записати</translation>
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
            <numerusform>Разом перемагає %n гравець!</numerusform>
            <numerusform>Разом перемагають %n гравці!</numerusform>
            <numerusform>Разом перемагають %n гравців!</numerusform>
        </translation>
    </message>
    <message>
        <source>A new best, {name}!</source>
        <translation>{name}, це новий рекорд!</translation>
    </message>
    <message>
        <source>A tie! You all share first place.</source>
        <translation>Нічия! Ви всі на першому місці.</translation>
    </message>
    <message>
        <source>Change players</source>
        <translation>Змінити гравців</translation>
    </message>
    <message>
        <source>Keep practising, {name}!</source>
        <translation>{name}, тренуйся далі!</translation>
    </message>
    <message>
        <source>New in your village: {things}</source>
        <translation>Нове у твоєму селі: {things}</translation>
    </message>
    <message>
        <source>Place {place}: {name}</source>
        <translation>Місце {place}: {name}</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Зіграти ще</translation>
    </message>
    <message>
        <source>Press the green button to play again, or the house to go home.</source>
        <translation>Натисни зелену кнопку, щоб зіграти ще, або будиночок, щоб піти додому.</translation>
    </message>
    <message>
        <source>Your best so far is {score}.</source>
        <translation>Твій рекорд: {score}.</translation>
    </message>
    <message>
        <source>{name} wins!</source>
        <translation>Перемагає {name}!</translation>
    </message>
    <message>
        <source>{one} and {other} win together!</source>
        <translation>{one} і {other} перемагають разом!</translation>
    </message>
</context>
<context>
    <name>rules</name>
    <message>
        <source>It is someone else&apos;s turn.</source>
        <translation>Зараз не твій хід.</translation>
    </message>
    <message>
        <source>That cannot be done just now.</source>
        <translation>Зараз цього зробити не можна.</translation>
    </message>
</context>
<context>
    <name>scores</name>
    <message numerus="yes">
        <source>%n game(s)</source>
        <translation>
            <numerusform>%n гра</numerusform>
            <numerusform>%n гри</numerusform>
            <numerusform>%n ігор</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n win(s)</source>
        <translation>
            <numerusform>%n перемога</numerusform>
            <numerusform>%n перемоги</numerusform>
            <numerusform>%n перемог</numerusform>
        </translation>
    </message>
    <message>
        <source>Best: {score}</source>
        <translation>Рекорд: {score}</translation>
    </message>
    <message>
        <source>Play a game, and your cups will stand here.</source>
        <translation>Зіграй у гру, і тут стоятимуть твої кубки.</translation>
    </message>
    <message>
        <source>Scoreboard</source>
        <translation>Результати</translation>
    </message>
</context>
<context>
    <name>screen reader</name>
    <message numerus="yes">
        <source>%n step(s) left</source>
        <translation>
            <numerusform>Залишився %n крок</numerusform>
            <numerusform>Залишилося %n кроки</numerusform>
            <numerusform>Залишилося %n кроків</numerusform>
        </translation>
    </message>
    <message>
        <source>Press the feel mat, and then a pattern, to hear if they sound alike.</source>
        <translation>Натисни на килимок, а тоді на візерунок, і послухай, чи однаково вони звучать.</translation>
    </message>
    <message>
        <source>blank</source>
        <comment>a letter that is still hidden</comment>
        <translation>порожньо</translation>
    </message>
</context>
<context>
    <name>settings</name>
    <message>
        <source>Ask for a grown-up</source>
        <translation>Кликати дорослого</translation>
    </message>
    <message>
        <source>Bring back</source>
        <comment>restore a removed player or list</comment>
        <translation>Повернути</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>На весь екран</translation>
    </message>
    <message>
        <source>Larger text</source>
        <translation>Більший текст</translation>
    </message>
    <message>
        <source>Less motion</source>
        <translation>Менше руху</translation>
    </message>
    <message>
        <source>Longer clocks</source>
        <translation>Більше часу</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Вийти</translation>
    </message>
    <message>
        <source>Read aloud</source>
        <translation>Читати вголос</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>Звук</translation>
    </message>
    <message>
        <source>Volume {level} of {most}</source>
        <translation>Гучність {level} з {most}</translation>
    </message>
</context>
<context>
    <name>setup</name>
    <message>
        <source>Easy computer</source>
        <translation>Слабкий комп’ютер</translation>
    </message>
    <message>
        <source>Every seat is taken. Press a face to free its seat.</source>
        <translation>Усі місця зайняті. Натисни на обличчя, щоб звільнити місце.</translation>
    </message>
    <message>
        <source>Everyone with a tick is playing. Press a face to change that, or the green button to start.</source>
        <translation>Грають усі, хто з галочкою. Натисни на обличчя, щоб це змінити, або зелену кнопку, щоб почати.</translation>
    </message>
    <message>
        <source>For grown-ups</source>
        <translation>Для дорослих</translation>
    </message>
    <message>
        <source>Guest</source>
        <translation>Гість</translation>
    </message>
    <message>
        <source>Hard computer</source>
        <translation>Сильний комп’ютер</translation>
    </message>
    <message>
        <source>Medium computer</source>
        <translation>Середній комп’ютер</translation>
    </message>
    <message>
        <source>More options</source>
        <translation>Більше опцій</translation>
    </message>
    <message>
        <source>New player</source>
        <translation>Новий гравець</translation>
    </message>
    <message>
        <source>Play!</source>
        <translation>Грати!</translation>
    </message>
    <message>
        <source>Take {name} out of this game</source>
        <translation>Прибрати з гри: {name}</translation>
    </message>
    <message>
        <source>There is no computer player “{level}”. Choose from: {known}.</source>
        <translation>Комп’ютерного гравця «{level}» немає. Вибери з таких: {known}.</translation>
    </message>
    <message>
        <source>Who else is playing?</source>
        <translation>Хто ще грає?</translation>
    </message>
    <message>
        <source>Who is playing?</source>
        <translation>Хто грає?</translation>
    </message>
    <message>
        <source>{game} has no computer players.</source>
        <translation>У грі «{game}» немає комп’ютерних гравців.</translation>
    </message>
    <message>
        <source>{game} is for {fewest} to {most} players.</source>
        <translation>Гра «{game}» — для компанії від {fewest} до {most} гравців.</translation>
    </message>
    <message>
        <source>{name} is not playing</source>
        <translation>{name} не грає</translation>
    </message>
    <message>
        <source>{name} is playing</source>
        <translation>{name} грає</translation>
    </message>
</context>
<context>
    <name>sound</name>
    <message>
        <source>Nothing can be read aloud, because this computer has no voice.</source>
        <translation>Читати вголос не вийде, бо на цьому комп’ютері немає голосу.</translation>
    </message>
    <message>
        <source>The app&apos;s own voice is speaking. It is synthetic.</source>
        <translation>Говорить власний голос програми. Він синтезований.</translation>
    </message>
    <message>
        <source>The computer&apos;s voice is speaking.</source>
        <translation>Говорить голос комп’ютера.</translation>
    </message>
    <message>
        <source>The voice of espeak-ng is speaking.</source>
        <translation>Говорить голос espeak-ng.</translation>
    </message>
    <message>
        <source>There is no sound, because no speakers or headphones were found.</source>
        <translation>Звуку немає, бо не знайдено ні динаміків, ні навушників.</translation>
    </message>
    <message>
        <source>There is no sound, because this computer lacks a sound library.</source>
        <translation>Звуку немає, бо на цьому комп’ютері бракує звукової бібліотеки.</translation>
    </message>
    <message>
        <source>This computer has no voice for this language.</source>
        <translation>На цьому комп’ютері немає голосу для цієї мови.</translation>
    </message>
    <message>
        <source>{trouble} Add one in the computer&apos;s speech settings, or install espeak-ng.</source>
        <translation>{trouble} Додай його в налаштуваннях мовлення на комп’ютері або встанови espeak-ng.</translation>
    </message>
</context>
<context>
    <name>spelling</name>
    <message numerus="yes">
        <source>%n word(s) right</source>
        <translation>
            <numerusform>%n слово правильно</numerusform>
            <numerusform>%n слова правильно</numerusform>
            <numerusform>%n слів правильно</numerusform>
        </translation>
    </message>
    <message>
        <source>A word that you miss comes back, until you know it.</source>
        <translation>Слово з помилкою повертатиметься, доки ти його не вивчиш.</translation>
    </message>
    <message>
        <source>Check it</source>
        <translation>Перевірити</translation>
    </message>
    <message>
        <source>Cover it</source>
        <translation>Закрити</translation>
    </message>
    <message>
        <source>First guess each word. Next time, look at it, cover it and write it. Then hear it and spell it. A word that you miss comes back.</source>
        <translation>Спершу відгадай кожне слово. Наступного разу подивися на нього, закрий і напиши. Потім напиши його на слух. Слово з помилкою повернеться.</translation>
    </message>
    <message>
        <source>Hangman with help</source>
        <translation>«Шибениця» з підказками</translation>
    </message>
    <message>
        <source>Hear it and spell it</source>
        <translation>Послухай і напиши</translation>
    </message>
    <message>
        <source>Here is the word. Have a good look.</source>
        <translation>Ось це слово. Добре його роздивися.</translation>
    </message>
    <message>
        <source>How to practise</source>
        <translation>Як тренуватися</translation>
    </message>
    <message>
        <source>Listen, and write the word.</source>
        <translation>Послухай і напиши слово.</translation>
    </message>
    <message>
        <source>Look at the word. Then cover it.</source>
        <translation>Подивися на слово. Потім закрий його.</translation>
    </message>
    <message>
        <source>Look, cover, write</source>
        <translation>Подивися, закрий, напиши</translation>
    </message>
    <message>
        <source>My spellings</source>
        <translation>Мої слова</translation>
    </message>
    <message>
        <source>Nearly! Look at the capital letters.</source>
        <translation>Майже! Поглянь на великі букви.</translation>
    </message>
    <message>
        <source>Not quite. Look at the marked letters.</source>
        <translation>Не зовсім. Поглянь на позначені букви.</translation>
    </message>
    <message>
        <source>Now write the word.</source>
        <translation>Тепер напиши слово.</translation>
    </message>
    <message>
        <source>Show me the word</source>
        <translation>Покажи слово</translation>
    </message>
    <message>
        <source>Steps that grow with the child</source>
        <translation>Кроки, що ростуть разом із дитиною</translation>
    </message>
    <message>
        <source>That was the last word!</source>
        <translation>Це було останнє слово!</translation>
    </message>
    <message>
        <source>This one again</source>
        <translation>Це слово ще раз</translation>
    </message>
    <message>
        <source>Which letters are in the word?</source>
        <translation>Які букви є у слові?</translation>
    </message>
    <message>
        <source>Word {number} of {count}</source>
        <translation>Слово {number} з {count}</translation>
    </message>
    <message>
        <source>Words</source>
        <translation>Слова</translation>
    </message>
    <message>
        <source>Write the word first.</source>
        <translation>Спершу напиши слово.</translation>
    </message>
    <message>
        <source>Yes, that is how it is spelled!</source>
        <translation>Так, саме так воно й пишеться!</translation>
    </message>
</context>
<context>
    <name>storage</name>
    <message>
        <source>Everything is saved now.</source>
        <translation>Тепер усе збережено.</translation>
    </message>
    <message>
        <source>Not saved yet: {things} ({cause}).</source>
        <translation>Ще не збережено: {things} ({cause}).</translation>
    </message>
    <message>
        <source>Nothing can be saved in {folder} ({cause}). You can play on.</source>
        <translation>У {folder} нічого не вдається зберегти ({cause}). Можна грати далі.</translation>
    </message>
    <message>
        <source>Quit without saving?</source>
        <translation>Вийти без збереження?</translation>
    </message>
    <message>
        <source>Quit, and lose it</source>
        <translation>Вийти й утратити</translation>
    </message>
    <message>
        <source>Stay, and keep trying</source>
        <translation>Лишитися й пробувати</translation>
    </message>
    <message>
        <source>The file {file} cannot be read ({cause}), so it is left alone.</source>
        <translation>Файл {file} не вдається прочитати ({cause}), тому його залишено без змін.</translation>
    </message>
    <message>
        <source>The file {file} is from a newer Pixie Parlour, so it is left alone.</source>
        <translation>Файл {file} — з новішої версії Pixie Parlour, тому його залишено без змін.</translation>
    </message>
    <message>
        <source>The file {file} was damaged, so its last good copy was opened.</source>
        <translation>Файл {file} було пошкоджено, тому відкрито його останню цілу копію.</translation>
    </message>
    <message>
        <source>The file {file} was damaged. It has been set aside in {folder}.</source>
        <translation>Файл {file} було пошкоджено. Його відкладено в {folder}.</translation>
    </message>
    <message>
        <source>players and scores</source>
        <comment>in a list of what is not saved</comment>
        <translation>гравці та результати</translation>
    </message>
    <message>
        <source>recordings</source>
        <comment>in a list of what is not saved</comment>
        <translation>записи</translation>
    </message>
    <message>
        <source>settings</source>
        <comment>in a list of what is not saved</comment>
        <translation>налаштування</translation>
    </message>
    <message>
        <source>spelling practice</source>
        <comment>in a list of what is not saved</comment>
        <translation>тренування правопису</translation>
    </message>
    <message>
        <source>the computer does not allow it</source>
        <comment>a cause, in brackets</comment>
        <translation>комп’ютер цього не дозволяє</translation>
    </message>
    <message>
        <source>the disk is full</source>
        <comment>a cause, in brackets</comment>
        <translation>диск заповнений</translation>
    </message>
    <message>
        <source>the file cannot be read</source>
        <comment>a cause, in brackets</comment>
        <translation>файл не вдається прочитати</translation>
    </message>
    <message>
        <source>the file is from a newer Pixie Parlour</source>
        <comment>a cause, in brackets</comment>
        <translation>файл із новішої версії Pixie Parlour</translation>
    </message>
    <message>
        <source>the game</source>
        <comment>in a list of what is not saved</comment>
        <translation>гра</translation>
    </message>
    <message>
        <source>word lists</source>
        <comment>in a list of what is not saved</comment>
        <translation>списки слів</translation>
    </message>
</context>
<context>
    <name>themes</name>
    <message>
        <source>Animals</source>
        <translation>Тварини</translation>
    </message>
    <message>
        <source>At home</source>
        <translation>Удома</translation>
    </message>
    <message>
        <source>Describing words</source>
        <translation>Слова-ознаки</translation>
    </message>
    <message>
        <source>Doing words</source>
        <translation>Слова-дії</translation>
    </message>
    <message>
        <source>Food and drink</source>
        <translation>Їжа та напої</translation>
    </message>
    <message>
        <source>Nature</source>
        <translation>Природа</translation>
    </message>
    <message>
        <source>People and bodies</source>
        <translation>Люди й тіло</translation>
    </message>
    <message>
        <source>Places and travel</source>
        <translation>Місця й подорожі</translation>
    </message>
    <message>
        <source>Play and music</source>
        <translation>Ігри та музика</translation>
    </message>
    <message>
        <source>School</source>
        <translation>Школа</translation>
    </message>
    <message>
        <source>Things to wear</source>
        <translation>Одяг і взуття</translation>
    </message>
</context>
<context>
    <name>touch cards</name>
    <message>
        <source>candy</source>
        <translation>цукерка</translation>
    </message>
    <message>
        <source>cow</source>
        <translation>корова</translation>
    </message>
    <message>
        <source>footprint</source>
        <translation>слід</translation>
    </message>
    <message>
        <source>sand</source>
        <translation>пісок</translation>
    </message>
    <message>
        <source>sea</source>
        <translation>море</translation>
    </message>
    <message>
        <source>snake</source>
        <translation>змія</translation>
    </message>
    <message>
        <source>strawberry</source>
        <translation>полуниця</translation>
    </message>
    <message>
        <source>tennis ball</source>
        <translation>тенісний м’яч</translation>
    </message>
    <message>
        <source>towel</source>
        <translation>рушник</translation>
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
        <translation>Хатка-жолудь</translation>
    </message>
    <message>
        <source>Apple tree</source>
        <translation>Яблуня</translation>
    </message>
    <message>
        <source>Bakery</source>
        <translation>Пекарня</translation>
    </message>
    <message>
        <source>Bee</source>
        <translation>Бджілка</translation>
    </message>
    <message>
        <source>Bluebells</source>
        <translation>Дзвіночки</translation>
    </message>
    <message>
        <source>Boot house</source>
        <translation>Хатка-чобіт</translation>
    </message>
    <message>
        <source>Butterfly</source>
        <translation>Метелик</translation>
    </message>
    <message>
        <source>Campfire</source>
        <translation>Багаття</translation>
    </message>
    <message>
        <source>Carrots</source>
        <translation>Морква</translation>
    </message>
    <message>
        <source>Cart</source>
        <translation>Віз</translation>
    </message>
    <message>
        <source>Castle</source>
        <translation>Замок</translation>
    </message>
    <message>
        <source>Cat</source>
        <translation>Котик</translation>
    </message>
    <message>
        <source>Cherry tree</source>
        <translation>Вишня</translation>
    </message>
    <message>
        <source>Cloud</source>
        <translation>Хмаринка</translation>
    </message>
    <message>
        <source>Dandelion</source>
        <translation>Кульбаба</translation>
    </message>
    <message>
        <source>Deer</source>
        <translation>Олень</translation>
    </message>
    <message>
        <source>Dog</source>
        <translation>Песик</translation>
    </message>
    <message>
        <source>Duck</source>
        <translation>Качка</translation>
    </message>
    <message>
        <source>Fir tree</source>
        <translation>Ялинка</translation>
    </message>
    <message>
        <source>Fountain</source>
        <translation>Фонтан</translation>
    </message>
    <message>
        <source>Hat tree</source>
        <translation>Дерево з ковпачками</translation>
    </message>
    <message>
        <source>Hedgehog</source>
        <translation>Їжачок</translation>
    </message>
    <message>
        <source>Hen</source>
        <translation>Курочка</translation>
    </message>
    <message>
        <source>Hot-air balloon</source>
        <translation>Повітряна куля</translation>
    </message>
    <message>
        <source>Jigsaw tower</source>
        <translation>Вежа з пазлів</translation>
    </message>
    <message>
        <source>Kite</source>
        <translation>Повітряний змій</translation>
    </message>
    <message>
        <source>Ladybird</source>
        <translation>Жук-сонечко</translation>
    </message>
    <message>
        <source>Lantern</source>
        <translation>Ліхтар</translation>
    </message>
    <message>
        <source>Letter blocks</source>
        <translation>Кубики з буквами</translation>
    </message>
    <message>
        <source>Merry-go-round</source>
        <translation>Карусель</translation>
    </message>
    <message>
        <source>Mushrooms</source>
        <translation>Гриби</translation>
    </message>
    <message>
        <source>My village</source>
        <translation>Моє село</translation>
    </message>
    <message>
        <source>Picnic</source>
        <translation>Пікнік</translation>
    </message>
    <message>
        <source>Pig</source>
        <translation>Свинка</translation>
    </message>
    <message>
        <source>Poke things, and move them about. Every game brings something new.</source>
        <translation>Торкайся всього й пересувай. Кожна гра приносить щось нове.</translation>
    </message>
    <message>
        <source>Pond</source>
        <translation>Ставок</translation>
    </message>
    <message>
        <source>Pumpkin house</source>
        <translation>Хатка-гарбуз</translation>
    </message>
    <message>
        <source>Rainbow</source>
        <translation>Веселка</translation>
    </message>
    <message>
        <source>School</source>
        <translation>Школа</translation>
    </message>
    <message>
        <source>Seesaw</source>
        <translation>Гойдалка-балансир</translation>
    </message>
    <message>
        <source>Sheep</source>
        <translation>Овечка</translation>
    </message>
    <message>
        <source>Slide</source>
        <translation>Гірка</translation>
    </message>
    <message>
        <source>Snail</source>
        <translation>Равлик</translation>
    </message>
    <message>
        <source>Squirrel</source>
        <translation>Білочка</translation>
    </message>
    <message>
        <source>Strawberries</source>
        <translation>Полуниці</translation>
    </message>
    <message>
        <source>Sunflower</source>
        <translation>Соняшник</translation>
    </message>
    <message>
        <source>Swing</source>
        <translation>Гойдалка</translation>
    </message>
    <message>
        <source>Teapot house</source>
        <translation>Хатка-чайник</translation>
    </message>
    <message>
        <source>Telescope</source>
        <translation>Телескоп</translation>
    </message>
    <message>
        <source>Tent</source>
        <translation>Намет</translation>
    </message>
    <message>
        <source>The arrow keys move it. Press Enter to put it down.</source>
        <translation>Пересувай стрілками. Натисни Enter, щоб поставити.</translation>
    </message>
    <message>
        <source>Toadstool house</source>
        <translation>Хатка-мухомор</translation>
    </message>
    <message>
        <source>Tortoise</source>
        <translation>Черепаха</translation>
    </message>
    <message>
        <source>Tree house</source>
        <translation>Хатка на дереві</translation>
    </message>
    <message>
        <source>Tree stump house</source>
        <translation>Хатка-пеньок</translation>
    </message>
    <message>
        <source>Tulips</source>
        <translation>Тюльпани</translation>
    </message>
    <message>
        <source>Unicorn</source>
        <translation>Єдиноріг</translation>
    </message>
    <message>
        <source>Well</source>
        <translation>Криниця</translation>
    </message>
    <message>
        <source>Wild flower</source>
        <translation>Польова квітка</translation>
    </message>
    <message>
        <source>Windmill</source>
        <translation>Вітряк</translation>
    </message>
    <message>
        <source>{name}, this is your village!</source>
        <translation>{name}, це твоє село!</translation>
    </message>
</context>
<context>
    <name>window</name>
    <message>
        <source>Game</source>
        <comment>a menu</comment>
        <translation>Гра</translation>
    </message>
    <message>
        <source>Help</source>
        <comment>a menu</comment>
        <translation>Довідка</translation>
    </message>
    <message>
        <source>Keyboard shortcuts</source>
        <translation>Сполучення клавіш</translation>
    </message>
    <message>
        <source>Minimise</source>
        <translation>Згорнути</translation>
    </message>
    <message>
        <source>Say it again</source>
        <translation>Повторити</translation>
    </message>
    <message>
        <source>Sound on or off</source>
        <translation>Увімкнути чи вимкнути звук</translation>
    </message>
    <message>
        <source>Window</source>
        <comment>a menu</comment>
        <translation>Вікно</translation>
    </message>
    <message>
        <source>{game} – Pixie Parlour</source>
        <translation>{game} – Pixie Parlour</translation>
    </message>
</context>
</TS>
