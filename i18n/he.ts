<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="he">
<context>
    <name>about</name>
    <message>
        <source>About</source>
        <translation>אודות</translation>
    </message>
    <message>
        <source>Its source code is beside this download, as pixie-parlour-{version}.tar.gz.</source>
        <translation>קוד המקור נמצא לצד ההורדה הזאת, בקובץ pixie-parlour-{version}.tar.gz.</translation>
    </message>
    <message>
        <source>Licences</source>
        <translation>רישיונות</translation>
    </message>
    <message>
        <source>Made with Python, Qt for Python and Pillow.</source>
        <translation>נבנה בעזרת Python, Qt for Python וגם Pillow.</translation>
    </message>
    <message>
        <source>Open the data folder</source>
        <translation>פתיחת תיקיית הנתונים</translation>
    </message>
    <message>
        <source>Pictures: Fluent Emoji by Microsoft. Font: Andika by SIL International.</source>
        <translation>תמונות: Fluent Emoji של Microsoft. גופן: Andika של SIL International.</translation>
    </message>
    <message>
        <source>Pixie Parlour {version} is free software (GPL 3 or later).</source>
        <translation>התוכנה Pixie Parlour {version} היא תוכנה חופשית (GPL 3 ומעלה).</translation>
    </message>
    <message>
        <source>Spelling: Hunspell, with dictionaries by the people named under Licences.</source>
        <translation>איות: Hunspell, עם מילונים שיוצריהם מופיעים ברישיונות.</translation>
    </message>
    <message>
        <source>The family&apos;s data is in {folder}</source>
        <translation>נתוני המשפחה נמצאים בתיקייה {folder}</translation>
    </message>
    <message>
        <source>The translations and built-in words were written by a language model.</source>
        <translation>התרגומים והמילים המובנות נכתבו בידי מודל שפה.</translation>
    </message>
    <message>
        <source>The voices are synthetic: Kokoro, SVOX Pico and RHVoice.</source>
        <translation>הקולות מלאכותיים: Kokoro, SVOX Pico וגם RHVoice.</translation>
    </message>
    <message>
        <source>Word frequencies: wordfreq by Robyn Speer. Word filter: Shutterstock&apos;s list.</source>
        <translation>שכיחות מילים: wordfreq מאת Robyn Speer. סינון מילים: הרשימה של Shutterstock.</translation>
    </message>
</context>
<context>
    <name>animals</name>
    <message>
        <source>Bear</source>
        <translation>דוב</translation>
    </message>
    <message>
        <source>Chick</source>
        <translation>אפרוח</translation>
    </message>
    <message>
        <source>Dragon</source>
        <translation>דרקון</translation>
    </message>
    <message>
        <source>Fox</source>
        <translation>שועל</translation>
    </message>
    <message>
        <source>Frog</source>
        <translation>צפרדע</translation>
    </message>
    <message>
        <source>Mouse</source>
        <translation>עכבר</translation>
    </message>
    <message>
        <source>Owl</source>
        <translation>ינשוף</translation>
    </message>
    <message>
        <source>Penguin</source>
        <translation>פינגווין</translation>
    </message>
    <message>
        <source>Rabbit</source>
        <translation>ארנב</translation>
    </message>
</context>
<context>
    <name>body</name>
    <message>
        <source>chin</source>
        <translation>סנטר</translation>
    </message>
    <message>
        <source>forehead</source>
        <translation>מצח</translation>
    </message>
    <message>
        <source>left cheek</source>
        <translation>לחי שמאל</translation>
    </message>
    <message>
        <source>left ear</source>
        <translation>אוזן שמאל</translation>
    </message>
    <message>
        <source>left little finger</source>
        <translation>זרת שמאל</translation>
    </message>
    <message>
        <source>left middle finger</source>
        <translation>אמה שמאל</translation>
    </message>
    <message>
        <source>left pointing finger</source>
        <translation>אצבע מורה שמאל</translation>
    </message>
    <message>
        <source>left ring finger</source>
        <translation>קמיצה שמאל</translation>
    </message>
    <message>
        <source>left shoulder</source>
        <translation>כתף שמאל</translation>
    </message>
    <message>
        <source>left thumb</source>
        <translation>אגודל שמאל</translation>
    </message>
    <message>
        <source>nose</source>
        <translation>אף</translation>
    </message>
    <message>
        <source>right cheek</source>
        <translation>לחי ימין</translation>
    </message>
    <message>
        <source>right ear</source>
        <translation>אוזן ימין</translation>
    </message>
    <message>
        <source>right little finger</source>
        <translation>זרת ימין</translation>
    </message>
    <message>
        <source>right middle finger</source>
        <translation>אמה ימין</translation>
    </message>
    <message>
        <source>right pointing finger</source>
        <translation>אצבע מורה ימין</translation>
    </message>
    <message>
        <source>right ring finger</source>
        <translation>קמיצה ימין</translation>
    </message>
    <message>
        <source>right shoulder</source>
        <translation>כתף ימין</translation>
    </message>
    <message>
        <source>right thumb</source>
        <translation>אגודל ימין</translation>
    </message>
    <message>
        <source>top of the head</source>
        <translation>קצה הראש</translation>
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
        <translation>חזרה</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>סגירה</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>סיום</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>הביתה</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>הלאה</translation>
    </message>
    <message>
        <source>No, keep it</source>
        <translation>לא, להשאיר</translation>
    </message>
    <message>
        <source>Press the green button to play on.</source>
        <translation>לחצו על הכפתור הירוק כדי להמשיך לשחק.</translation>
    </message>
</context>
<context>
    <name>card types</name>
    <message>
        <source>Coordination</source>
        <translation>תיאום</translation>
    </message>
    <message>
        <source>Find the pair</source>
        <translation>מצאו את הזוג</translation>
    </message>
    <message>
        <source>Frequency</source>
        <translation>הכי הרבה</translation>
    </message>
    <message>
        <source>Labyrinth</source>
        <translation>מבוך</translation>
    </message>
    <message>
        <source>Logic</source>
        <translation>היגיון</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>זיכרון</translation>
    </message>
    <message>
        <source>Odd one out</source>
        <translation>יוצא דופן</translation>
    </message>
    <message>
        <source>Remember all four!</source>
        <translation>זכרו את כל הארבעה!</translation>
    </message>
    <message>
        <source>Remember them all!</source>
        <translation>זכרו את כולם!</translation>
    </message>
    <message>
        <source>Rub it. What is it?</source>
        <translation>שפשפו. מה זה?</translation>
    </message>
    <message>
        <source>Touch challenge</source>
        <translation>אתגר מישוש</translation>
    </message>
    <message>
        <source>What is on the animal&apos;s string?</source>
        <translation>מה יש בקצה החוט של החיה?</translation>
    </message>
    <message>
        <source>Which do you see most often?</source>
        <translation>מה מופיע הכי הרבה?</translation>
    </message>
    <message>
        <source>Which finger goes where?</source>
        <translation>איזו אצבע, ואיפה?</translation>
    </message>
    <message>
        <source>Which one does not belong?</source>
        <translation>מה לא שייך?</translation>
    </message>
    <message>
        <source>Which one is there twice?</source>
        <translation>מה מופיע פעמיים?</translation>
    </message>
    <message>
        <source>Which piece fills the hole?</source>
        <translation>איזה חלק מתאים לחור?</translation>
    </message>
</context>
<context>
    <name>command help</name>
    <message>
        <source>add a list from a text, Word, PDF, spreadsheet or flashcard file</source>
        <translation>הוספת רשימה מקובץ טקסט, Word, PDF, גיליון או כרטיסיות</translation>
    </message>
    <message>
        <source>by default, the country&apos;s own</source>
        <translation>ברירת המחדל: המקובל במדינה</translation>
    </message>
    <message>
        <source>commands</source>
        <translation>פקודות</translation>
    </message>
    <message>
        <source>for --game: Ana,Ben,bot:hard</source>
        <translation>עבור --game: Ana,Ben,bot:hard</translation>
    </message>
    <message>
        <source>for --game: the same deal each time</source>
        <translation>עבור --game: אותה חלוקה בכל פעם</translation>
    </message>
    <message>
        <source>for each line of stdin: ok, unknown or unplayable</source>
        <translation>לכל שורה בקלט stdin: ok, unknown או unplayable</translation>
    </message>
    <message>
        <source>for each line of stdin: the words that may have been meant</source>
        <translation>לכל שורה בקלט stdin: המילים שאולי התכוונו אליהן</translation>
    </message>
    <message>
        <source>for each word of stdin: the misses that the hard guesser needs</source>
        <translation>לכל מילה בקלט stdin: מספר הטעויות של המחשב ברמה הקשה</translation>
    </message>
    <message>
        <source>for the long rack, with spaces, hyphens and apostrophes</source>
        <translation>למעמד הארוך, עם רווחים, מקפים וגרשים</translation>
    </message>
    <message>
        <source>from 1; 0 takes every column</source>
        <translation>החל מעמודה 1; 0 בוחר את כל העמודות</translation>
    </message>
    <message>
        <source>go straight to a new game: {known}</source>
        <translation>מעבר ישר למשחק חדש: {known}</translation>
    </message>
    <message>
        <source>holds all user data</source>
        <translation>מכילה את כל נתוני המשתמשים</translation>
    </message>
    <message>
        <source>keep a list for each week</source>
        <translation>שמירת רשימה נפרדת לכל שבוע</translation>
    </message>
    <message>
        <source>let computer players play, and print the tally as JSON</source>
        <translation>משחק בין שחקני מחשב, והדפסת התוצאות בתבנית JSON</translation>
    </message>
    <message>
        <source>list, check, solve or import Hangman words</source>
        <translation>הצגה, בדיקה, פתרון או ייבוא של מילים לאיש תלוי</translation>
    </message>
    <message>
        <source>load every resource and draw each game off screen</source>
        <translation>טעינת כל המשאבים וציור כל משחק מחוץ למסך</translation>
    </message>
    <message>
        <source>print the built-in words</source>
        <translation>הדפסת המילים המובנות</translation>
    </message>
    <message>
        <source>print the words, and keep nothing</source>
        <translation>הדפסת המילים בלי לשמור דבר</translation>
    </message>
    <message>
        <source>the language for this run: {known}</source>
        <translation>השפה להפעלה הזאת: {known}</translation>
    </message>
    <message>
        <source>write a new Brain Race deck, with its answers, as a PDF</source>
        <translation>יצירת חפיסה חדשה למרוץ המוחות, עם התשובות, כקובץ PDF</translation>
    </message>
    <message>
        <source>write what the app would say as a WAV file</source>
        <translation>שמירת מה שהתוכנה הייתה אומרת כקובץ WAV</translation>
    </message>
</context>
<context>
    <name>command line</name>
    <message>
        <source>--games needs a number from 1 to {most}.</source>
        <translation>האפשרות --games דורשת מספר בין 1 לבין {most}.</translation>
    </message>
    <message>
        <source>--players and --seed need --game.</source>
        <translation>האפשרויות --players וגם --seed דורשות את --game.</translation>
    </message>
    <message>
        <source>Each name in --players needs 1 to {most} characters.</source>
        <translation>כל שם באפשרות --players צריך להכיל 1 עד {most} תווים.</translation>
    </message>
    <message>
        <source>Pixie Parlour cannot start ({cause}). Installing it again may help.</source>
        <translation>אי אפשר להפעיל את Pixie Parlour ({cause}). אולי התקנה מחדש תעזור.</translation>
    </message>
    <message>
        <source>Pixie Parlour is open already.</source>
        <translation>התוכנה Pixie Parlour כבר פתוחה.</translation>
    </message>
    <message>
        <source>That is too long to say. The limit is {most} characters.</source>
        <translation>זה ארוך מדי להקראה. אפשר עד {most} תווים.</translation>
    </message>
    <message>
        <source>The app has no clip of that, and no other voice was found. Install espeak-ng.</source>
        <translation>אין לתוכנה הקלטה של זה, ולא נמצא קול אחר. התקינו את espeak-ng.</translation>
    </message>
    <message>
        <source>The command was not understood ({details}). Try --help.</source>
        <translation>הפקודה לא הובנה ({details}). נסו --help.</translation>
    </message>
    <message>
        <source>There is no display to open the window on.</source>
        <translation>אין מסך שאפשר לפתוח בו את החלון.</translation>
    </message>
    <message>
        <source>There is no game “{given}”. Choose from: {known}.</source>
        <translation>אין משחק בשם &quot;{given}&quot;. בחרו מתוך: {known}.</translation>
    </message>
    <message>
        <source>There is no language “{given}”. Choose from: {known}.</source>
        <translation>אין שפה בשם &quot;{given}&quot;. בחרו מתוך: {known}.</translation>
    </message>
    <message>
        <source>There is nothing to say: give some words.</source>
        <translation>אין מה להקריא: כתבו כמה מילים.</translation>
    </message>
    <message>
        <source>simulate takes computer players only, such as bot:easy.</source>
        <translation>הפקודה simulate מקבלת רק שחקני מחשב, כמו bot:easy.</translation>
    </message>
    <message>
        <source>{path} is a file, and --data-dir needs a folder.</source>
        <translation>הנתיב {path} הוא קובץ, והאפשרות --data-dir דורשת תיקייה.</translation>
    </message>
</context>
<context>
    <name>daily</name>
    <message numerus="yes">
        <source>%n bronze medal(s)</source>
        <translation>
            <numerusform>מדליית ארד אחת</numerusform>
            <numerusform>%n מדליות ארד</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n card(s) solved</source>
        <translation>
            <numerusform>קלף אחד נפתר</numerusform>
            <numerusform>%n קלפים נפתרו</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n gold medal(s)</source>
        <translation>
            <numerusform>מדליית זהב אחת</numerusform>
            <numerusform>%n מדליות זהב</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n silver medal(s)</source>
        <translation>
            <numerusform>מדליית כסף אחת</numerusform>
            <numerusform>%n מדליות כסף</numerusform>
        </translation>
    </message>
    <message>
        <source>A bronze medal!</source>
        <translation>מדליית ארד!</translation>
    </message>
    <message>
        <source>A gold medal!</source>
        <translation>מדליית זהב!</translation>
    </message>
    <message>
        <source>A silver medal!</source>
        <translation>מדליית כסף!</translation>
    </message>
    <message>
        <source>Every puzzle that you solve adds colour to your brain.</source>
        <translation>כל חידה שפותרים מוסיפה צבע למוח.</translation>
    </message>
    <message>
        <source>Press the green button to play.</source>
        <translation>לחצו על הכפתור הירוק כדי לשחק.</translation>
    </message>
    <message>
        <source>Race a ghost</source>
        <translation>מרוץ נגד רוח</translation>
    </message>
    <message numerus="yes">
        <source>The ghost has %n point(s).</source>
        <translation>
            <numerusform>לרוח יש נקודה אחת.</numerusform>
            <numerusform>לרוח יש %n נקודות.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The ghost of {name} has %n point(s).</source>
        <translation>
            <numerusform>לרוח של {name} יש נקודה אחת.</numerusform>
            <numerusform>לרוח של {name} יש %n נקודות.</numerusform>
        </translation>
    </message>
    <message>
        <source>The ghost was ahead this time.</source>
        <translation>הפעם הרוח הובילה.</translation>
    </message>
    <message>
        <source>Today&apos;s puzzles</source>
        <translation>חידות היום</translation>
    </message>
    <message>
        <source>You beat the ghost!</source>
        <translation>ניצחתם את הרוח!</translation>
    </message>
    <message>
        <source>You have done today&apos;s puzzles. There is a new medal tomorrow.</source>
        <translation>סיימתם את חידות היום. מחר מחכה מדליה חדשה.</translation>
    </message>
    <message>
        <source>level {level}</source>
        <translation>רמה {level}</translation>
    </message>
    <message>
        <source>{number} of {total}</source>
        <translation>{number} מתוך {total}</translation>
    </message>
</context>
<context>
    <name>endings</name>
    <message>
        <source>A hat did not fit, and you kept trying.</source>
        <translation>כובע לא התאים, ולא ויתרתם.</translation>
    </message>
    <message>
        <source>Every pixie is home before the moon!</source>
        <translation>כל הגמדים הגיעו הביתה לפני הירח!</translation>
    </message>
    <message>
        <source>Nobody could guess your word: {word}</source>
        <translation>אף אחד לא ניחש את המילה שלכם: {word}</translation>
    </message>
    <message>
        <source>The moon is up, and the pixies say thank you!</source>
        <translation>הירח עלה, והגמדים אומרים תודה!</translation>
    </message>
    <message>
        <source>You did well in this game: {game}</source>
        <translation>הצלחתם יפה במשחק הזה: {game}</translation>
    </message>
    <message>
        <source>You earned a star in every game that you played.</source>
        <translation>קיבלתם כוכב בכל משחק ששיחקתם.</translation>
    </message>
    <message numerus="yes">
        <source>You found %n right hat(s) in a row.</source>
        <translation>
            <numerusform>מצאתם כובע נכון אחד.</numerusform>
            <numerusform>מצאתם %n כובעים נכונים ברצף.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You found %n right letter(s).</source>
        <translation>
            <numerusform>מצאתם אות נכונה אחת.</numerusform>
            <numerusform>מצאתם %n אותיות נכונות.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You got %n card(s) right.</source>
        <translation>
            <numerusform>פתרתם קלף אחד.</numerusform>
            <numerusform>פתרתם %n קלפים.</numerusform>
        </translation>
    </message>
    <message>
        <source>You got every word right the first time.</source>
        <translation>כתבתם נכון כל מילה כבר בפעם הראשונה.</translation>
    </message>
    <message>
        <source>You joined in.</source>
        <translation>שיחקתם איתנו.</translation>
    </message>
    <message>
        <source>You knew a card just by feeling it.</source>
        <translation>זיהיתם קלף רק לפי המישוש.</translation>
    </message>
    <message>
        <source>You never gave a pixie the wrong hat.</source>
        <translation>לא נתתם לאף גמד כובע לא נכון.</translation>
    </message>
    <message>
        <source>You played to the very end.</source>
        <translation>שיחקתם עד הסוף.</translation>
    </message>
    <message>
        <source>You solved this puzzle: {puzzle}</source>
        <translation>פתרתם את החידה הזאת: {puzzle}</translation>
    </message>
    <message>
        <source>You swapped two hats, and you were right.</source>
        <translation>החלפתם בין שני כובעים, וצדקתם.</translation>
    </message>
    <message>
        <source>You tried again, and got this word: {word}</source>
        <translation>ניסיתם שוב, והצלחתם במילה הזאת: {word}</translation>
    </message>
    <message>
        <source>You were brave, and had a go.</source>
        <translation>היה לכם אומץ לנסות.</translation>
    </message>
    <message>
        <source>You worked out this word: {word}</source>
        <translation>גיליתם את המילה הזאת: {word}</translation>
    </message>
    <message>
        <source>Yours was the quickest right answer.</source>
        <translation>התשובה הנכונה המהירה ביותר הייתה שלכם.</translation>
    </message>
    <message>
        <source>{pixie} has the right hat, thanks to you.</source>
        <translation>בזכותכם, הכובע הנכון על הראש של {pixie}.</translation>
    </message>
</context>
<context>
    <name>files</name>
    <message>
        <source>All files</source>
        <translation>כל הקבצים</translation>
    </message>
</context>
<context>
    <name>games</name>
    <message>
        <source>A Right Muddle!</source>
        <translation>איזה בלגן!</translation>
    </message>
    <message>
        <source>Brain Race</source>
        <translation>מרוץ המוחות</translation>
    </message>
    <message>
        <source>Daily puzzles</source>
        <translation>חידות היום</translation>
    </message>
    <message>
        <source>Hangman</source>
        <translation>איש תלוי</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>אימון</translation>
    </message>
    <message>
        <source>Spellings</source>
        <translation>הכתבה</translation>
    </message>
    <message>
        <source>Three table games for the whole family</source>
        <translation>שלושה משחקי שולחן לכל המשפחה</translation>
    </message>
</context>
<context>
    <name>gate</name>
    <message>
        <source>Press these numbers, and then the tick:</source>
        <translation>לחצו על המספרים האלה, ואז על סימן הווי:</translation>
    </message>
    <message>
        <source>eight</source>
        <translation>שמונה</translation>
    </message>
    <message>
        <source>five</source>
        <translation>חמש</translation>
    </message>
    <message>
        <source>four</source>
        <translation>ארבע</translation>
    </message>
    <message>
        <source>nine</source>
        <translation>תשע</translation>
    </message>
    <message>
        <source>one</source>
        <translation>אחת</translation>
    </message>
    <message>
        <source>seven</source>
        <translation>שבע</translation>
    </message>
    <message>
        <source>six</source>
        <translation>שש</translation>
    </message>
    <message>
        <source>three</source>
        <translation>שלוש</translation>
    </message>
    <message>
        <source>two</source>
        <translation>שתיים</translation>
    </message>
</context>
<context>
    <name>guide</name>
    <message>
        <source>First time? A hand can show you what to do.</source>
        <translation>פעם ראשונה? יד יכולה להראות לכם מה לעשות.</translation>
    </message>
    <message>
        <source>Show me a turn</source>
        <translation>הראו לי תור</translation>
    </message>
    <message>
        <source>Stop showing me</source>
        <translation>מספיק להראות</translation>
    </message>
    <message>
        <source>We know how</source>
        <translation>אנחנו יודעים</translation>
    </message>
</context>
<context>
    <name>hangman</name>
    <message numerus="yes">
        <source>%n peg(s)</source>
        <comment>a small pin that counts one round won; a point</comment>
        <translation>
            <numerusform>נקודה אחת</numerusform>
            <numerusform>%n נקודות</numerusform>
        </translation>
    </message>
    <message>
        <source>A picture</source>
        <translation>תמונה</translation>
    </message>
    <message>
        <source>A picture of the word</source>
        <translation>תמונה של המילה</translation>
    </message>
    <message numerus="yes">
        <source>A word needs at least %n letter(s).</source>
        <translation>
            <numerusform>במילה צריכה להיות לפחות אות אחת.</numerusform>
            <numerusform>במילה צריכות להיות לפחות %n אותיות.</numerusform>
        </translation>
    </message>
    <message>
        <source>All sorts</source>
        <translation>מכל הסוגים</translation>
    </message>
    <message>
        <source>Always the computer</source>
        <translation>תמיד המחשב</translation>
    </message>
    <message>
        <source>Ask “Is that right?”</source>
        <translation>לשאול &quot;זה נכון?&quot;</translation>
    </message>
    <message>
        <source>Call a letter instead</source>
        <translation>לנחש אות במקום</translation>
    </message>
    <message>
        <source>Call one letter at a time.</source>
        <translation>נחשו אות אחת בכל פעם.</translation>
    </message>
    <message>
        <source>Capital letters</source>
        <translation>אותיות גדולות</translation>
    </message>
    <message>
        <source>Cover the letters</source>
        <comment>with dots, as for a password</comment>
        <translation>להסתיר את האותיות</translation>
    </message>
    <message>
        <source>Did {name} spell the word right?</source>
        <translation>המילה של {name} כתובה נכון?</translation>
    </message>
    <message>
        <source>Each team needs at least one player.</source>
        <translation>בכל קבוצה צריך לפחות שחקן אחד.</translation>
    </message>
    <message>
        <source>Everyone alone</source>
        <comment>each player for themselves, with no teams</comment>
        <translation>כל אחד לבד</translation>
    </message>
    <message>
        <source>Everyone but {name}, look away!</source>
        <translation>רק {name} מול המסך. כל השאר, לא להסתכל!</translation>
    </message>
    <message>
        <source>Everyone in turn</source>
        <translation>כולם לפי התור</translation>
    </message>
    <message>
        <source>First press the green button, when nobody is looking.</source>
        <translation>קודם לחצו על הכפתור הירוק, כשאף אחד לא מסתכל.</translation>
    </message>
    <message>
        <source>First words</source>
        <translation>מילים ראשונות</translation>
    </message>
    <message>
        <source>From the list</source>
        <translation>מהרשימה</translation>
    </message>
    <message>
        <source>From the other side, it reads the right way round.</source>
        <translation>מהצד השני המילה נקראת כרגיל.</translation>
    </message>
    <message>
        <source>Hear the word</source>
        <translation>לשמוע את המילה</translation>
    </message>
    <message>
        <source>Hide first?</source>
        <translation>להתחיל?</translation>
    </message>
    <message>
        <source>Hides first</source>
        <translation>תור ראשון</translation>
    </message>
    <message>
        <source>How hard the computer&apos;s words are</source>
        <translation>רמת מילות המחשב</translation>
    </message>
    <message>
        <source>I know the word!</source>
        <translation>יש לי את המילה!</translation>
    </message>
    <message>
        <source>Is that right?</source>
        <translation>זה נכון?</translation>
    </message>
    <message>
        <source>It is written “{word}”, but an accent alone is no misspelling.</source>
        <translation>כותבים &quot;{word}&quot;, אבל טעות רק באות סופית או בסימן שעל אות לא נחשבת.</translation>
    </message>
    <message>
        <source>Keep it as it is</source>
        <translation>להשאיר ככה</translation>
    </message>
    <message>
        <source>Language of the words</source>
        <translation>שפת המילים</translation>
    </message>
    <message>
        <source>Length of the words</source>
        <translation>אורך המילים</translation>
    </message>
    <message>
        <source>Let me change it</source>
        <translation>רוצה לתקן</translation>
    </message>
    <message>
        <source>Letters or pictures</source>
        <comment>how one player chooses and guesses words</comment>
        <translation>אותיות או תמונות</translation>
    </message>
    <message>
        <source>Longer words</source>
        <translation>מילים ארוכות יותר</translation>
    </message>
    <message>
        <source>Misspelled! {name} wins the round.</source>
        <translation>שגיאת כתיב! הסיבוב הזה של {name}.</translation>
    </message>
    <message>
        <source>Misspelled: a peg for {name}</source>
        <translation>שגיאת כתיב: נקודה בשביל {name}</translation>
    </message>
    <message>
        <source>Mistakes until you lose</source>
        <translation>טעויות עד להפסד</translation>
    </message>
    <message>
        <source>Mistakes: {step} of {steps}</source>
        <translation>טעויות: {step} מתוך {steps}</translation>
    </message>
    <message>
        <source>Nearly! The dictionary has it with other accents.</source>
        <translation>כמעט! במילון יש הבדל באות סופית או בסימן שעל אות.</translation>
    </message>
    <message>
        <source>Next round</source>
        <translation>הסיבוב הבא</translation>
    </message>
    <message>
        <source>No hint</source>
        <translation>בלי רמז</translation>
    </message>
    <message>
        <source>No peeking, {name}!</source>
        <translation>{name}, בלי להציץ!</translation>
    </message>
    <message>
        <source>No, it is not {word}.</source>
        <translation>לא, המילה היא לא {word}.</translation>
    </message>
    <message>
        <source>Nobody is looking</source>
        <translation>אף אחד לא מסתכל</translation>
    </message>
    <message>
        <source>Pegs to win</source>
        <translation>נקודות לניצחון</translation>
    </message>
    <message>
        <source>Pick a picture</source>
        <translation>לבחור תמונה</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>תמונה</translation>
    </message>
    <message>
        <source>Picture {number}</source>
        <translation>תמונה {number}</translation>
    </message>
    <message>
        <source>Play it in this language: {language}</source>
        <translation>לשחק בשפה הזאת: {language}</translation>
    </message>
    <message>
        <source>Plays with letters</source>
        <translation>משחק באותיות</translation>
    </message>
    <message>
        <source>Plays with pictures</source>
        <translation>משחק בתמונות</translation>
    </message>
    <message>
        <source>Ready!</source>
        <translation>מוכנים!</translation>
    </message>
    <message>
        <source>Remember this word</source>
        <translation>לזכור את המילה</translation>
    </message>
    <message>
        <source>Show the letters</source>
        <translation>להראות את האותיות</translation>
    </message>
    <message>
        <source>Show the suggestions</source>
        <translation>להראות את ההצעות</translation>
    </message>
    <message>
        <source>Small letters</source>
        <translation>אותיות קטנות</translation>
    </message>
    <message>
        <source>Spell the whole word. A wrong word counts as one mistake.</source>
        <translation>כתבו את כל המילה. מילה לא נכונה נחשבת לטעות אחת.</translation>
    </message>
    <message>
        <source>Spelled right: a peg for {name}</source>
        <translation>כתוב נכון: נקודה בשביל {name}</translation>
    </message>
    <message>
        <source>Stick figure</source>
        <translation>איש מקלות</translation>
    </message>
    <message>
        <source>Suggestion {number}</source>
        <translation>הצעה {number}</translation>
    </message>
    <message>
        <source>Swing</source>
        <translation>נדנדה</translation>
    </message>
    <message>
        <source>Team</source>
        <translation>קבוצה</translation>
    </message>
    <message>
        <source>Teams, or everyone alone</source>
        <translation>בקבוצות או לבד</translation>
    </message>
    <message>
        <source>That is a rare word or a name. Did you mean one of these?</source>
        <translation>זאת מילה נדירה או שם. התכוונתם לאחת מאלה?</translation>
    </message>
    <message>
        <source>That is a rare word or a name. Perhaps you meant: {words}</source>
        <translation>זאת מילה נדירה או שם. אולי התכוונתם: {words}</translation>
    </message>
    <message>
        <source>That was the last peg!</source>
        <translation>זאת הייתה הנקודה האחרונה!</translation>
    </message>
    <message>
        <source>That&apos;s it!</source>
        <translation>זה הניחוש!</translation>
    </message>
    <message>
        <source>The Flags</source>
        <comment>a team, whose sign is a flag</comment>
        <translation>קבוצת הדגלים</translation>
    </message>
    <message>
        <source>The Stars</source>
        <comment>a team, whose sign is a star</comment>
        <translation>קבוצת הכוכבים</translation>
    </message>
    <message>
        <source>The computer&apos;s hint</source>
        <translation>הרמז של המחשב</translation>
    </message>
    <message>
        <source>The computer&apos;s words</source>
        <translation>המילים של המחשב</translation>
    </message>
    <message>
        <source>The dictionary does not know it. Is it one of these?</source>
        <translation>המילון לא מכיר את המילה. אולי זאת אחת מאלה?</translation>
    </message>
    <message>
        <source>The dictionary does not know it. Perhaps you meant: {words}</source>
        <translation>המילון לא מכיר את המילה. אולי התכוונתם: {words}</translation>
    </message>
    <message>
        <source>The dictionary does not know this word.</source>
        <translation>המילון לא מכיר את המילה הזאת.</translation>
    </message>
    <message>
        <source>The dictionary knows this word.</source>
        <translation>המילון מכיר את המילה הזאת.</translation>
    </message>
    <message numerus="yes">
        <source>The rack holds %n letter(s) at most.</source>
        <translation>
            <numerusform>במעמד יש מקום לאות אחת בלבד.</numerusform>
            <numerusform>במעמד נכנסות עד %n אותיות.</numerusform>
        </translation>
    </message>
    <message>
        <source>The theme, or a hint from the word list</source>
        <translation>הנושא, או רמז מרשימת המילים</translation>
    </message>
    <message numerus="yes">
        <source>The word has %n letter(s).</source>
        <translation>
            <numerusform>במילה יש אות אחת.</numerusform>
            <numerusform>במילה יש %n אותיות.</numerusform>
        </translation>
    </message>
    <message>
        <source>The word was to be in this language: {language}. It is a good word in another: {other}.</source>
        <translation>המילה הייתה צריכה להיות בשפה הזאת: {language}. היא נכונה בשפה אחרת: {other}.</translation>
    </message>
    <message>
        <source>The word&apos;s language: {language}</source>
        <translation>שפת המילה: {language}</translation>
    </message>
    <message>
        <source>Theme: {theme}</source>
        <translation>נושא: {theme}</translation>
    </message>
    <message>
        <source>This computer has no spelling checker, so only the built-in vocabulary is used.</source>
        <translation>אין במחשב הזה בודק איות, ולכן משתמשים רק באוצר המילים המובנה.</translation>
    </message>
    <message>
        <source>This is one of your family&apos;s own words.</source>
        <translation>זאת אחת מהמילים של המשפחה שלכם.</translation>
    </message>
    <message>
        <source>This word is in one of your lists.</source>
        <translation>המילה הזאת נמצאת באחת הרשימות שלכם.</translation>
    </message>
    <message>
        <source>Tile {number}</source>
        <translation>אריח {number}</translation>
    </message>
    <message>
        <source>Tiles</source>
        <translation>אריחים</translation>
    </message>
    <message>
        <source>To suit the computer player</source>
        <comment>an easy computer player hides easy words</comment>
        <translation>לפי שחקן המחשב</translation>
    </message>
    <message>
        <source>Tricky words</source>
        <translation>מילים קשות</translation>
    </message>
    <message>
        <source>Two teams</source>
        <translation>שתי קבוצות</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>ביטול</translation>
    </message>
    <message>
        <source>Up to 24, with spaces</source>
        <translation>עד 24, עם רווחים</translation>
    </message>
    <message>
        <source>Up to 8 letters</source>
        <translation>עד 8 אותיות</translation>
    </message>
    <message>
        <source>While spelling the secret</source>
        <translation>בזמן כתיבת הסוד</translation>
    </message>
    <message>
        <source>Who hides the words</source>
        <translation>מי מחביא את המילים</translation>
    </message>
    <message>
        <source>Word {number}</source>
        <translation>מילה {number}</translation>
    </message>
    <message>
        <source>hid the word</source>
        <comment>under a player&apos;s name</comment>
        <translation>בצד המחביא</translation>
    </message>
    <message>
        <source>is guessing</source>
        <comment>under a player&apos;s name</comment>
        <translation>בצד המנחש</translation>
    </message>
    <message>
        <source>{letter} has been called already. That costs nothing.</source>
        <translation>כבר ניחשו את האות {letter}. זאת לא טעות.</translation>
    </message>
    <message>
        <source>{letter} is in the word</source>
        <translation>האות {letter} נמצאת במילה</translation>
    </message>
    <message>
        <source>{letter} is not in the word</source>
        <translation>האות {letter} לא נמצאת במילה</translation>
    </message>
    <message>
        <source>{name} and team, look away!</source>
        <translation>{name} וכל הקבוצה, לא להסתכל!</translation>
    </message>
    <message>
        <source>{name} got the word!</source>
        <translation>{name}, זאת המילה!</translation>
    </message>
    <message numerus="yes">
        <source>{name} has %n peg(s)</source>
        <translation>
            <numerusform>{name}: נקודה אחת</numerusform>
            <numerusform>{name}: %n נקודות</numerusform>
        </translation>
    </message>
    <message>
        <source>{name} is guessing…</source>
        <translation>התור של {name} לנחש…</translation>
    </message>
    <message>
        <source>{name} is thinking of a word…</source>
        <translation>התור של {name} לחשוב על מילה…</translation>
    </message>
    <message>
        <source>{name} wins the round!</source>
        <translation>הסיבוב הזה של {name}!</translation>
    </message>
    <message>
        <source>{name}, look away!</source>
        <translation>{name}, לא להסתכל!</translation>
    </message>
    <message>
        <source>{name}, pick a letter!</source>
        <translation>{name}, בוחרים אות!</translation>
    </message>
    <message>
        <source>{name}, pick a secret picture!</source>
        <translation>{name}, בוחרים תמונה סודית!</translation>
    </message>
    <message>
        <source>{name}, spell your secret word</source>
        <translation>{name}, כותבים מילה סודית</translation>
    </message>
    <message>
        <source>{name}, what is the word?</source>
        <translation>{name}, מה המילה?</translation>
    </message>
    <message>
        <source>{word} has been tried already. That costs nothing.</source>
        <translation>כבר ניסו את המילה {word}. זאת לא טעות.</translation>
    </message>
</context>
<context>
    <name>hangman guide</name>
    <message>
        <source>Get the word with few mistakes, and win a peg!</source>
        <translation>גלו את המילה עם מעט טעויות, ותקבלו נקודה!</translation>
    </message>
    <message>
        <source>Know the whole word? Tap here.</source>
        <translation>יודעים את כל המילה? לחצו כאן.</translation>
    </message>
    <message>
        <source>Or pick a picture, and it is spelled for you.</source>
        <translation>או בחרו תמונה, והמילה תיכתב לבד.</translation>
    </message>
    <message>
        <source>Tap here for the next round.</source>
        <translation>לחצו כאן לסיבוב הבא.</translation>
    </message>
    <message>
        <source>Tap here when the others are looking away.</source>
        <translation>לחצו כאן כשהאחרים לא מסתכלים.</translation>
    </message>
    <message>
        <source>Tap here, and pick a secret picture.</source>
        <translation>לחצו כאן ובחרו תמונה סודית.</translation>
    </message>
    <message>
        <source>Tap or type a letter that may be in the word.</source>
        <translation>בחרו או הקלידו אות שאולי נמצאת במילה.</translation>
    </message>
    <message>
        <source>Tap or type the letters of a secret word.</source>
        <translation>בחרו או הקלידו את האותיות של מילה סודית.</translation>
    </message>
    <message>
        <source>Then tap here to hide the word.</source>
        <translation>ואז לחצו כאן כדי להחביא את המילה.</translation>
    </message>
    <message>
        <source>What is in the picture? Tap a letter that may be in its name.</source>
        <translation>מה בתמונה? לחצו על אות שאולי נמצאת במילה.</translation>
    </message>
</context>
<context>
    <name>hangman rules</name>
    <message>
        <source>A round won is a peg, and then you swap sides. If the word was misspelled, the guesser gets the peg. The first to fill every hole wins.</source>
        <translation>ניצחון בסיבוב שווה נקודה, ואז מתחלפים. אם יש במילה שגיאת כתיב, הנקודה הולכת לצד המנחש. הראשונים שממלאים את כל החורים מנצחים.</translation>
    </message>
    <message>
        <source>A wrong letter is a mistake</source>
        <translation>אות לא נכונה היא טעות</translation>
    </message>
    <message>
        <source>Call a letter</source>
        <translation>נחשו אות</translation>
    </message>
    <message>
        <source>Each mistake adds a part to the picture. When the picture is complete, whoever hid the word wins the round.</source>
        <translation>כל טעות מוסיפה חלק לציור. כשהציור שלם, הצד שהחביא את המילה מנצח בסיבוב.</translation>
    </message>
    <message>
        <source>Get the word, all at once or letter by letter, and you win the round. A wrong word counts as one mistake.</source>
        <translation>גלו את המילה, בבת אחת או אות אחרי אות, ותנצחו בסיבוב. מילה לא נכונה נחשבת לטעות אחת.</translation>
    </message>
    <message>
        <source>Hide a word</source>
        <translation>החביאו מילה</translation>
    </message>
    <message>
        <source>If it is in the word, every tile with that letter turns round. Calling a letter again costs nothing.</source>
        <translation>אם האות נמצאת במילה, כל האריחים שלה מסתובבים. ניחוש חוזר של אות לא נחשב לטעות.</translation>
    </message>
    <message>
        <source>Know the word? Say it!</source>
        <translation>יודעים את המילה? נחשו!</translation>
    </message>
    <message>
        <source>One side spells a word of {fewest} to {most} letters while the other looks away. The tiles go up back to front, so that they read the right way from the other side.</source>
        <translation>צד אחד כותב מילה של {fewest} עד {most} אותיות, והצד השני לא מסתכל. האריחים עומדים בסדר הפוך, כדי שמהצד השני יקראו אותם נכון.</translation>
    </message>
    <message>
        <source>PIXIE</source>
        <comment>any child&apos;s word of five tiles, whose second and fourth are the same</comment>
        <translation>עוגות</translation>
    </message>
    <message>
        <source>Win the pegs</source>
        <translation>אספו נקודות</translation>
    </message>
</context>
<context>
    <name>hat guide</name>
    <message>
        <source>Each right hat wins its pixie. Whoever has most pixies wins!</source>
        <translation>על כל כובע נכון זוכים בגמד. מי שאוספים הכי הרבה גמדים מנצחים!</translation>
    </message>
    <message>
        <source>Find the pixie with that pattern, and put the hat on it.</source>
        <translation>מצאו את הגמד עם הדוגמה הזאת, ושימו לו את הכובע.</translation>
    </message>
    <message>
        <source>Get every pixie home before the moon is up!</source>
        <translation>החזירו את כל הגמדים הביתה לפני שהירח עולה!</translation>
    </message>
    <message>
        <source>Is it like this pixie&apos;s pattern?</source>
        <translation>זה כמו הדוגמה של הגמד הזה?</translation>
    </message>
    <message>
        <source>Not the same? Put the hats back.</source>
        <translation>לא אותו דבר? החזירו את הכובעים.</translation>
    </message>
    <message>
        <source>Not the same? Try one more pixie.</source>
        <translation>לא אותו דבר? נסו עוד גמד אחד.</translation>
    </message>
    <message>
        <source>Rub here to feel inside the hat.</source>
        <translation>שפשפו כאן כדי למשש בתוך הכובע.</translation>
    </message>
    <message>
        <source>Tap here when the others are looking away.</source>
        <translation>לחצו כאן כשהאחרים לא מסתכלים.</translation>
    </message>
    <message>
        <source>The hats are muddled up! Tap one to lift it.</source>
        <translation>הכובעים התבלבלו! לחצו על כובע כדי להרים אותו.</translation>
    </message>
    <message>
        <source>The same? Put the hat on the pixie.</source>
        <translation>אותו דבר? שימו את הכובע על הגמד.</translation>
    </message>
    <message>
        <source>You still feel the first hat here.</source>
        <translation>כאן עדיין ממששים את הכובע הראשון.</translation>
    </message>
</context>
<context>
    <name>hat rules</name>
    <message>
        <source>Does it fit?</source>
        <translation>זה מתאים?</translation>
    </message>
    <message>
        <source>Help each other, or play on your own. When a turn brings no pixie home, the moon rises a little. Get every pixie home before it is up!</source>
        <translation>עזרו זה לזה, או שחקו לבד. בכל תור שבו אף גמד לא חוזר הביתה, הירח עולה קצת. החזירו את כולם לפני שהוא למעלה!</translation>
    </message>
    <message>
        <source>If it feels like the pixie&apos;s head, put it on. If you are right, you keep the hat and the pixie. If you are wrong, the hat goes back.</source>
        <translation>אם הכובע מרגיש כמו הראש של הגמד, שימו לו אותו. צדקתם? הכובע והגמד שלכם. טעיתם? הכובע חוזר למקום.</translation>
    </message>
    <message>
        <source>If not, try one more pixie</source>
        <translation>אם לא, נסו עוד גמד</translation>
    </message>
    <message>
        <source>Lift a hat and feel it</source>
        <translation>הרימו כובע ומששו</translation>
    </message>
    <message>
        <source>On your turn, lift any hat. Rub the dark mat to feel what is inside. The others must not peek!</source>
        <translation>בתורכם, הרימו כובע. שפשפו את המשטח הכהה כדי להרגיש מה יש בפנים. לאחרים אסור להציץ!</translation>
    </message>
    <message>
        <source>Playing together</source>
        <translation>משחקים יחד</translation>
    </message>
    <message>
        <source>Put a second hat on the grass. If your hat fits that pixie, you keep them both, and the hat on the grass goes to the first pixie. If not, both hats go back.</source>
        <translation>הניחו כובע שני על הדשא. אם הכובע שלכם מתאים לגמד הזה, שניהם שלכם, והכובע שעל הדשא עובר לגמד הראשון. אם לא, שני הכובעים חוזרים.</translation>
    </message>
    <message>
        <source>The easy version</source>
        <translation>הגרסה הקלה</translation>
    </message>
    <message>
        <source>The most pixies wins</source>
        <translation>הכי הרבה גמדים? ניצחתם!</translation>
    </message>
    <message>
        <source>The pixies have put on the wrong hats. Each pixie&apos;s head has its own pattern, and just one hat has the same pattern inside.</source>
        <translation>הגמדים חבשו את הכובעים הלא נכונים. על הראש של כל גמד יש דוגמה משלו, ורק בתוך כובע אחד יש אותה דוגמה.</translation>
    </message>
    <message>
        <source>The pixies stand bare and the hats lie on the grass. Feel a hat, look at the pixies, and give it to one. If you are right, you keep them both.</source>
        <translation>הגמדים עומדים בלי כובעים, והכובעים על הדשא. מששו כובע, הסתכלו על הגמדים ותנו אותו לאחד מהם. אם צדקתם, שניהם שלכם.</translation>
    </message>
    <message>
        <source>Then it is the next player&apos;s turn. Remember what you have seen! The game ends when every pixie has the right hat.</source>
        <translation>אחר כך התור עובר הלאה. זכרו מה ראיתם! המשחק נגמר כשלכל גמד יש הכובע הנכון.</translation>
    </message>
    <message>
        <source>What a muddle!</source>
        <translation>איזה בלגן!</translation>
    </message>
</context>
<context>
    <name>hats</name>
    <message numerus="yes">
        <source>%n pixie(s)</source>
        <translation>
            <numerusform>גמד אחד</numerusform>
            <numerusform>%n גמדים</numerusform>
        </translation>
    </message>
    <message>
        <source>Big fingertip: easier</source>
        <translation>אצבע גדולה: קל יותר</translation>
    </message>
    <message>
        <source>Choose another pixie, and its hat comes off.</source>
        <translation>בחרו גמד אחר, והכובע שלו יֵרד.</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>קלאסי</translation>
    </message>
    <message>
        <source>Does it fit?</source>
        <translation>זה מתאים?</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>קל</translation>
    </message>
    <message>
        <source>Every pixie has the right hat!</source>
        <translation>כל גמד קיבל את הכובע הנכון!</translation>
    </message>
    <message>
        <source>Everyone but {name}, look away!</source>
        <translation>רק {name} מול המסך. כל השאר, לא להסתכל!</translation>
    </message>
    <message>
        <source>Feel mat</source>
        <translation>משטח מישוש</translation>
    </message>
    <message>
        <source>Find the pixie for the hat in your hand.</source>
        <translation>מצאו את הגמד של הכובע שביד שלכם.</translation>
    </message>
    <message>
        <source>Fingertip</source>
        <translation>אצבע</translation>
    </message>
    <message>
        <source>Go first?</source>
        <translation>להתחיל?</translation>
    </message>
    <message>
        <source>Goes first</source>
        <translation>תור ראשון</translation>
    </message>
    <message>
        <source>Hat {number}</source>
        <translation>כובע {number}</translation>
    </message>
    <message>
        <source>If the hat fits, drag it onto this pixie.</source>
        <translation>אם הכובע מתאים, גררו אותו אל הגמד הזה.</translation>
    </message>
    <message>
        <source>It fits!</source>
        <translation>מתאים!</translation>
    </message>
    <message>
        <source>It fits! {name} wins the pixie.</source>
        <translation>מתאים! הגמד הזה של {name}.</translation>
    </message>
    <message>
        <source>It fits! {pixie} can go home.</source>
        <translation>מתאים! {pixie}, אפשר ללכת הביתה.</translation>
    </message>
    <message>
        <source>Lift a hat first.</source>
        <translation>קודם הרימו כובע.</translation>
    </message>
    <message>
        <source>Lift a hat to feel inside it</source>
        <translation>הרימו כובע כדי למשש בתוכו</translation>
    </message>
    <message>
        <source>Lift a second hat before you give up.</source>
        <translation>הרימו כובע שני לפני שמוותרים.</translation>
    </message>
    <message>
        <source>No, put them back</source>
        <translation>לא, להחזיר אותם</translation>
    </message>
    <message>
        <source>No, try another pixie</source>
        <translation>לא, לנסות גמד אחר</translation>
    </message>
    <message>
        <source>Nobody is looking</source>
        <translation>אף אחד לא מסתכל</translation>
    </message>
    <message>
        <source>Oh no, that is not the right hat.</source>
        <translation>אוי, זה לא הכובע הנכון.</translation>
    </message>
    <message>
        <source>Only two hats in one turn!</source>
        <translation>רק שני כובעים בכל תור!</translation>
    </message>
    <message>
        <source>Oops, take it back</source>
        <translation>אופס, התחרטתי</translation>
    </message>
    <message>
        <source>Others: no peeking!</source>
        <translation>כל השאר: בלי להציץ!</translation>
    </message>
    <message>
        <source>Pixies</source>
        <translation>גמדים</translation>
    </message>
    <message>
        <source>Rub to feel inside the hat</source>
        <translation>שפשפו כדי למשש בתוך הכובע</translation>
    </message>
    <message>
        <source>Secret feeling</source>
        <translation>מישוש סודי</translation>
    </message>
    <message>
        <source>Skip the story</source>
        <translation>לדלג על הסיפור</translation>
    </message>
    <message>
        <source>That hat waits on the grass. Nobody feels it.</source>
        <translation>הכובע הזה מחכה על הדשא. לא ממששים אותו.</translation>
    </message>
    <message>
        <source>The hat can only go on a bare pixie.</source>
        <translation>אפשר לשים את הכובע רק על גמד בלי כובע.</translation>
    </message>
    <message>
        <source>The hat on the grass</source>
        <translation>הכובע שעל הדשא</translation>
    </message>
    <message>
        <source>The lifted hat</source>
        <translation>הכובע שהרמתם</translation>
    </message>
    <message numerus="yes">
        <source>The moon has %n step(s) to go</source>
        <translation>
            <numerusform>לירח נשאר צעד אחד</numerusform>
            <numerusform>לירח נשארו %n צעדים</numerusform>
        </translation>
    </message>
    <message>
        <source>The moon is up. Mama Pixie sorts out the last hats.</source>
        <translation>הירח עלה. אימא גמדה מסדרת את הכובעים האחרונים.</translation>
    </message>
    <message>
        <source>The most pixies wins</source>
        <translation>מי יאסוף יותר גמדים</translation>
    </message>
    <message>
        <source>The others look away</source>
        <translation>האחרים לא מסתכלים</translation>
    </message>
    <message>
        <source>The pattern of {pixie}</source>
        <translation>הדוגמה של {pixie}</translation>
    </message>
    <message>
        <source>There is no hat to lift there.</source>
        <translation>אין שם כובע להרים.</translation>
    </message>
    <message>
        <source>This is the last pixie, so it must fit!</source>
        <translation>זה הגמד האחרון, אז זה בטוח מתאים!</translation>
    </message>
    <message>
        <source>Tiny fingertip: harder</source>
        <translation>אצבע קטנה: קשה יותר</translation>
    </message>
    <message>
        <source>Together, before the moon is up</source>
        <translation>יחד, לפני שהירח עולה</translation>
    </message>
    <message>
        <source>Usual fingertip</source>
        <translation>אצבע רגילה</translation>
    </message>
    <message>
        <source>Version</source>
        <translation>גרסה</translation>
    </message>
    <message>
        <source>Wait until the others look away</source>
        <translation>חכו שהאחרים לא יסתכלו</translation>
    </message>
    <message>
        <source>Wait until the others look away.</source>
        <translation>חכו שהאחרים לא יסתכלו.</translation>
    </message>
    <message>
        <source>Watch which hat is tried</source>
        <translation>שימו לב איזה כובע מנסים</translation>
    </message>
    <message>
        <source>Watch which pixies are uncovered</source>
        <translation>שימו לב אילו גמדים מתגלים</translation>
    </message>
    <message>
        <source>Way to play</source>
        <translation>צורת המשחק</translation>
    </message>
    <message>
        <source>Whoosh! The hats are in a muddle. What will Mama Pixie say?</source>
        <translation>ווּש! כל הכובעים התבלבלו. מה תגיד אימא גמדה?</translation>
    </message>
    <message>
        <source>Whose is it?</source>
        <translation>של מי זה?</translation>
    </message>
    <message>
        <source>You have already said no to that pixie.</source>
        <translation>כבר אמרתם לא לגמד הזה.</translation>
    </message>
    <message>
        <source>Your turn</source>
        <translation>תורכם</translation>
    </message>
    <message>
        <source>{name} had the wrong hat.</source>
        <translation>הכובע של {name} לא התאים.</translation>
    </message>
    <message numerus="yes">
        <source>{name} has %n pixie(s)</source>
        <translation>
            <numerusform>{name}: גמד אחד</numerusform>
            <numerusform>{name}: %n גמדים</numerusform>
        </translation>
    </message>
    <message>
        <source>{name} is choosing a hat…</source>
        <translation>התור של {name} לבחור כובע…</translation>
    </message>
    <message>
        <source>{name} is feeling the hat…</source>
        <translation>התור של {name} למשש את הכובע…</translation>
    </message>
    <message>
        <source>{name}, does it go with this one?</source>
        <translation>{name}, ולגמד הזה הוא מתאים?</translation>
    </message>
    <message>
        <source>{name}, does the hat go with this pixie?</source>
        <translation>{name}, הכובע מתאים לגמד הזה?</translation>
    </message>
    <message>
        <source>{name}, lift a hat!</source>
        <translation>{name}, מרימים כובע!</translation>
    </message>
    <message>
        <source>{name}, whose hat is this?</source>
        <translation>{name}, של מי הכובע הזה?</translation>
    </message>
</context>
<context>
    <name>helps</name>
    <message numerus="yes">
        <source>%n day(s) left</source>
        <translation>
            <numerusform>נשאר יום אחד</numerusform>
            <numerusform>נשארו %n ימים</numerusform>
        </translation>
    </message>
    <message>
        <source>A player or a word list that is removed waits here for 30 days.</source>
        <translation>שחקנים ורשימות מילים שהוסרו מחכים כאן 30 יום.</translation>
    </message>
    <message>
        <source>Age, which sets the other helps</source>
        <translation>הגיל, שקובע את שאר ההקלות</translation>
    </message>
    <message>
        <source>Changes hold from the next card on.</source>
        <translation>השינויים יחולו מהקלף הבא.</translation>
    </message>
    <message>
        <source>For 30 days, Settings can bring them back, with their scores.</source>
        <translation>במשך 30 יום אפשר לשחזר בהגדרות, יחד עם התוצאות.</translation>
    </message>
    <message>
        <source>Helps</source>
        <translation>הקלות</translation>
    </message>
    <message>
        <source>Not chosen</source>
        <translation>לא נבחר</translation>
    </message>
    <message>
        <source>The family is full. Remove someone else first.</source>
        <translation>המשפחה מלאה. הסירו קודם מישהו אחר.</translation>
    </message>
    <message>
        <source>The voice reads aloud</source>
        <translation>הקראה בקול</translation>
    </message>
</context>
<context>
    <name>home</name>
    <message>
        <source>My brain</source>
        <translation>המוח שלי</translation>
    </message>
    <message>
        <source>Pick a game!</source>
        <translation>בחרו משחק!</translation>
    </message>
    <message>
        <source>Press your own face, or pick a game!</source>
        <translation>לחצו על הפרצוף שלכם, או בחרו משחק!</translation>
    </message>
    <message>
        <source>{fewest}–{most} players</source>
        <translation>{fewest} עד {most} שחקנים</translation>
    </message>
    <message>
        <source>{name} will play with you.</source>
        <translation>הפעם משחקים עם {name}.</translation>
    </message>
    <message>
        <source>{name}, what shall we play?</source>
        <translation>{name}, במה נשחק?</translation>
    </message>
</context>
<context>
    <name>import</name>
    <message>
        <source>Doubtful: “{entry}”, taken as this: {reason}</source>
        <translation>בספק: &quot;{entry}&quot;, נקלט כך: {reason}</translation>
    </message>
    <message>
        <source>Kept, though the dictionary does not know it: {word}</source>
        <translation>נשמרה, אף שהמילון לא מכיר אותה: {word}</translation>
    </message>
    <message>
        <source>No words were found.</source>
        <translation>לא נמצאו מילים.</translation>
    </message>
    <message>
        <source>Skipped “{entry}”: {reason}</source>
        <translation>דילגנו על &quot;{entry}&quot;: {reason}</translation>
    </message>
    <message>
        <source>Some words are in {language}. For those, use --lang {code}.</source>
        <translation>חלק מהמילים בשפה אחרת: {language}. בשבילן השתמשו באפשרות --lang {code}.</translation>
    </message>
    <message>
        <source>That JSON file is damaged or cut off.</source>
        <translation>קובץ ה־JSON פגום או קטוע.</translation>
    </message>
    <message>
        <source>That KVTML file is damaged or cut off.</source>
        <translation>קובץ ה־KVTML פגום או קטוע.</translation>
    </message>
    <message>
        <source>That PDF is a scan or a picture, and holds no text. Type its words in instead.</source>
        <translation>קובץ ה־PDF הוא סריקה או תמונה, ואין בו טקסט. הקלידו את המילים בעצמכם.</translation>
    </message>
    <message>
        <source>That PDF is too long. The limit is {most} pages.</source>
        <translation>קובץ ה־PDF ארוך מדי. אפשר עד {most} עמודים.</translation>
    </message>
    <message>
        <source>That file is damaged, cut off or locked with a password.</source>
        <translation>הקובץ פגום, קטוע או נעול בסיסמה.</translation>
    </message>
    <message>
        <source>That file is packed, and holds more than {most} MB of text once it is unpacked. Copy its words, and paste them instead.</source>
        <translation>הקובץ דחוס, ואחרי הפריסה הטקסט שבו עולה על {most} מגה־בייט. העתיקו ממנו את המילים והדביקו אותן.</translation>
    </message>
    <message>
        <source>That is an old or locked Office file. Save it as docx or xlsx, with no password.</source>
        <translation>זה קובץ Office ישן או נעול. שמרו אותו בתבנית docx או xlsx, בלי סיסמה.</translation>
    </message>
    <message>
        <source>That is too big for a word list. The limit is {most} MB.</source>
        <translation>זה גדול מדי לרשימת מילים. אפשר עד {most} מגה־בייט.</translation>
    </message>
    <message>
        <source>That kind of file cannot be read. Copy its words, and paste them instead.</source>
        <translation>אי אפשר לקרוא קובץ מהסוג הזה. העתיקו ממנו את המילים והדביקו אותן.</translation>
    </message>
    <message>
        <source>That list is too long. The limit is {most} rows.</source>
        <translation>הרשימה ארוכה מדי. אפשר עד {most} שורות.</translation>
    </message>
    <message>
        <source>The file {file} cannot be read ({cause}).</source>
        <translation>אי אפשר לקרוא את הקובץ {file} ({cause}).</translation>
    </message>
    <message>
        <source>The file {file} cannot be written ({cause}).</source>
        <translation>אי אפשר לכתוב את הקובץ {file} ({cause}).</translation>
    </message>
    <message>
        <source>The list cannot be saved in {folder} ({cause}).</source>
        <translation>אי אפשר לשמור את הרשימה בתיקייה {folder} ({cause}).</translation>
    </message>
    <message>
        <source>There is no column {column}. The last is {last}.</source>
        <translation>אין עמודה {column}. האחרונה היא {last}.</translation>
    </message>
    <message>
        <source>There is no file {file}.</source>
        <translation>אין קובץ בשם {file}.</translation>
    </message>
    <message>
        <source>With --split, each of these is a list of its own: {names}</source>
        <translation>עם --split, כל אחת מאלה היא רשימה נפרדת: {names}</translation>
    </message>
    <message>
        <source>a hint</source>
        <translation>רמז</translation>
    </message>
    <message>
        <source>a hint with no word</source>
        <translation>רמז בלי מילה</translation>
    </message>
    <message>
        <source>a label or a total</source>
        <translation>תווית או סיכום</translation>
    </message>
    <message>
        <source>a title or heading</source>
        <translation>כותרת</translation>
    </message>
    <message>
        <source>a word</source>
        <translation>מילה</translation>
    </message>
    <message>
        <source>in another column</source>
        <translation>בעמודה אחרת</translation>
    </message>
    <message>
        <source>left out</source>
        <translation>מושמט</translation>
    </message>
    <message>
        <source>letters of another alphabet</source>
        <translation>אותיות מאלפבית אחר</translation>
    </message>
    <message numerus="yes">
        <source>more than %n letter(s)</source>
        <translation>
            <numerusform>יותר מאות אחת</numerusform>
            <numerusform>יותר מ־%n אותיות</numerusform>
        </translation>
    </message>
    <message>
        <source>not in the dictionary</source>
        <translation>לא במילון</translation>
    </message>
    <message>
        <source>not only letters</source>
        <translation>לא רק אותיות</translation>
    </message>
    <message>
        <source>only one letter</source>
        <translation>רק אות אחת</translation>
    </message>
    <message>
        <source>part of a message</source>
        <translation>חלק מהודעה</translation>
    </message>
    <message>
        <source>repeated</source>
        <translation>כפילות</translation>
    </message>
    <message>
        <source>{file} is a folder. Choose a file.</source>
        <translation>{file} היא תיקייה. בחרו קובץ.</translation>
    </message>
</context>
<context>
    <name>installer</name>
    <message>
        <source>Feel the pixies&apos; hats, slap the puzzle cards and guess the word. Children and grown-ups play together on one computer, in their own language.</source>
        <translation>מששו את כובעי הגמדים, תפסו את קלפי החידות ונחשו את המילה. ילדים ומבוגרים משחקים יחד במחשב אחד, בשפה שלהם.</translation>
    </message>
    <message>
        <source>Pixie Parlour is open. Close it, and then try again.</source>
        <translation>התוכנה Pixie Parlour פתוחה. סגרו אותה ונסו שוב.</translation>
    </message>
</context>
<context>
    <name>keyboard</name>
    <message>
        <source>Apostrophe</source>
        <translation>גרש</translation>
    </message>
    <message>
        <source>Capital letter</source>
        <translation>אות גדולה</translation>
    </message>
    <message>
        <source>Hyphen</source>
        <translation>מקף</translation>
    </message>
    <message>
        <source>Next word</source>
        <translation>המילה הבאה</translation>
    </message>
    <message>
        <source>Rub out</source>
        <translation>מחיקה</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>רווח</translation>
    </message>
</context>
<context>
    <name>keys</name>
    <message>
        <source>All the keys work together!</source>
        <translation>כל המקשים עובדים יחד!</translation>
    </message>
    <message>
        <source>Choose a letter, a number or a sign.</source>
        <translation>בחרו אות, ספרה או סימן.</translation>
    </message>
    <message>
        <source>Everyone hold down your key at the same time. Or tap a key to change it.</source>
        <translation>כולם מחזיקים את המקש שלהם באותו זמן. אפשר גם ללחוץ על מקש כדי להחליף אותו.</translation>
    </message>
    <message>
        <source>Hold your key</source>
        <translation>החזיקו את המקש</translation>
    </message>
    <message>
        <source>If everyone was pressing, the keyboard blocks the keys with a cross.</source>
        <translation>אם כולם לחצו, המקלדת חוסמת את המקשים שמסומנים באיקס.</translation>
    </message>
    <message>
        <source>Players&apos; keys</source>
        <comment>the keys with which they slap</comment>
        <translation>מקשי השחקנים</translation>
    </message>
    <message>
        <source>Someone else has that key.</source>
        <translation>המקש הזה כבר תפוס.</translation>
    </message>
    <message>
        <source>Tap your key</source>
        <translation>לחצו על המקש</translation>
    </message>
    <message>
        <source>Tap your key to move, hold it to choose</source>
        <translation>לחיצה קצרה כדי לזוז, ארוכה כדי לבחור</translation>
    </message>
    <message>
        <source>This gamepad is for {name}.</source>
        <translation>השלט הזה של {name}.</translation>
    </message>
    <message>
        <source>Try other keys</source>
        <translation>לנסות מקשים אחרים</translation>
    </message>
    <message>
        <source>{name}, press your new key, or a button on your gamepad.</source>
        <translation>{name}, לוחצים על המקש החדש, או על כפתור בשלט.</translation>
    </message>
</context>
<context>
    <name>letters</name>
    <message>
        <source>A space or a hyphen needs a letter on each side.</source>
        <translation>לרווח או למקף צריכה להיות אות מכל צד.</translation>
    </message>
    <message>
        <source>Letters only: there are no tiles for numbers.</source>
        <translation>רק אותיות: אין אריחים למספרים.</translation>
    </message>
    <message>
        <source>Letters only: there is no tile for “{sign}”.</source>
        <translation>רק אותיות: אין אריח לסימן &quot;{sign}&quot;.</translation>
    </message>
    <message>
        <source>One word only: there is no tile for a space.</source>
        <translation>רק מילה אחת: אין אריח לרווח.</translation>
    </message>
    <message>
        <source>“{letter}” is not in this language&apos;s alphabet.</source>
        <translation>האות &quot;{letter}&quot; לא שייכת לאלפבית של השפה הזאת.</translation>
    </message>
</context>
<context>
    <name>lists</name>
    <message numerus="yes">
        <source>%n separate list(s)</source>
        <translation>
            <numerusform>רשימה נפרדת אחת</numerusform>
            <numerusform>%n רשימות נפרדות</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n word(s)</source>
        <translation>
            <numerusform>מילה אחת</numerusform>
            <numerusform>%n מילים</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n word(s) taken</source>
        <translation>
            <numerusform>מילה אחת נקלטה</numerusform>
            <numerusform>%n מילים נקלטו</numerusform>
        </translation>
    </message>
    <message>
        <source>A sheet to print</source>
        <translation>דף להדפסה</translation>
    </message>
    <message>
        <source>Add a player on the home screen, and their progress will be kept.</source>
        <translation>הוסיפו שחקן במסך הבית, וההתקדמות תישמר.</translation>
    </message>
    <message>
        <source>Add this week&apos;s spelling words, and your child can practise them. You can also drop a file on this window.</source>
        <translation>הוסיפו את מילות ההכתבה של השבוע, והילדים יוכלו להתאמן עליהן. אפשר גם לגרור קובץ אל החלון הזה.</translation>
    </message>
    <message>
        <source>All in one list</source>
        <translation>הכול ברשימה אחת</translation>
    </message>
    <message>
        <source>Being learned</source>
        <translation>בלמידה</translation>
    </message>
    <message>
        <source>Change column {number}</source>
        <translation>שינוי עמודה {number}</translation>
    </message>
    <message>
        <source>Change this row</source>
        <translation>שינוי השורה</translation>
    </message>
    <message>
        <source>Check the words</source>
        <translation>בדיקת המילים</translation>
    </message>
    <message>
        <source>Close this sheet first, and then drop the file.</source>
        <translation>סגרו קודם את הדף הזה, ואז גררו את הקובץ.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>מחיקה</translation>
    </message>
    <message>
        <source>Doubtful: {count}</source>
        <translation>בספק: {count}</translation>
    </message>
    <message>
        <source>Edit the words</source>
        <translation>עריכת המילים</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>ייצוא</translation>
    </message>
    <message>
        <source>Family words</source>
        <translation>מילים של המשפחה</translation>
    </message>
    <message>
        <source>For 30 days, Settings can bring it back.</source>
        <translation>במשך 30 יום אפשר לשחזר אותה בהגדרות.</translation>
    </message>
    <message>
        <source>Forget “{word}”</source>
        <translation>לשכוח את &quot;{word}&quot;</translation>
    </message>
    <message>
        <source>Go on with it</source>
        <translation>להמשיך בה</translation>
    </message>
    <message>
        <source>How it went</source>
        <translation>איך היה</translation>
    </message>
    <message>
        <source>Known</source>
        <translation>יודעים</translation>
    </message>
    <message>
        <source>Known: {known} of {count}. Still wrong: {missed}.</source>
        <translation>יודעים: {known} מתוך {count}. עדיין טועים: {missed}.</translation>
    </message>
    <message>
        <source>Leave it out</source>
        <comment>a word, of a list</comment>
        <translation>להשמיט</translation>
    </message>
    <message>
        <source>List {number}</source>
        <translation>רשימה {number}</translation>
    </message>
    <message>
        <source>More columns</source>
        <translation>עוד עמודות</translation>
    </message>
    <message>
        <source>Name this list</source>
        <translation>תנו שם לרשימה</translation>
    </message>
    <message>
        <source>Not practised yet</source>
        <translation>עוד לא התאמנו</translation>
    </message>
    <message>
        <source>Not saved as a list yet</source>
        <translation>עוד לא נשמר כרשימה</translation>
    </message>
    <message>
        <source>One word to a line, or with commas. A hint can follow: cat = it purrs</source>
        <translation>מילה בכל שורה, או עם פסיקים. אפשר להוסיף רמז: חתול = עושה מיאו</translation>
    </message>
    <message>
        <source>Open a file</source>
        <translation>פתיחת קובץ</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>הדבקה</translation>
    </message>
    <message>
        <source>Play Hangman with these</source>
        <translation>לשחק איתן באיש תלוי</translation>
    </message>
    <message>
        <source>Practise</source>
        <translation>להתאמן</translation>
    </message>
    <message>
        <source>Practise the missed ones</source>
        <translation>להתאמן על הטעויות</translation>
    </message>
    <message>
        <source>Press a word to record it.</source>
        <translation>לחצו על מילה כדי להקליט אותה.</translation>
    </message>
    <message>
        <source>Press anything to make it a word, a hint or left out.</source>
        <translation>לחצו על פריט כדי להפוך אותו למילה או לרמז, או להשמיט אותו.</translation>
    </message>
    <message>
        <source>Reading the list: {percent} of 100</source>
        <translation>קוראים את הרשימה: {percent} מתוך 100</translation>
    </message>
    <message>
        <source>Reading the list…</source>
        <translation>קוראים את הרשימה…</translation>
    </message>
    <message>
        <source>Record the words</source>
        <translation>הקלטת המילים</translation>
    </message>
    <message>
        <source>Rename or edit</source>
        <translation>שינוי שם או עריכה</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>שמירה</translation>
    </message>
    <message>
        <source>Save and play</source>
        <translation>לשמור ולשחק</translation>
    </message>
    <message>
        <source>Still wrong</source>
        <comment>words that the child still misspells</comment>
        <translation>עדיין טועים</translation>
    </message>
    <message>
        <source>The list could not be saved yet. Keep the app open: it will try again.</source>
        <translation>הרשימה עוד לא נשמרה. השאירו את התוכנה פתוחה, והיא תנסה שוב.</translation>
    </message>
    <message>
        <source>The list has been saved as {file}.</source>
        <translation>הרשימה נשמרה בשם {file}.</translation>
    </message>
    <message>
        <source>The others become their hints.</source>
        <translation>האחרות יהיו הרמזים שלהן.</translation>
    </message>
    <message>
        <source>The sheet has been saved as {file}.</source>
        <translation>הדף נשמר בשם {file}.</translation>
    </message>
    <message>
        <source>This list will be gone for good.</source>
        <translation>הרשימה הזאת תימחק לתמיד.</translation>
    </message>
    <message>
        <source>Type or paste</source>
        <translation>הקלדה או הדבקה</translation>
    </message>
    <message>
        <source>When you say that a word is spelled right, such as a pet&apos;s name, it is remembered here. Tap one to forget it.</source>
        <translation>כשאתם מאשרים שמילה כתובה נכון, כמו שם של חיית מחמד, היא נשמרת כאן. לחצו על מילה כדי לשכוח אותה.</translation>
    </message>
    <message>
        <source>Which words are to be spelled?</source>
        <translation>אילו מילים צריך לכתוב?</translation>
    </message>
    <message>
        <source>Word lists</source>
        <translation>רשימות מילים</translation>
    </message>
    <message>
        <source>Your own words go in under Word lists.</source>
        <translation>את המילים שלכם מוסיפים ב&quot;רשימות מילים&quot;.</translation>
    </message>
    <message>
        <source>a hint for: {words}</source>
        <translation>רמז עבור: {words}</translation>
    </message>
    <message>
        <source>doubtful</source>
        <translation>בספק</translation>
    </message>
    <message>
        <source>taken as: {words}</source>
        <translation>נקלט כך: {words}</translation>
    </message>
    <message>
        <source>{standing}. Next step: {step}</source>
        <translation>{standing}. השלב הבא: {step}</translation>
    </message>
    <message>
        <source>{standing}. Written as: {spellings}</source>
        <translation>{standing}. נכתב כך: {spellings}</translation>
    </message>
</context>
<context>
    <name>menus</name>
    <message>
        <source>A game is still on the table. A new one with the same players takes its place.</source>
        <translation>יש עוד משחק על השולחן. משחק חדש עם אותם שחקנים יחליף אותו.</translation>
    </message>
    <message>
        <source>Available languages</source>
        <translation>שפות זמינות</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>להמשיך</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>איך משחקים</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>משחק חדש</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>הגדרות</translation>
    </message>
    <message>
        <source>Sound is off</source>
        <translation>הצליל כבוי</translation>
    </message>
    <message>
        <source>Sound is on</source>
        <translation>הצליל פועל</translation>
    </message>
    <message>
        <source>This is for a grown-up</source>
        <translation>זה למבוגרים</translation>
    </message>
</context>
<context>
    <name>mishap</name>
    <message>
        <source>Oops, the pixies dropped something! Your game is safe: press Continue.</source>
        <translation>אופס, משהו נפל לגמדים! המשחק שלכם שמור: לחצו על &quot;להמשיך&quot;.</translation>
    </message>
    <message>
        <source>Something in {folder} stopped the start, so the players and settings are left alone.</source>
        <translation>משהו בתיקייה {folder} הפריע להפעלה, ולכן לא נגענו בשחקנים ובהגדרות.</translation>
    </message>
</context>
<context>
    <name>night</name>
    <message numerus="yes">
        <source>%n star(s)</source>
        <translation>
            <numerusform>כוכב אחד</numerusform>
            <numerusform>%n כוכבים</numerusform>
        </translation>
    </message>
    <message>
        <source>Count the stars</source>
        <translation>לספור כוכבים</translation>
    </message>
    <message>
        <source>Game night</source>
        <translation>ערב משחקים</translation>
    </message>
    <message>
        <source>Game {number} of {count}: {game}</source>
        <translation>משחק {number} מתוך {count}: {game}</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>משחקים</translation>
    </message>
    <message>
        <source>Good night, {name}!</source>
        <translation>לילה טוב, {name}!</translation>
    </message>
    <message>
        <source>How long</source>
        <translation>כמה זמן</translation>
    </message>
    <message>
        <source>Long: about 15 minutes a game</source>
        <translation>ארוך: בערך 15 דקות למשחק</translation>
    </message>
    <message>
        <source>Medium: about 10 minutes a game</source>
        <translation>בינוני: בערך 10 דקות למשחק</translation>
    </message>
    <message>
        <source>Next: {game}</source>
        <translation>הבא בתור: {game}</translation>
    </message>
    <message>
        <source>Nobody gets a star for it.</source>
        <translation>אף אחד לא יקבל עליו כוכב.</translation>
    </message>
    <message>
        <source>None of the chosen games has room for so many players.</source>
        <translation>באף משחק שבחרתם אין מקום לכל כך הרבה שחקנים.</translation>
    </message>
    <message>
        <source>Play every game, one after another. You get a star for playing, and one more for each player you beat. The most stars wins the night.</source>
        <translation>משחקים בכל המשחקים, בזה אחר זה. מקבלים כוכב על ההשתתפות, ועוד כוכב על כל שחקן שעקפתם. מי שאוספים הכי הרבה כוכבים מנצחים.</translation>
    </message>
    <message>
        <source>Short: about 5 minutes a game</source>
        <translation>קצר: בערך 5 דקות למשחק</translation>
    </message>
    <message>
        <source>Skip this game</source>
        <translation>לדלג על המשחק</translation>
    </message>
    <message>
        <source>Someone is going to bed</source>
        <translation>מישהו הולך לישון</translation>
    </message>
    <message>
        <source>The stars so far</source>
        <translation>הכוכבים עד עכשיו</translation>
    </message>
    <message>
        <source>They keep their stars, and the others play on.</source>
        <translation>הכוכבים נשמרים, והאחרים ממשיכים לשחק.</translation>
    </message>
    <message>
        <source>They keep their stars. This game starts again without them.</source>
        <translation>הכוכבים נשמרים. האחרים מתחילים את המשחק הזה מחדש.</translation>
    </message>
    <message>
        <source>Who is going to bed?</source>
        <translation>מי הולך לישון?</translation>
    </message>
    <message>
        <source>Youngest</source>
        <comment>a badge on the youngest player, of any gender</comment>
        <translation>הגיל הכי צעיר</translation>
    </message>
    <message>
        <source>Youngest?</source>
        <comment>a button: is this the youngest player?</comment>
        <translation>הגיל הכי צעיר?</translation>
    </message>
</context>
<context>
    <name>options</name>
    <message>
        <source>Off</source>
        <translation>כבוי</translation>
    </message>
    <message>
        <source>On</source>
        <translation>פועל</translation>
    </message>
</context>
<context>
    <name>pause</name>
    <message>
        <source>A gamepad has been unplugged.</source>
        <translation>אחד השלטים התנתק.</translation>
    </message>
    <message>
        <source>Leave the table</source>
        <translation>לקום מהשולחן</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>הפסקה</translation>
    </message>
    <message>
        <source>Play on</source>
        <translation>להמשיך לשחק</translation>
    </message>
    <message>
        <source>Your game is saved after every move.</source>
        <translation>המשחק נשמר אחרי כל מהלך.</translation>
    </message>
</context>
<context>
    <name>people</name>
    <message>
        <source>A little one who does not read yet</source>
        <translation>קטנטנים שעוד לא קוראים</translation>
    </message>
    <message>
        <source>A young reader</source>
        <translation>מתחילים לקרוא</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>הוספה</translation>
    </message>
    <message>
        <source>Big</source>
        <comment>an older child or a grown-up</comment>
        <translation>גדולים</translation>
    </message>
    <message>
        <source>Change this player</source>
        <translation>עריכת השחקן</translation>
    </message>
    <message>
        <source>How big are you?</source>
        <translation>באיזה גיל אתם?</translation>
    </message>
    <message>
        <source>My language</source>
        <translation>השפה שלי</translation>
    </message>
    <message>
        <source>No photo</source>
        <translation>בלי צילום</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>תמונות</translation>
    </message>
    <message>
        <source>Record the name</source>
        <translation>הקלטת השם</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>הסרה</translation>
    </message>
    <message>
        <source>The family&apos;s language</source>
        <translation>שפת המשפחה</translation>
    </message>
    <message>
        <source>Type your name</source>
        <translation>הקלידו את השם</translation>
    </message>
    <message>
        <source>Use a photo</source>
        <translation>לבחור צילום</translation>
    </message>
    <message>
        <source>Who are you?</source>
        <translation>מי אתם?</translation>
    </message>
</context>
<context>
    <name>photo</name>
    <message>
        <source>Closer</source>
        <translation>לקרב</translation>
    </message>
    <message>
        <source>Further away</source>
        <translation>להרחיק</translation>
    </message>
    <message>
        <source>Put the face in the circle</source>
        <translation>שימו את הפנים בתוך העיגול</translation>
    </message>
    <message>
        <source>The photo cannot be saved in {folder} ({cause}).</source>
        <translation>אי אפשר לשמור את הצילום בתיקייה {folder} ({cause}).</translation>
    </message>
    <message>
        <source>The photo. Drag it, or move it with the arrow keys.</source>
        <translation>הצילום. גררו אותו, או הזיזו אותו במקשי החצים.</translation>
    </message>
    <message>
        <source>{file} is not a picture that can be read. Try a JPEG or a PNG.</source>
        <translation>אי אפשר לקרוא את {file} כתמונה. נסו קובץ JPEG או PNG.</translation>
    </message>
    <message>
        <source>{file} is too big. The limit is {megabytes} MB, or {pixels} megapixels.</source>
        <translation>הקובץ {file} גדול מדי. אפשר עד {megabytes} מגה־בייט, או {pixels} מגה־פיקסל.</translation>
    </message>
</context>
<context>
    <name>picture groups</name>
    <message>
        <source>Three are animals.</source>
        <translation>שלושה הם בעלי חיים.</translation>
    </message>
    <message>
        <source>Three are big wild animals.</source>
        <translation>שלושה הם חיות בר גדולות.</translation>
    </message>
    <message>
        <source>Three are birds.</source>
        <translation>שלושה הם עופות.</translation>
    </message>
    <message>
        <source>Three are bugs.</source>
        <translation>שלושה הם חרקים ושרצים.</translation>
    </message>
    <message>
        <source>Three are clothes.</source>
        <translation>שלושה הם בגדים.</translation>
    </message>
    <message>
        <source>Three are drinks.</source>
        <translation>שלושה הם משקאות.</translation>
    </message>
    <message>
        <source>Three are fast food.</source>
        <translation>שלושה הם אוכל מהיר.</translation>
    </message>
    <message>
        <source>Three are flying machines.</source>
        <translation>שלושה הם כלי טיס.</translation>
    </message>
    <message>
        <source>Three are for drawing and painting.</source>
        <translation>עם שלושה מציירים וצובעים.</translation>
    </message>
    <message>
        <source>Three are for setting the table.</source>
        <translation>עם שלושה עורכים שולחן.</translation>
    </message>
    <message>
        <source>Three are fruit.</source>
        <translation>שלושה הם פירות.</translation>
    </message>
    <message>
        <source>Three are furniture.</source>
        <translation>שלושה הם רהיטים.</translation>
    </message>
    <message>
        <source>Three are made of metal.</source>
        <translation>שלושה עשויים ממתכת.</translation>
    </message>
    <message>
        <source>Three are pets.</source>
        <translation>שלושה הם חיות מחמד.</translation>
    </message>
    <message>
        <source>Three are places to sleep in.</source>
        <translation>בשלושה אפשר לישון.</translation>
    </message>
    <message>
        <source>Three are plants.</source>
        <translation>שלושה הם צמחים.</translation>
    </message>
    <message>
        <source>Three are sweet treats.</source>
        <translation>שלושה הם דברים מתוקים.</translation>
    </message>
    <message>
        <source>Three are things to eat.</source>
        <translation>שלושה הם דברי אוכל.</translation>
    </message>
    <message>
        <source>Three are things to ride.</source>
        <translation>בשלושה אפשר לנסוע.</translation>
    </message>
    <message>
        <source>Three are tools.</source>
        <translation>שלושה הם כלי עבודה.</translation>
    </message>
    <message>
        <source>Three are toys.</source>
        <translation>שלושה הם צעצועים.</translation>
    </message>
    <message>
        <source>Three are up in the sky.</source>
        <translation>שלושה נמצאים בשמיים.</translation>
    </message>
    <message>
        <source>Three are vegetables.</source>
        <translation>שלושה הם ירקות.</translation>
    </message>
    <message>
        <source>Three belong at a birthday party.</source>
        <translation>שלושה שייכים למסיבת יום הולדת.</translation>
    </message>
    <message>
        <source>Three belong at the beach.</source>
        <translation>שלושה שייכים לחוף הים.</translation>
    </message>
    <message>
        <source>Three belong in the bathroom.</source>
        <translation>שלושה שייכים לחדר האמבטיה.</translation>
    </message>
    <message>
        <source>Three belong to winter.</source>
        <translation>שלושה שייכים לחורף.</translation>
    </message>
    <message>
        <source>Three can fly.</source>
        <translation>שלושה יכולים לעוף.</translation>
    </message>
    <message>
        <source>Three come from the bakery.</source>
        <translation>שלושה באים מהמאפייה.</translation>
    </message>
    <message>
        <source>Three drive on the road.</source>
        <translation>שלושה נוסעים בכביש.</translation>
    </message>
    <message>
        <source>Three eat plants.</source>
        <translation>שלושה אוכלים צמחים.</translation>
    </message>
    <message>
        <source>Three give light.</source>
        <translation>שלושה נותנים אור.</translation>
    </message>
    <message>
        <source>Three go on your feet.</source>
        <translation>שלושה שמים על הרגליים.</translation>
    </message>
    <message>
        <source>Three grow close to the ground.</source>
        <translation>שלושה גדלים קרוב לאדמה.</translation>
    </message>
    <message>
        <source>Three have a shell.</source>
        <translation>לשלושה יש שריון או קונכייה.</translation>
    </message>
    <message>
        <source>Three have four legs.</source>
        <translation>לשלושה יש ארבע רגליים.</translation>
    </message>
    <message>
        <source>Three have fur.</source>
        <translation>לשלושה יש פרווה.</translation>
    </message>
    <message>
        <source>Three have hooves.</source>
        <translation>לשלושה יש פרסות.</translation>
    </message>
    <message>
        <source>Three have wheels.</source>
        <translation>לשלושה יש גלגלים.</translation>
    </message>
    <message>
        <source>Three hunt other animals.</source>
        <translation>שלושה צדים חיות אחרות.</translation>
    </message>
    <message>
        <source>Three lay eggs.</source>
        <translation>שלושה מטילים ביצים.</translation>
    </message>
    <message>
        <source>Three live in the sea.</source>
        <translation>שלושה חיים בים.</translation>
    </message>
    <message>
        <source>Three live in the woods.</source>
        <translation>שלושה חיים ביער.</translation>
    </message>
    <message>
        <source>Three live on a farm.</source>
        <translation>שלושה חיים בחווה.</translation>
    </message>
    <message>
        <source>Three make music.</source>
        <translation>שלושה משמיעים מוזיקה.</translation>
    </message>
    <message>
        <source>Three need electricity.</source>
        <translation>שלושה צריכים חשמל.</translation>
    </message>
</context>
<context>
    <name>pictures</name>
    <message>
        <source>T-shirt</source>
        <translation>חולצה</translation>
    </message>
    <message>
        <source>TV</source>
        <translation>טלוויזיה</translation>
    </message>
    <message>
        <source>ant</source>
        <translation>נמלה</translation>
    </message>
    <message>
        <source>apple</source>
        <translation>תפוח</translation>
    </message>
    <message>
        <source>backpack</source>
        <translation>ילקוט</translation>
    </message>
    <message>
        <source>ball</source>
        <translation>כדור</translation>
    </message>
    <message>
        <source>balloon</source>
        <translation>בלון</translation>
    </message>
    <message>
        <source>banana</source>
        <translation>בננה</translation>
    </message>
    <message>
        <source>basketball</source>
        <translation>כדורסל</translation>
    </message>
    <message>
        <source>bath</source>
        <translation>אמבטיה</translation>
    </message>
    <message>
        <source>bear</source>
        <translation>דוב</translation>
    </message>
    <message>
        <source>bed</source>
        <translation>מיטה</translation>
    </message>
    <message>
        <source>bee</source>
        <translation>דבורה</translation>
    </message>
    <message>
        <source>bell</source>
        <translation>פעמון</translation>
    </message>
    <message>
        <source>bike</source>
        <translation>אופניים</translation>
    </message>
    <message>
        <source>boat</source>
        <translation>סירה</translation>
    </message>
    <message>
        <source>book</source>
        <translation>סֵפר</translation>
    </message>
    <message>
        <source>boot</source>
        <translation>מגף</translation>
    </message>
    <message>
        <source>bowl</source>
        <translation>קערה</translation>
    </message>
    <message>
        <source>bread</source>
        <translation>לחם</translation>
    </message>
    <message>
        <source>broccoli</source>
        <translation>ברוקולי</translation>
    </message>
    <message>
        <source>burger</source>
        <translation>המבורגר</translation>
    </message>
    <message>
        <source>bus</source>
        <translation>אוטובוס</translation>
    </message>
    <message>
        <source>butterfly</source>
        <translation>פרפר</translation>
    </message>
    <message>
        <source>cactus</source>
        <translation>קקטוס</translation>
    </message>
    <message>
        <source>cake</source>
        <translation>עוגה</translation>
    </message>
    <message>
        <source>camel</source>
        <translation>גמל</translation>
    </message>
    <message>
        <source>candle</source>
        <translation>נר</translation>
    </message>
    <message>
        <source>candy</source>
        <translation>סוכרייה</translation>
    </message>
    <message>
        <source>cap</source>
        <translation>כובע מצחייה</translation>
    </message>
    <message>
        <source>car</source>
        <translation>מכונית</translation>
    </message>
    <message>
        <source>carrot</source>
        <translation>גזר</translation>
    </message>
    <message>
        <source>castle</source>
        <translation>טירה</translation>
    </message>
    <message>
        <source>cat</source>
        <translation>חתול</translation>
    </message>
    <message>
        <source>caterpillar</source>
        <translation>זחל</translation>
    </message>
    <message>
        <source>chair</source>
        <translation>כיסא</translation>
    </message>
    <message>
        <source>cheese</source>
        <translation>גבינה</translation>
    </message>
    <message>
        <source>cherries</source>
        <translation>דובדבנים</translation>
    </message>
    <message>
        <source>chick</source>
        <translation>אפרוח</translation>
    </message>
    <message>
        <source>chicken</source>
        <translation>תרנגולת</translation>
    </message>
    <message>
        <source>chocolate</source>
        <translation>שוקולד</translation>
    </message>
    <message>
        <source>clock</source>
        <translation>שעון</translation>
    </message>
    <message>
        <source>cloud</source>
        <translation>ענן</translation>
    </message>
    <message>
        <source>coat</source>
        <translation>מעיל</translation>
    </message>
    <message>
        <source>coffee</source>
        <translation>קפה</translation>
    </message>
    <message>
        <source>computer</source>
        <translation>מחשב</translation>
    </message>
    <message>
        <source>cookie</source>
        <translation>עוגייה</translation>
    </message>
    <message>
        <source>corn</source>
        <translation>תירס</translation>
    </message>
    <message>
        <source>cow</source>
        <translation>פרה</translation>
    </message>
    <message>
        <source>crab</source>
        <translation>סרטן</translation>
    </message>
    <message>
        <source>crayon</source>
        <translation>צבע פסטל</translation>
    </message>
    <message>
        <source>crocodile</source>
        <translation>תנין</translation>
    </message>
    <message>
        <source>crown</source>
        <translation>כתר</translation>
    </message>
    <message>
        <source>cucumber</source>
        <translation>מלפפון</translation>
    </message>
    <message>
        <source>cupcake</source>
        <translation>קאפקייק</translation>
    </message>
    <message>
        <source>dinosaur</source>
        <translation>דינוזאור</translation>
    </message>
    <message>
        <source>dog</source>
        <translation>כלב</translation>
    </message>
    <message>
        <source>dolphin</source>
        <translation>דולפין</translation>
    </message>
    <message>
        <source>doughnut</source>
        <translation>דונאט</translation>
    </message>
    <message>
        <source>dress</source>
        <translation>שמלה</translation>
    </message>
    <message>
        <source>drum</source>
        <translation>תוף</translation>
    </message>
    <message>
        <source>duck</source>
        <translation>ברווז</translation>
    </message>
    <message>
        <source>egg</source>
        <translation>ביצה</translation>
    </message>
    <message>
        <source>elephant</source>
        <translation>פיל</translation>
    </message>
    <message>
        <source>fir tree</source>
        <translation>עץ אשוח</translation>
    </message>
    <message>
        <source>fire</source>
        <translation>אש</translation>
    </message>
    <message>
        <source>fire engine</source>
        <translation>כבאית</translation>
    </message>
    <message>
        <source>fish</source>
        <translation>דג</translation>
    </message>
    <message>
        <source>flamingo</source>
        <translation>פלמינגו</translation>
    </message>
    <message>
        <source>flip-flop</source>
        <translation>כפכף</translation>
    </message>
    <message>
        <source>flower</source>
        <translation>פרח</translation>
    </message>
    <message>
        <source>fox</source>
        <translation>שועל</translation>
    </message>
    <message>
        <source>fries</source>
        <translation>צ&apos;יפס</translation>
    </message>
    <message>
        <source>frog</source>
        <translation>צפרדע</translation>
    </message>
    <message>
        <source>giraffe</source>
        <translation>ג&apos;ירפה</translation>
    </message>
    <message>
        <source>glasses</source>
        <translation>משקפיים</translation>
    </message>
    <message>
        <source>gloves</source>
        <translation>כפפות</translation>
    </message>
    <message>
        <source>goat</source>
        <translation>עֵז</translation>
    </message>
    <message>
        <source>grapes</source>
        <translation>ענבים</translation>
    </message>
    <message>
        <source>guitar</source>
        <translation>גיטרה</translation>
    </message>
    <message>
        <source>hammer</source>
        <translation>פטיש</translation>
    </message>
    <message>
        <source>hat</source>
        <translation>כובע</translation>
    </message>
    <message>
        <source>heart</source>
        <translation>לב</translation>
    </message>
    <message>
        <source>hedgehog</source>
        <translation>קיפוד</translation>
    </message>
    <message>
        <source>helicopter</source>
        <translation>מסוק</translation>
    </message>
    <message>
        <source>hippo</source>
        <translation>היפופוטם</translation>
    </message>
    <message>
        <source>horse</source>
        <translation>סוס</translation>
    </message>
    <message>
        <source>hot dog</source>
        <translation>נקניקייה</translation>
    </message>
    <message>
        <source>house</source>
        <translation>בית</translation>
    </message>
    <message>
        <source>ice cream</source>
        <translation>גלידה</translation>
    </message>
    <message>
        <source>jellyfish</source>
        <translation>מדוזה</translation>
    </message>
    <message>
        <source>juice</source>
        <translation>מיץ</translation>
    </message>
    <message>
        <source>kangaroo</source>
        <translation>קנגורו</translation>
    </message>
    <message>
        <source>key</source>
        <translation>מפתח</translation>
    </message>
    <message>
        <source>kite</source>
        <translation>עפיפון</translation>
    </message>
    <message>
        <source>knife and fork</source>
        <translation>סכין ומזלג</translation>
    </message>
    <message>
        <source>ladybird</source>
        <translation>חיפושית</translation>
    </message>
    <message>
        <source>leaf</source>
        <translation>עלה</translation>
    </message>
    <message>
        <source>lemon</source>
        <translation>לימון</translation>
    </message>
    <message>
        <source>light bulb</source>
        <translation>נורה</translation>
    </message>
    <message>
        <source>lion</source>
        <translation>אריה</translation>
    </message>
    <message>
        <source>lollipop</source>
        <translation>סוכרייה על מקל</translation>
    </message>
    <message>
        <source>milk</source>
        <translation>חלב</translation>
    </message>
    <message>
        <source>monkey</source>
        <translation>קוף</translation>
    </message>
    <message>
        <source>moon</source>
        <translation>ירח</translation>
    </message>
    <message>
        <source>motorbike</source>
        <translation>אופנוע</translation>
    </message>
    <message>
        <source>mouse</source>
        <translation>עכבר</translation>
    </message>
    <message>
        <source>mushroom</source>
        <translation>פטרייה</translation>
    </message>
    <message>
        <source>octopus</source>
        <translation>תמנון</translation>
    </message>
    <message>
        <source>orange</source>
        <translation>תפוז</translation>
    </message>
    <message>
        <source>owl</source>
        <translation>ינשוף</translation>
    </message>
    <message>
        <source>paintbrush</source>
        <translation>מכחול</translation>
    </message>
    <message>
        <source>paints</source>
        <translation>צבעים</translation>
    </message>
    <message>
        <source>palm tree</source>
        <translation>עץ דקל</translation>
    </message>
    <message>
        <source>panda</source>
        <translation>פנדה</translation>
    </message>
    <message>
        <source>parrot</source>
        <translation>תוכי</translation>
    </message>
    <message>
        <source>pear</source>
        <translation>אגס</translation>
    </message>
    <message>
        <source>peas</source>
        <translation>אפונה</translation>
    </message>
    <message>
        <source>pen</source>
        <translation>עט</translation>
    </message>
    <message>
        <source>pencil</source>
        <translation>עיפרון</translation>
    </message>
    <message>
        <source>penguin</source>
        <translation>פינגווין</translation>
    </message>
    <message>
        <source>phone</source>
        <translation>טלפון</translation>
    </message>
    <message>
        <source>piano</source>
        <translation>פסנתר</translation>
    </message>
    <message>
        <source>pig</source>
        <translation>חזיר</translation>
    </message>
    <message>
        <source>pineapple</source>
        <translation>אננס</translation>
    </message>
    <message>
        <source>pizza</source>
        <translation>פיצה</translation>
    </message>
    <message>
        <source>plane</source>
        <translation>מטוס</translation>
    </message>
    <message>
        <source>potato</source>
        <translation>תפוח אדמה</translation>
    </message>
    <message>
        <source>present</source>
        <translation>מתנה</translation>
    </message>
    <message>
        <source>puzzle</source>
        <translation>פאזל</translation>
    </message>
    <message>
        <source>rabbit</source>
        <translation>ארנב</translation>
    </message>
    <message>
        <source>rainbow</source>
        <translation>קשת בענן</translation>
    </message>
    <message>
        <source>robot</source>
        <translation>רובוט</translation>
    </message>
    <message>
        <source>rocket</source>
        <translation>חללית</translation>
    </message>
    <message>
        <source>rose</source>
        <translation>ורד</translation>
    </message>
    <message>
        <source>sandwich</source>
        <translation>כריך</translation>
    </message>
    <message>
        <source>saw</source>
        <translation>מסור</translation>
    </message>
    <message>
        <source>scarf</source>
        <translation>צעיף</translation>
    </message>
    <message>
        <source>scissors</source>
        <translation>מספריים</translation>
    </message>
    <message>
        <source>scooter</source>
        <translation>קורקינט</translation>
    </message>
    <message>
        <source>screwdriver</source>
        <translation>מברג</translation>
    </message>
    <message>
        <source>seal</source>
        <translation>כלב ים</translation>
    </message>
    <message>
        <source>shark</source>
        <translation>כריש</translation>
    </message>
    <message>
        <source>sheep</source>
        <translation>כבשה</translation>
    </message>
    <message>
        <source>shell</source>
        <translation>צדף</translation>
    </message>
    <message>
        <source>ship</source>
        <translation>אונייה</translation>
    </message>
    <message>
        <source>shoe</source>
        <translation>נעל</translation>
    </message>
    <message>
        <source>snail</source>
        <translation>חילזון</translation>
    </message>
    <message>
        <source>snake</source>
        <translation>נחש</translation>
    </message>
    <message>
        <source>snowflake</source>
        <translation>פתית שלג</translation>
    </message>
    <message>
        <source>snowman</source>
        <translation>איש שלג</translation>
    </message>
    <message>
        <source>soap</source>
        <translation>סבון</translation>
    </message>
    <message>
        <source>socks</source>
        <translation>גרביים</translation>
    </message>
    <message>
        <source>sofa</source>
        <translation>ספה</translation>
    </message>
    <message>
        <source>spanner</source>
        <translation>מפתח ברגים</translation>
    </message>
    <message>
        <source>spider</source>
        <translation>עכביש</translation>
    </message>
    <message>
        <source>spoon</source>
        <translation>כף</translation>
    </message>
    <message>
        <source>squirrel</source>
        <translation>סנאי</translation>
    </message>
    <message>
        <source>star</source>
        <translation>כוכב</translation>
    </message>
    <message>
        <source>strawberry</source>
        <translation>תות</translation>
    </message>
    <message>
        <source>sun</source>
        <translation>שמש</translation>
    </message>
    <message>
        <source>sunflower</source>
        <translation>חמנייה</translation>
    </message>
    <message>
        <source>swan</source>
        <translation>ברבור</translation>
    </message>
    <message>
        <source>teapot</source>
        <translation>קומקום</translation>
    </message>
    <message>
        <source>teddy</source>
        <translation>דובי</translation>
    </message>
    <message>
        <source>tent</source>
        <translation>אוהל</translation>
    </message>
    <message>
        <source>tiger</source>
        <translation>טיגריס</translation>
    </message>
    <message>
        <source>toilet</source>
        <translation>אסלה</translation>
    </message>
    <message>
        <source>tomato</source>
        <translation>עגבנייה</translation>
    </message>
    <message>
        <source>toothbrush</source>
        <translation>מברשת שיניים</translation>
    </message>
    <message>
        <source>torch</source>
        <translation>פנס</translation>
    </message>
    <message>
        <source>tractor</source>
        <translation>טרקטור</translation>
    </message>
    <message>
        <source>train</source>
        <translation>רכבת</translation>
    </message>
    <message>
        <source>tree</source>
        <translation>עץ</translation>
    </message>
    <message>
        <source>trousers</source>
        <translation>מכנסיים</translation>
    </message>
    <message>
        <source>truck</source>
        <translation>משאית</translation>
    </message>
    <message>
        <source>trumpet</source>
        <translation>חצוצרה</translation>
    </message>
    <message>
        <source>tulip</source>
        <translation>צבעוני</translation>
    </message>
    <message>
        <source>turtle</source>
        <translation>צב</translation>
    </message>
    <message>
        <source>umbrella</source>
        <translation>מטרייה</translation>
    </message>
    <message>
        <source>violin</source>
        <translation>כינור</translation>
    </message>
    <message>
        <source>watermelon</source>
        <translation>אבטיח</translation>
    </message>
    <message>
        <source>whale</source>
        <translation>לווייתן</translation>
    </message>
    <message>
        <source>zebra</source>
        <translation>זברה</translation>
    </message>
</context>
<context>
    <name>pixies</name>
    <message>
        <source>Bruno</source>
        <comment>a pixie&apos;s name</comment>
        <translation>ברונו</translation>
    </message>
    <message>
        <source>Fino</source>
        <comment>a pixie&apos;s name</comment>
        <translation>פינו</translation>
    </message>
    <message>
        <source>Kofi</source>
        <comment>a pixie&apos;s name</comment>
        <translation>קוקי</translation>
    </message>
    <message>
        <source>Lotti</source>
        <comment>a pixie&apos;s name</comment>
        <translation>לוטי</translation>
    </message>
    <message>
        <source>Luna</source>
        <comment>a pixie&apos;s name</comment>
        <translation>לונה</translation>
    </message>
    <message>
        <source>Mama Pixie</source>
        <translation>אימא גמדה</translation>
    </message>
    <message>
        <source>Milo</source>
        <comment>a pixie&apos;s name</comment>
        <translation>מילו</translation>
    </message>
    <message>
        <source>Nona</source>
        <comment>a pixie&apos;s name</comment>
        <translation>נונה</translation>
    </message>
    <message>
        <source>Otto</source>
        <comment>a pixie&apos;s name</comment>
        <translation>אודי</translation>
    </message>
    <message>
        <source>Rosa</source>
        <comment>a pixie&apos;s name</comment>
        <translation>רוזה</translation>
    </message>
    <message>
        <source>Tilli</source>
        <comment>a pixie&apos;s name</comment>
        <translation>טילי</translation>
    </message>
    <message>
        <source>Timo</source>
        <comment>a pixie&apos;s name</comment>
        <translation>טימו</translation>
    </message>
    <message>
        <source>Zuzu</source>
        <comment>a pixie&apos;s name</comment>
        <translation>זוזו</translation>
    </message>
</context>
<context>
    <name>praise</name>
    <message>
        <source>Brilliant!</source>
        <translation>מעולה!</translation>
    </message>
    <message>
        <source>Hooray!</source>
        <translation>הידד!</translation>
    </message>
    <message>
        <source>That was clever!</source>
        <translation>איזה רעיון חכם!</translation>
    </message>
    <message>
        <source>Well done!</source>
        <translation>כל הכבוד!</translation>
    </message>
    <message>
        <source>Wonderful!</source>
        <translation>נהדר!</translation>
    </message>
    <message>
        <source>You did it!</source>
        <translation>הצלחתם!</translation>
    </message>
</context>
<context>
    <name>print</name>
    <message>
        <source>A challenge card goes to whoever won the last puzzle. The others choose a touch card. Feel it for 10 seconds without looking, and name it to win a piece. If nobody won the last puzzle, shuffle the challenge card back in.</source>
        <translation>קלף אתגר הולך למי שניצחו בחידה הקודמת. האחרים בוחרים קלף מישוש. מששו אותו 10 שניות בלי להסתכל, ואמרו מה הוא כדי לזכות בחלק. אם אף אחד לא ניצח בחידה הקודמת, ערבבו את קלף האתגר בחזרה בחפיסה.</translation>
    </message>
    <message>
        <source>A4 paper</source>
        <translation>נייר A4</translation>
    </message>
    <message>
        <source>Answers</source>
        <translation>תשובות</translation>
    </message>
    <message>
        <source>Cover the card, and name everything on it.</source>
        <translation>כסו את הקלף, ואמרו מה יש עליו.</translation>
    </message>
    <message>
        <source>Cut out a brain for each player, and cut it into its four pieces.</source>
        <translation>גזרו מוח לכל שחקן, וחתכו אותו לארבעת החלקים שלו.</translation>
    </message>
    <message>
        <source>Glue on something that feels like this.</source>
        <translation>הדביקו כאן משהו שמרגיש ככה.</translation>
    </message>
    <message numerus="yes">
        <source>It is there %n time(s).</source>
        <translation>
            <numerusform>זה מופיע פעם אחת.</numerusform>
            <numerusform>זה מופיע %n פעמים.</numerusform>
        </translation>
    </message>
    <message>
        <source>It is there twice.</source>
        <translation>זה מופיע פעמיים.</translation>
    </message>
    <message>
        <source>Look at and feel the ten touch cards for half a minute, and put them aside. Shuffle the other cards into one pile, face down. The youngest turns the first card.</source>
        <translation>הסתכלו על עשרת קלפי המישוש ומששו אותם חצי דקה, ואז הניחו אותם בצד. ערבבו את שאר הקלפים לערמה אחת, עם הפנים למטה. הכי צעירים הופכים את הקלף הראשון.</translation>
    </message>
    <message>
        <source>Print a deck</source>
        <translation>הדפסת חפיסה</translation>
    </message>
    <message>
        <source>The animal&apos;s string leads to it.</source>
        <translation>החוט של החיה מוביל לשם.</translation>
    </message>
    <message>
        <source>The deck has been saved as {file}.</source>
        <translation>החפיסה נשמרה בשם {file}.</translation>
    </message>
    <message>
        <source>The piece above it fills the hole.</source>
        <translation>החלק שלמעלה מתאים לחור.</translation>
    </message>
    <message>
        <source>This saves a PDF. Print it double-sided, turning on the long edge.</source>
        <translation>יישמר קובץ PDF. הדפיסו אותו משני הצדדים, עם היפוך בצד הארוך.</translation>
    </message>
    <message>
        <source>Trade two cards of one type for a piece of your brain jigsaw. You may hold four cards at most. The first to have four pieces wins.</source>
        <translation>החליפו שני קלפים מאותו סוג בחלק מפאזל המוח. מותר להחזיק עד ארבעה קלפים. הראשונים שאוספים ארבעה חלקים מנצחים.</translation>
    </message>
    <message>
        <source>US Letter paper</source>
        <translation>נייר Letter אמריקאי</translation>
    </message>
    <message>
        <source>Whoever knows the answer covers the card with their hand, says the answer, and uncovers it. Right: keep the card. Wrong: it is discarded, and you sit out the next puzzle.</source>
        <translation>יודעים את התשובה? כסו את הקלף ביד, אמרו אותה, והרימו את היד. צדקתם: הקלף שלכם. טעיתם: הקלף יוצא, ואתם נחים בחידה הבאה.</translation>
    </message>
</context>
<context>
    <name>puzzle guide</name>
    <message>
        <source>A new kind of card! This one is just an example.</source>
        <translation>קלף מסוג חדש! הפעם זאת רק הדגמה.</translation>
    </message>
    <message>
        <source>Got it!</source>
        <translation>הבנתי!</translation>
    </message>
    <message>
        <source>No more examples</source>
        <translation>מספיק הדגמות</translation>
    </message>
    <message>
        <source>Now tap your answer.</source>
        <translation>עכשיו לחצו על התשובה.</translation>
    </message>
    <message>
        <source>Press the green button to turn a card.</source>
        <translation>לחצו על הכפתור הירוק כדי להפוך קלף.</translation>
    </message>
    <message>
        <source>Press the green button when everyone is ready.</source>
        <translation>לחצו על הכפתור הירוק כשכולם מוכנים.</translation>
    </message>
    <message>
        <source>Rub the card. Which one is it?</source>
        <translation>שפשפו את הקלף. איזה קלף זה?</translation>
    </message>
    <message>
        <source>Rub the cards. Later you must know one by touch.</source>
        <translation>שפשפו את הקלפים. אחר כך תצטרכו לזהות אחד במישוש.</translation>
    </message>
    <message>
        <source>The others: tap your key if it was right, or hold it if not.</source>
        <translation>כל השאר: לחיצה קצרה על המקש אם זה נכון, וארוכה אם לא.</translation>
    </message>
    <message>
        <source>The quicker you are, the more points you get!</source>
        <translation>עונים מהר יותר, מקבלים יותר נקודות!</translation>
    </message>
    <message>
        <source>Two cards of one type make a brain piece. Four pieces win!</source>
        <translation>שני קלפים מאותו סוג שווים חלק מוח. עם ארבעה חלקים מנצחים!</translation>
    </message>
    <message>
        <source>When you know it, hit your key or your paw.</source>
        <translation>כשאתם יודעים, לחצו על המקש או על הכפה שלכם.</translation>
    </message>
    <message>
        <source>When you know it, hold your key down and say it.</source>
        <translation>כשאתם יודעים, החזיקו את המקש ואמרו את התשובה.</translation>
    </message>
</context>
<context>
    <name>puzzle rules</name>
    <message>
        <source>A challenge card goes to whoever won the last puzzle. The others choose a touch card. Rub it for 10 seconds and name it, to win a brain piece.</source>
        <translation>קלף אתגר הולך למי שניצחו בחידה הקודמת. האחרים בוחרים קלף מישוש. שפשפו אותו 10 שניות ואמרו מה הוא, כדי לזכות בחלק מוח.</translation>
    </message>
    <message>
        <source>Beat your best</source>
        <translation>שברו את השיא</translation>
    </message>
    <message>
        <source>Blue circles are your left hand and orange squares your right. The thumb is 1. Put that finger on that spot, as in a mirror, and slap the card with your other hand.</source>
        <translation>עיגולים כחולים הם יד שמאל, וריבועים כתומים הם יד ימין. האגודל הוא 1. שימו את האצבע במקום המסומן, כמו במראה, ותפסו את הקלף ביד השנייה.</translation>
    </message>
    <message>
        <source>Build your brain</source>
        <translation>בנו את המוח</translation>
    </message>
    <message>
        <source>Follow the animal&apos;s string with your eyes. What is at the other end?</source>
        <translation>עקבו בעיניים אחרי החוט של החיה. מה יש בקצה השני?</translation>
    </message>
    <message>
        <source>Hit your key or your paw. The quickest paw covers the card, and that player answers without looking again.</source>
        <translation>לחצו על המקש או על הכפה שלכם. הכפה המהירה ביותר מכסה את הקלף, ומי שתפסו עונים בלי להסתכל שוב.</translation>
    </message>
    <message>
        <source>If you are right, you keep the card. You can hold four at most. If you are wrong, you sit out the next puzzle.</source>
        <translation>צדקתם? הקלף שלכם. אפשר להחזיק עד ארבעה. טעיתם? נחים בחידה הבאה.</translation>
    </message>
    <message>
        <source>Just one picture is there twice. Which one?</source>
        <translation>רק תמונה אחת מופיעה פעמיים. איזו?</translation>
    </message>
    <message>
        <source>Just one piece fills the hole exactly. Pick the picture that is under that piece.</source>
        <translation>רק חלק אחד מתאים בדיוק לחור. בחרו את התמונה שמתחת לחלק הזה.</translation>
    </message>
    <message>
        <source>Know it? Slap it!</source>
        <translation>יודעים? תפסו!</translation>
    </message>
    <message>
        <source>Look at the four things. Slap, then pick all four from memory.</source>
        <translation>הסתכלו על ארבעת הדברים. תפסו, ואז בחרו את כולם מהזיכרון.</translation>
    </message>
    <message>
        <source>Press your answer on the card. The cards grow with you, and each one that you solve adds colour to your brain.</source>
        <translation>לחצו על התשובה שבקלף. הקלפים גדלים יחד איתכם, וכל קלף שפותרים מוסיף צבע למוח.</translation>
    </message>
    <message>
        <source>Right or wrong?</source>
        <translation>נכון או לא נכון?</translation>
    </message>
    <message>
        <source>The back of a card shows what kind of puzzle it is. When it turns over, everyone looks at once.</source>
        <translation>גב הקלף מראה מה סוג החידה. כשהוא מתהפך, כולם מסתכלים יחד.</translation>
    </message>
    <message>
        <source>There are ten cards. A right answer earns 10 points, and up to 10 more for a quick slap.</source>
        <translation>יש עשרה קלפים. תשובה נכונה שווה 10 נקודות, ותפיסה מהירה מוסיפה עד 10 נקודות.</translation>
    </message>
    <message>
        <source>Three things belong together. Pick the one that does not.</source>
        <translation>שלושה דברים שייכים זה לזה. בחרו את מה שלא שייך.</translation>
    </message>
    <message>
        <source>Turn a card</source>
        <translation>הפכו קלף</translation>
    </message>
    <message>
        <source>Two cards of one type make a piece of your brain jigsaw. The first to have all four pieces wins.</source>
        <translation>שני קלפים מאותו סוג שווים חלק מפאזל המוח. הראשונים שאוספים את כל ארבעת החלקים מנצחים.</translation>
    </message>
    <message>
        <source>Which picture is there more often than any other?</source>
        <translation>איזו תמונה מופיעה יותר מכל האחרות?</translation>
    </message>
</context>
<context>
    <name>puzzles</name>
    <message numerus="yes">
        <source>%n brain piece(s)</source>
        <translation>
            <numerusform>חלק מוח אחד</numerusform>
            <numerusform>%n חלקי מוח</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n point(s)</source>
        <translation>
            <numerusform>נקודה אחת</numerusform>
            <numerusform>%n נקודות</numerusform>
        </translation>
    </message>
    <message>
        <source>A card can be skipped after 20 seconds.</source>
        <translation>אפשר לדלג על קלף אחרי 20 שניות.</translation>
    </message>
    <message>
        <source>A pair! That makes a brain piece.</source>
        <translation>זוג! זה שווה חלק מוח.</translation>
    </message>
    <message>
        <source>A won challenge card</source>
        <translation>קלף אתגר שזכו בו</translation>
    </message>
    <message>
        <source>Answers</source>
        <translation>תשובות</translation>
    </message>
    <message>
        <source>Ask first</source>
        <translation>לשאול קודם</translation>
    </message>
    <message>
        <source>At once</source>
        <translation>מייד</translation>
    </message>
    <message>
        <source>Be quick, before the clock runs out!</source>
        <translation>מהר, לפני שהזמן ייגמר!</translation>
    </message>
    <message>
        <source>Big player</source>
        <translation>גדולים</translation>
    </message>
    <message>
        <source>Brain pieces to win</source>
        <translation>חלקי מוח לניצחון</translation>
    </message>
    <message>
        <source>Cards</source>
        <translation>קלפים</translation>
    </message>
    <message>
        <source>Change the game</source>
        <translation>שינוי המשחק</translation>
    </message>
    <message>
        <source>Choose a card for {name} to feel</source>
        <translation>בחרו קלף מישוש בשביל {name}</translation>
    </message>
    <message>
        <source>Choose one of the pictures.</source>
        <translation>בחרו אחת מהתמונות.</translation>
    </message>
    <message>
        <source>Comes by itself</source>
        <translation>מגיע לבד</translation>
    </message>
    <message>
        <source>Count it as right</source>
        <comment>take the answer as right after all</comment>
        <translation>זה נחשב</translation>
    </message>
    <message>
        <source>Count it as wrong</source>
        <comment>take the answer as wrong after all</comment>
        <translation>זה לא נחשב</translation>
    </message>
    <message>
        <source>Did {name} get it right?</source>
        <translation>התשובה של {name} נכונה?</translation>
    </message>
    <message>
        <source>Do it, and slap the card with your other hand!</source>
        <translation>עשו את זה, ותפסו את הקלף ביד השנייה!</translation>
    </message>
    <message>
        <source>Does not wait</source>
        <comment>may slap as soon as the card shows</comment>
        <translation>בלי לחכות</translation>
    </message>
    <message>
        <source>Easy</source>
        <comment>cards</comment>
        <translation>קל</translation>
    </message>
    <message>
        <source>Everyone, on their own card</source>
        <translation>כולם, כל אחד בקלף שלו</translation>
    </message>
    <message>
        <source>Expert</source>
        <comment>cards</comment>
        <translation>קשה מאוד</translation>
    </message>
    <message>
        <source>First by 0.{hundredths} s!</source>
        <comment>use your own decimal sign</comment>
        <translation>בהפרש של 0.{hundredths} שניות!</translation>
    </message>
    <message>
        <source>Four cards at most: give one up first.</source>
        <translation>עד ארבעה קלפים: קודם ותרו על אחד.</translation>
    </message>
    <message>
        <source>Four: a whole game</source>
        <translation>ארבעה: משחק מלא</translation>
    </message>
    <message>
        <source>Go on</source>
        <comment>to the other players&apos; cards</comment>
        <translation>הלאה</translation>
    </message>
    <message>
        <source>Goes back in</source>
        <comment>into the deck</comment>
        <translation>חוזר לחפיסה</translation>
    </message>
    <message>
        <source>Hands off! {name}, what was it?</source>
        <translation>בלי ידיים! {name}, מה היה שם?</translation>
    </message>
    <message>
        <source>Hard</source>
        <comment>cards</comment>
        <translation>קשה</translation>
    </message>
    <message>
        <source>Head start for the others</source>
        <translation>יתרון לאחרים</translation>
    </message>
    <message>
        <source>Hold your key and say it</source>
        <translation>להחזיק את המקש ולומר</translation>
    </message>
    <message>
        <source>Is {name} doing this?</source>
        <translation>ככה זה נראה אצל {name}?</translation>
    </message>
    <message>
        <source>It only counts straight after a puzzle that was won.</source>
        <translation>זה נחשב רק מייד אחרי חידה שמישהו פתר.</translation>
    </message>
    <message>
        <source>Know it? Hit your key!</source>
        <translation>יודעים? לחצו על המקש!</translation>
    </message>
    <message>
        <source>Know it? Hold your key down!</source>
        <translation>יודעים? החזיקו את המקש!</translation>
    </message>
    <message>
        <source>Like a mirror</source>
        <translation>כמו במראה</translation>
    </message>
    <message>
        <source>Little one</source>
        <translation>קטנטנים</translation>
    </message>
    <message>
        <source>Little one: no clock</source>
        <translation>קטנטנים: בלי שעון</translation>
    </message>
    <message>
        <source>Look at the ten touch cards, and rub them!</source>
        <translation>הסתכלו על עשרת קלפי המישוש, ושפשפו אותם!</translation>
    </message>
    <message>
        <source>Look at your own card. Know it? Hit your key!</source>
        <translation>הסתכלו על הקלף שלכם. יודעים? לחצו על המקש!</translation>
    </message>
    <message>
        <source>Medium</source>
        <comment>cards</comment>
        <translation>בינוני</translation>
    </message>
    <message>
        <source>More time</source>
        <translation>עוד זמן</translation>
    </message>
    <message>
        <source>Next: {kind}</source>
        <translation>הבא: {kind}</translation>
    </message>
    <message>
        <source>Not quite!</source>
        <translation>לא בדיוק!</translation>
    </message>
    <message>
        <source>Not quite, but nothing is lost.</source>
        <translation>לא בדיוק, אבל לא הפסדתם כלום.</translation>
    </message>
    <message>
        <source>Only two cards of one type make a brain piece.</source>
        <translation>רק שני קלפים מאותו סוג שווים חלק מוח.</translation>
    </message>
    <message>
        <source>Out of time!</source>
        <translation>נגמר הזמן!</translation>
    </message>
    <message>
        <source>Own cards</source>
        <translation>קלפים אישיים</translation>
    </message>
    <message>
        <source>Press it on the card!</source>
        <translation>לחצו על התשובה בקלף!</translation>
    </message>
    <message>
        <source>Ready? Press the card!</source>
        <translation>מוכנים? לחצו על הקלף!</translation>
    </message>
    <message>
        <source>Right</source>
        <comment>the answer was</comment>
        <translation>נכון</translation>
    </message>
    <message>
        <source>Right! {name} wins a brain piece.</source>
        <translation>נכון! חלק מוח בשביל {name}.</translation>
    </message>
    <message>
        <source>Right, {name}!</source>
        <translation>נכון, {name}!</translation>
    </message>
    <message>
        <source>Sitting out</source>
        <translation>במנוחה</translation>
    </message>
    <message>
        <source>Sitting out means no slapping this time.</source>
        <translation>כשנחים, לא תופסים את הקלף.</translation>
    </message>
    <message>
        <source>Skip this one</source>
        <translation>לדלג על זה</translation>
    </message>
    <message>
        <source>Someone else was quicker.</source>
        <translation>מישהו הקדים אתכם.</translation>
    </message>
    <message>
        <source>Start!</source>
        <translation>מתחילים!</translation>
    </message>
    <message>
        <source>Stays out</source>
        <comment>of the deck</comment>
        <translation>נשאר בחוץ</translation>
    </message>
    <message>
        <source>Tap a picture</source>
        <translation>ללחוץ על תמונה</translation>
    </message>
    <message>
        <source>That one was too tricky.</source>
        <translation>זה היה קשה מדי.</translation>
    </message>
    <message>
        <source>The answer: {thing}</source>
        <translation>התשובה: {thing}</translation>
    </message>
    <message>
        <source>The clock starts when you press it.</source>
        <translation>השעון מתחיל כשלוחצים.</translation>
    </message>
    <message>
        <source>The discards come next</source>
        <translation>עוד מעט מערבבים מחדש</translation>
    </message>
    <message>
        <source>The next card</source>
        <translation>הקלף הבא</translation>
    </message>
    <message>
        <source>The others choose a touch card.</source>
        <translation>האחרים בוחרים קלף מישוש.</translation>
    </message>
    <message>
        <source>The others choose the touch card.</source>
        <translation>האחרים בוחרים את קלף המישוש.</translation>
    </message>
    <message>
        <source>The others say whether it was right.</source>
        <translation>האחרים אומרים אם זה היה נכון.</translation>
    </message>
    <message>
        <source>The quickest</source>
        <translation>הכי מהירים</translation>
    </message>
    <message>
        <source>The touch card</source>
        <translation>קלף המישוש</translation>
    </message>
    <message>
        <source>The usual cards</source>
        <translation>הקלפים הרגילים</translation>
    </message>
    <message>
        <source>The youngest player turns the first card.</source>
        <translation>הכי צעירים הופכים את הקלף הראשון.</translation>
    </message>
    <message>
        <source>The youngest starts.</source>
        <translation>הכי צעירים מתחילים.</translation>
    </message>
    <message>
        <source>Then let go of your key.</source>
        <translation>ואז עזבו את המקש.</translation>
    </message>
    <message>
        <source>This challenge card goes back in.</source>
        <translation>קלף האתגר הזה חוזר לחפיסה.</translation>
    </message>
    <message>
        <source>Three</source>
        <translation>שלושה</translation>
    </message>
    <message>
        <source>Time is up. Is everyone ready?</source>
        <translation>נגמר הזמן. כולם מוכנים?</translation>
    </message>
    <message>
        <source>Too close to tell, so luck decides!</source>
        <translation>צמוד מדי, אז המזל יחליט!</translation>
    </message>
    <message>
        <source>Too early! That key is locked for a moment.</source>
        <translation>מוקדם מדי! המקש נעול לרגע.</translation>
    </message>
    <message>
        <source>Trade</source>
        <translation>להחליף</translation>
    </message>
    <message>
        <source>Trading pairs</source>
        <translation>החלפת זוגות</translation>
    </message>
    <message>
        <source>Turn a card</source>
        <translation>להפוך קלף</translation>
    </message>
    <message>
        <source>Two cards of one type make a brain piece.</source>
        <translation>שני קלפים מאותו סוג שווים חלק מוח.</translation>
    </message>
    <message>
        <source>Two: a short game</source>
        <translation>שניים: משחק קצר</translation>
    </message>
    <message>
        <source>Types</source>
        <translation>סוגים</translation>
    </message>
    <message>
        <source>Uncover it</source>
        <translation>לגלות</translation>
    </message>
    <message>
        <source>Wait for it…</source>
        <translation>רגע, רגע…</translation>
    </message>
    <message numerus="yes">
        <source>Waits %n second(s)</source>
        <translation>
            <numerusform>המתנה של שנייה</numerusform>
            <numerusform>המתנה של %n שניות</numerusform>
        </translation>
    </message>
    <message>
        <source>Waits when ahead</source>
        <translation>המתנה כשמובילים</translation>
    </message>
    <message>
        <source>We turn it</source>
        <translation>אנחנו הופכים</translation>
    </message>
    <message>
        <source>Where does that finger go? Tap the spot.</source>
        <translation>איפה שמים את האצבע? לחצו על המקום.</translation>
    </message>
    <message>
        <source>Who answers</source>
        <translation>מי עונה</translation>
    </message>
    <message>
        <source>Wrong</source>
        <comment>the answer was</comment>
        <translation>לא נכון</translation>
    </message>
    <message>
        <source>You have had your card. Now the others try theirs.</source>
        <translation>כבר עניתם על הקלף שלכם. עכשיו תור האחרים.</translation>
    </message>
    <message>
        <source>Youngest</source>
        <comment>a badge on the youngest player, of any gender</comment>
        <translation>הגיל הכי צעיר</translation>
    </message>
    <message>
        <source>Youngest?</source>
        <comment>a button: is this the youngest player?</comment>
        <translation>הגיל הכי צעיר?</translation>
    </message>
    <message>
        <source>{name} chose: {things}</source>
        <translation>הבחירה של {name}: {things}</translation>
    </message>
    <message numerus="yes">
        <source>{name} has %n brain piece(s)</source>
        <translation>
            <numerusform>{name}: חלק מוח אחד</numerusform>
            <numerusform>{name}: %n חלקי מוח</numerusform>
        </translation>
    </message>
    <message>
        <source>{name} has five cards, and gives one up.</source>
        <translation>אצל {name} יש חמישה קלפים, וצריך לוותר על אחד.</translation>
    </message>
    <message>
        <source>{name} is feeling the card…</source>
        <translation>התור של {name} למשש את הקלף…</translation>
    </message>
    <message>
        <source>{name} sits out the next puzzle.</source>
        <translation>בחידה הבאה יש מנוחה בשביל {name}.</translation>
    </message>
    <message>
        <source>{name} was first!</source>
        <translation>הכפה של {name} הגיעה ראשונה!</translation>
    </message>
    <message>
        <source>{name}, five cards! Give one up.</source>
        <translation>{name}, חמישה קלפים! מוותרים על אחד.</translation>
    </message>
    <message>
        <source>{name}, keep your finger there!</source>
        <translation>{name}, משאירים שם את האצבע!</translation>
    </message>
    <message>
        <source>{name}, look away!</source>
        <translation>{name}, לא להסתכל!</translation>
    </message>
    <message>
        <source>{name}, rub the dark card!</source>
        <translation>{name}, משפשפים את הקלף הכהה!</translation>
    </message>
    <message>
        <source>{name}, say the answer out loud!</source>
        <translation>{name}, אומרים את התשובה בקול!</translation>
    </message>
    <message>
        <source>{name}, turn the first card!</source>
        <translation>{name}, הופכים את הקלף הראשון!</translation>
    </message>
    <message>
        <source>{name}, what is it?</source>
        <translation>{name}, מה זה?</translation>
    </message>
    <message>
        <source>{name}, which finger, and where?</source>
        <translation>{name}, איזו אצבע, ואיפה?</translation>
    </message>
    <message>
        <source>{name}, which five?</source>
        <translation>{name}, אילו חמישה?</translation>
    </message>
    <message>
        <source>{name}, which four?</source>
        <translation>{name}, אילו ארבעה?</translation>
    </message>
    <message>
        <source>{name}, which one?</source>
        <translation>{name}, איזה מהם?</translation>
    </message>
    <message>
        <source>{name}, which six?</source>
        <translation>{name}, אילו שישה?</translation>
    </message>
    <message>
        <source>{name}, your lock gives the others a head start.</source>
        <translation>{name}, המנעול נותן יתרון לאחרים.</translation>
    </message>
</context>
<context>
    <name>recording</name>
    <message>
        <source>Erase</source>
        <translation>מחיקה</translation>
    </message>
    <message>
        <source>Keep it, or press the red button to record it again.</source>
        <translation>שמרו את זה, או לחצו על הכפתור האדום כדי להקליט שוב.</translation>
    </message>
    <message>
        <source>Listen</source>
        <translation>להקשיב</translation>
    </message>
    <message>
        <source>No microphone was found. Plug one in, or let the app use it, and try again.</source>
        <translation>לא נמצא מיקרופון. חברו מיקרופון, או אשרו לתוכנה להשתמש בו, ונסו שוב.</translation>
    </message>
    <message>
        <source>Nothing was heard. Check that a microphone is on, and try again.</source>
        <translation>לא שמענו כלום. בדקו שהמיקרופון פועל, ונסו שוב.</translation>
    </message>
    <message>
        <source>Press the red button, and say it.</source>
        <translation>לחצו על הכפתור האדום, ודברו.</translation>
    </message>
    <message>
        <source>Record</source>
        <translation>להקליט</translation>
    </message>
    <message>
        <source>Say it now…</source>
        <translation>דברו עכשיו…</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>לעצור</translation>
    </message>
</context>
<context>
    <name>results</name>
    <message numerus="yes">
        <source>%n player(s) win together!</source>
        <translation>
            <numerusform>ניצחון לשחקן אחד!</numerusform>
            <numerusform>%n שחקנים מנצחים יחד!</numerusform>
        </translation>
    </message>
    <message>
        <source>A new best, {name}!</source>
        <translation>{name}, שיא חדש!</translation>
    </message>
    <message>
        <source>A tie! You all share first place.</source>
        <translation>תיקו! כולכם במקום הראשון.</translation>
    </message>
    <message>
        <source>Change players</source>
        <translation>החלפת שחקנים</translation>
    </message>
    <message>
        <source>Keep practising, {name}!</source>
        <translation>{name}, ממשיכים להתאמן!</translation>
    </message>
    <message>
        <source>New in your village: {things}</source>
        <translation>חדש בכפר שלכם: {things}</translation>
    </message>
    <message>
        <source>Place {place}: {name}</source>
        <translation>מקום {place}: {name}</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>לשחק שוב</translation>
    </message>
    <message>
        <source>Press the green button to play again, or the house to go home.</source>
        <translation>לחצו על הכפתור הירוק כדי לשחק שוב, או על הבית כדי לחזור.</translation>
    </message>
    <message>
        <source>Your best so far is {score}.</source>
        <translation>השיא שלכם עד עכשיו: {score}.</translation>
    </message>
    <message>
        <source>{name} wins!</source>
        <translation>הניצחון של {name}!</translation>
    </message>
    <message>
        <source>{one} and {other} win together!</source>
        <translation>ניצחון משותף: {one} וגם {other}!</translation>
    </message>
</context>
<context>
    <name>rules</name>
    <message>
        <source>It is someone else&apos;s turn.</source>
        <translation>עכשיו התור של מישהו אחר.</translation>
    </message>
    <message>
        <source>That cannot be done just now.</source>
        <translation>אי אפשר לעשות את זה עכשיו.</translation>
    </message>
</context>
<context>
    <name>scores</name>
    <message numerus="yes">
        <source>%n game(s)</source>
        <translation>
            <numerusform>משחק אחד</numerusform>
            <numerusform>%n משחקים</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n win(s)</source>
        <translation>
            <numerusform>ניצחון אחד</numerusform>
            <numerusform>%n ניצחונות</numerusform>
        </translation>
    </message>
    <message>
        <source>Best: {score}</source>
        <translation>שיא: {score}</translation>
    </message>
    <message>
        <source>Play a game, and your cups will stand here.</source>
        <translation>שחקו, והגביעים שלכם יעמדו כאן.</translation>
    </message>
    <message>
        <source>Scoreboard</source>
        <translation>לוח תוצאות</translation>
    </message>
</context>
<context>
    <name>screen reader</name>
    <message numerus="yes">
        <source>%n step(s) left</source>
        <translation>
            <numerusform>נשאר צעד אחד</numerusform>
            <numerusform>נשארו %n צעדים</numerusform>
        </translation>
    </message>
    <message>
        <source>Press the feel mat, and then a pattern, to hear if they sound alike.</source>
        <translation>לחצו על משטח המישוש ואז על דוגמה, כדי לשמוע אם הם נשמעים דומים.</translation>
    </message>
    <message>
        <source>blank</source>
        <comment>a letter that is still hidden</comment>
        <translation>ריק</translation>
    </message>
</context>
<context>
    <name>settings</name>
    <message>
        <source>Ask for a grown-up</source>
        <translation>אישור של מבוגר</translation>
    </message>
    <message>
        <source>Bring back</source>
        <comment>restore a removed player or list</comment>
        <translation>שחזור</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>מסך מלא</translation>
    </message>
    <message>
        <source>Larger text</source>
        <translation>טקסט גדול יותר</translation>
    </message>
    <message>
        <source>Less motion</source>
        <translation>פחות תנועה</translation>
    </message>
    <message>
        <source>Longer clocks</source>
        <translation>יותר זמן</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>יציאה</translation>
    </message>
    <message>
        <source>Read aloud</source>
        <translation>הקראה</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>צליל</translation>
    </message>
    <message>
        <source>Volume {level} of {most}</source>
        <translation>עוצמה {level} מתוך {most}</translation>
    </message>
</context>
<context>
    <name>setup</name>
    <message>
        <source>Easy computer</source>
        <translation>מחשב קל</translation>
    </message>
    <message>
        <source>Every seat is taken. Press a face to free its seat.</source>
        <translation>כל המקומות תפוסים. לחצו על פרצוף כדי לפנות מקום.</translation>
    </message>
    <message>
        <source>Everyone with a tick is playing. Press a face to change that, or the green button to start.</source>
        <translation>כל המסומנים משחקים. לחצו על פרצוף כדי לשנות, או על הכפתור הירוק כדי להתחיל.</translation>
    </message>
    <message>
        <source>For grown-ups</source>
        <translation>למבוגרים</translation>
    </message>
    <message>
        <source>Guest</source>
        <translation>אורח</translation>
    </message>
    <message>
        <source>Hard computer</source>
        <translation>מחשב קשה</translation>
    </message>
    <message>
        <source>Medium computer</source>
        <translation>מחשב בינוני</translation>
    </message>
    <message>
        <source>More options</source>
        <translation>עוד אפשרויות</translation>
    </message>
    <message>
        <source>New player</source>
        <translation>שחקן חדש</translation>
    </message>
    <message>
        <source>Play!</source>
        <translation>לשחק!</translation>
    </message>
    <message>
        <source>Take {name} out of this game</source>
        <translation>להוציא את {name} מהמשחק הזה</translation>
    </message>
    <message>
        <source>There is no computer player “{level}”. Choose from: {known}.</source>
        <translation>אין שחקן מחשב בשם &quot;{level}&quot;. בחרו מתוך: {known}.</translation>
    </message>
    <message>
        <source>Who else is playing?</source>
        <translation>מי עוד משחק?</translation>
    </message>
    <message>
        <source>Who is playing?</source>
        <translation>מי משחק?</translation>
    </message>
    <message>
        <source>{game} has no computer players.</source>
        <translation>במשחק {game} אין שחקני מחשב.</translation>
    </message>
    <message>
        <source>{game} is for {fewest} to {most} players.</source>
        <translation>במשחק {game} משתתפים {fewest} עד {most} שחקנים.</translation>
    </message>
    <message>
        <source>{name} is not playing</source>
        <translation>{name} לא במשחק</translation>
    </message>
    <message>
        <source>{name} is playing</source>
        <translation>{name} במשחק</translation>
    </message>
</context>
<context>
    <name>sound</name>
    <message>
        <source>Nothing can be read aloud, because this computer has no voice.</source>
        <translation>אי אפשר להקריא, כי אין במחשב הזה קול להקראה.</translation>
    </message>
    <message>
        <source>The app&apos;s own voice is speaking. It is synthetic.</source>
        <translation>ההקראה בקול של התוכנה. זה קול מלאכותי.</translation>
    </message>
    <message>
        <source>The computer&apos;s voice is speaking.</source>
        <translation>ההקראה בקול של המחשב.</translation>
    </message>
    <message>
        <source>The voice of espeak-ng is speaking.</source>
        <translation>ההקראה בקול של espeak-ng.</translation>
    </message>
    <message>
        <source>There is no sound, because no speakers or headphones were found.</source>
        <translation>אין צליל, כי לא נמצאו רמקולים או אוזניות.</translation>
    </message>
    <message>
        <source>There is no sound, because this computer lacks a sound library.</source>
        <translation>אין צליל, כי חסרה במחשב הזה ספריית שמע.</translation>
    </message>
    <message>
        <source>This computer has no voice for this language.</source>
        <translation>אין במחשב הזה קול לשפה הזאת.</translation>
    </message>
    <message>
        <source>{trouble} Add one in the computer&apos;s speech settings, or install espeak-ng.</source>
        <translation>{trouble} הוסיפו קול בהגדרות הדיבור של המחשב, או התקינו את espeak-ng.</translation>
    </message>
</context>
<context>
    <name>spelling</name>
    <message numerus="yes">
        <source>%n word(s) right</source>
        <translation>
            <numerusform>מילה נכונה אחת</numerusform>
            <numerusform>%n מילים נכונות</numerusform>
        </translation>
    </message>
    <message>
        <source>A word that you miss comes back, until you know it.</source>
        <translation>מילה שטועים בה חוזרת, עד שיודעים אותה.</translation>
    </message>
    <message>
        <source>Check it</source>
        <translation>לבדוק</translation>
    </message>
    <message>
        <source>Cover it</source>
        <translation>לכסות</translation>
    </message>
    <message>
        <source>First guess each word. Next time, look at it, cover it and write it. Then hear it and spell it. A word that you miss comes back.</source>
        <translation>קודם מנחשים כל מילה. בפעם הבאה מסתכלים, מכסים וכותבים. אחר כך שומעים וכותבים. מילה שטועים בה חוזרת.</translation>
    </message>
    <message>
        <source>Hangman with help</source>
        <translation>איש תלוי עם עזרה</translation>
    </message>
    <message>
        <source>Hear it and spell it</source>
        <translation>שומעים וכותבים</translation>
    </message>
    <message>
        <source>Here is the word. Have a good look.</source>
        <translation>הנה המילה. הסתכלו עליה טוב.</translation>
    </message>
    <message>
        <source>How to practise</source>
        <translation>איך מתאמנים</translation>
    </message>
    <message>
        <source>Listen, and write the word.</source>
        <translation>הקשיבו, וכתבו את המילה.</translation>
    </message>
    <message>
        <source>Look at the word. Then cover it.</source>
        <translation>הסתכלו על המילה, ואז כסו אותה.</translation>
    </message>
    <message>
        <source>Look, cover, write</source>
        <translation>מסתכלים, מכסים, כותבים</translation>
    </message>
    <message>
        <source>My spellings</source>
        <translation>ההכתבה שלי</translation>
    </message>
    <message>
        <source>Nearly! Look at the capital letters.</source>
        <translation>כמעט! שימו לב לאותיות הגדולות.</translation>
    </message>
    <message>
        <source>Not quite. Look at the marked letters.</source>
        <translation>לא בדיוק. הסתכלו על האותיות המסומנות.</translation>
    </message>
    <message>
        <source>Now write the word.</source>
        <translation>עכשיו כתבו את המילה.</translation>
    </message>
    <message>
        <source>Show me the word</source>
        <translation>הראו לי את המילה</translation>
    </message>
    <message>
        <source>Steps that grow with the child</source>
        <translation>שלבים שגדלים עם הילדים</translation>
    </message>
    <message>
        <source>That was the last word!</source>
        <translation>זאת הייתה המילה האחרונה!</translation>
    </message>
    <message>
        <source>This one again</source>
        <translation>עוד פעם</translation>
    </message>
    <message>
        <source>Which letters are in the word?</source>
        <translation>אילו אותיות יש במילה?</translation>
    </message>
    <message>
        <source>Word {number} of {count}</source>
        <translation>מילה {number} מתוך {count}</translation>
    </message>
    <message>
        <source>Words</source>
        <translation>מילים</translation>
    </message>
    <message>
        <source>Write the word first.</source>
        <translation>קודם כתבו את המילה.</translation>
    </message>
    <message>
        <source>Yes, that is how it is spelled!</source>
        <translation>כן, ככה כותבים את זה!</translation>
    </message>
</context>
<context>
    <name>storage</name>
    <message>
        <source>Everything is saved now.</source>
        <translation>עכשיו הכול שמור.</translation>
    </message>
    <message>
        <source>Not saved yet: {things} ({cause}).</source>
        <translation>עוד לא נשמר: {things} ({cause}).</translation>
    </message>
    <message>
        <source>Nothing can be saved in {folder} ({cause}). You can play on.</source>
        <translation>אי אפשר לשמור בתיקייה {folder} ({cause}). אפשר להמשיך לשחק.</translation>
    </message>
    <message>
        <source>Quit without saving?</source>
        <translation>לצאת בלי לשמור?</translation>
    </message>
    <message>
        <source>Quit, and lose it</source>
        <translation>לצאת בלי לשמור</translation>
    </message>
    <message>
        <source>Stay, and keep trying</source>
        <translation>להישאר ולנסות שוב</translation>
    </message>
    <message>
        <source>The file {file} cannot be read ({cause}), so it is left alone.</source>
        <translation>אי אפשר לקרוא את הקובץ {file} ({cause}), ולכן לא נגענו בו.</translation>
    </message>
    <message>
        <source>The file {file} is from a newer Pixie Parlour, so it is left alone.</source>
        <translation>הקובץ {file} הוא מגרסה חדשה יותר של Pixie Parlour, ולכן לא נגענו בו.</translation>
    </message>
    <message>
        <source>The file {file} was damaged, so its last good copy was opened.</source>
        <translation>הקובץ {file} נפגם, ולכן נפתח העותק התקין האחרון שלו.</translation>
    </message>
    <message>
        <source>The file {file} was damaged. It has been set aside in {folder}.</source>
        <translation>הקובץ {file} נפגם. הוא הועבר לתיקייה {folder}.</translation>
    </message>
    <message>
        <source>players and scores</source>
        <comment>in a list of what is not saved</comment>
        <translation>שחקנים ותוצאות</translation>
    </message>
    <message>
        <source>recordings</source>
        <comment>in a list of what is not saved</comment>
        <translation>הקלטות</translation>
    </message>
    <message>
        <source>settings</source>
        <comment>in a list of what is not saved</comment>
        <translation>הגדרות</translation>
    </message>
    <message>
        <source>spelling practice</source>
        <comment>in a list of what is not saved</comment>
        <translation>אימוני הכתבה</translation>
    </message>
    <message>
        <source>the computer does not allow it</source>
        <comment>a cause, in brackets</comment>
        <translation>המחשב לא מרשה</translation>
    </message>
    <message>
        <source>the disk is full</source>
        <comment>a cause, in brackets</comment>
        <translation>הדיסק מלא</translation>
    </message>
    <message>
        <source>the file cannot be read</source>
        <comment>a cause, in brackets</comment>
        <translation>אי אפשר לקרוא את הקובץ</translation>
    </message>
    <message>
        <source>the file is from a newer Pixie Parlour</source>
        <comment>a cause, in brackets</comment>
        <translation>הקובץ מגרסה חדשה יותר של Pixie Parlour</translation>
    </message>
    <message>
        <source>the game</source>
        <comment>in a list of what is not saved</comment>
        <translation>המשחק</translation>
    </message>
    <message>
        <source>word lists</source>
        <comment>in a list of what is not saved</comment>
        <translation>רשימות מילים</translation>
    </message>
</context>
<context>
    <name>themes</name>
    <message>
        <source>Animals</source>
        <translation>חיות</translation>
    </message>
    <message>
        <source>At home</source>
        <translation>בבית</translation>
    </message>
    <message>
        <source>Describing words</source>
        <translation>מילות תיאור</translation>
    </message>
    <message>
        <source>Doing words</source>
        <translation>פעולות</translation>
    </message>
    <message>
        <source>Food and drink</source>
        <translation>אוכל ושתייה</translation>
    </message>
    <message>
        <source>Nature</source>
        <translation>טבע</translation>
    </message>
    <message>
        <source>People and bodies</source>
        <translation>אנשים וגוף</translation>
    </message>
    <message>
        <source>Places and travel</source>
        <translation>מקומות ונסיעות</translation>
    </message>
    <message>
        <source>Play and music</source>
        <translation>משחק ומוזיקה</translation>
    </message>
    <message>
        <source>School</source>
        <translation>בית ספר</translation>
    </message>
    <message>
        <source>Things to wear</source>
        <translation>בגדים</translation>
    </message>
</context>
<context>
    <name>touch cards</name>
    <message>
        <source>candy</source>
        <translation>סוכרייה</translation>
    </message>
    <message>
        <source>cow</source>
        <translation>פרה</translation>
    </message>
    <message>
        <source>footprint</source>
        <translation>טביעת רגל</translation>
    </message>
    <message>
        <source>sand</source>
        <translation>חול</translation>
    </message>
    <message>
        <source>sea</source>
        <translation>ים</translation>
    </message>
    <message>
        <source>snake</source>
        <translation>נחש</translation>
    </message>
    <message>
        <source>strawberry</source>
        <translation>תות</translation>
    </message>
    <message>
        <source>tennis ball</source>
        <translation>כדור טניס</translation>
    </message>
    <message>
        <source>towel</source>
        <translation>מגבת</translation>
    </message>
    <message>
        <source>turtle</source>
        <translation>צב</translation>
    </message>
</context>
<context>
    <name>village</name>
    <message>
        <source>Acorn house</source>
        <translation>בית בלוט</translation>
    </message>
    <message>
        <source>Apple tree</source>
        <translation>עץ תפוחים</translation>
    </message>
    <message>
        <source>Bakery</source>
        <translation>מאפייה</translation>
    </message>
    <message>
        <source>Bee</source>
        <translation>דבורה</translation>
    </message>
    <message>
        <source>Bluebells</source>
        <translation>פעמוניות</translation>
    </message>
    <message>
        <source>Boot house</source>
        <translation>בית מגף</translation>
    </message>
    <message>
        <source>Butterfly</source>
        <translation>פרפר</translation>
    </message>
    <message>
        <source>Campfire</source>
        <translation>מדורה</translation>
    </message>
    <message>
        <source>Carrots</source>
        <translation>גזרים</translation>
    </message>
    <message>
        <source>Cart</source>
        <translation>עגלה</translation>
    </message>
    <message>
        <source>Castle</source>
        <translation>טירה</translation>
    </message>
    <message>
        <source>Cat</source>
        <translation>חתול</translation>
    </message>
    <message>
        <source>Cherry tree</source>
        <translation>עץ דובדבן</translation>
    </message>
    <message>
        <source>Cloud</source>
        <translation>ענן</translation>
    </message>
    <message>
        <source>Dandelion</source>
        <translation>שן הארי</translation>
    </message>
    <message>
        <source>Deer</source>
        <translation>אייל</translation>
    </message>
    <message>
        <source>Dog</source>
        <translation>כלב</translation>
    </message>
    <message>
        <source>Duck</source>
        <translation>ברווז</translation>
    </message>
    <message>
        <source>Fir tree</source>
        <translation>עץ אשוח</translation>
    </message>
    <message>
        <source>Fountain</source>
        <translation>מזרקה</translation>
    </message>
    <message>
        <source>Hat tree</source>
        <translation>עץ כובעים</translation>
    </message>
    <message>
        <source>Hedgehog</source>
        <translation>קיפוד</translation>
    </message>
    <message>
        <source>Hen</source>
        <translation>תרנגולת</translation>
    </message>
    <message>
        <source>Hot-air balloon</source>
        <translation>כדור פורח</translation>
    </message>
    <message>
        <source>Jigsaw tower</source>
        <translation>מגדל פאזל</translation>
    </message>
    <message>
        <source>Kite</source>
        <translation>עפיפון</translation>
    </message>
    <message>
        <source>Ladybird</source>
        <translation>חיפושית</translation>
    </message>
    <message>
        <source>Lantern</source>
        <translation>עששית</translation>
    </message>
    <message>
        <source>Letter blocks</source>
        <translation>קוביות אותיות</translation>
    </message>
    <message>
        <source>Merry-go-round</source>
        <translation>קרוסלה</translation>
    </message>
    <message>
        <source>Mushrooms</source>
        <translation>פטריות</translation>
    </message>
    <message>
        <source>My village</source>
        <translation>הכפר שלי</translation>
    </message>
    <message>
        <source>Picnic</source>
        <translation>פיקניק</translation>
    </message>
    <message>
        <source>Pig</source>
        <translation>חזיר</translation>
    </message>
    <message>
        <source>Poke things, and move them about. Every game brings something new.</source>
        <translation>געו בדברים והזיזו אותם. כל משחק מביא משהו חדש.</translation>
    </message>
    <message>
        <source>Pond</source>
        <translation>בריכה</translation>
    </message>
    <message>
        <source>Pumpkin house</source>
        <translation>בית דלעת</translation>
    </message>
    <message>
        <source>Rainbow</source>
        <translation>קשת בענן</translation>
    </message>
    <message>
        <source>School</source>
        <translation>בית ספר</translation>
    </message>
    <message>
        <source>Seesaw</source>
        <translation>נדנדת קרש</translation>
    </message>
    <message>
        <source>Sheep</source>
        <translation>כבשה</translation>
    </message>
    <message>
        <source>Slide</source>
        <translation>מגלשה</translation>
    </message>
    <message>
        <source>Snail</source>
        <translation>חילזון</translation>
    </message>
    <message>
        <source>Squirrel</source>
        <translation>סנאי</translation>
    </message>
    <message>
        <source>Strawberries</source>
        <translation>תותים</translation>
    </message>
    <message>
        <source>Sunflower</source>
        <translation>חמנייה</translation>
    </message>
    <message>
        <source>Swing</source>
        <translation>נדנדה</translation>
    </message>
    <message>
        <source>Teapot house</source>
        <translation>בית קומקום</translation>
    </message>
    <message>
        <source>Telescope</source>
        <translation>טלסקופ</translation>
    </message>
    <message>
        <source>Tent</source>
        <translation>אוהל</translation>
    </message>
    <message>
        <source>The arrow keys move it. Press Enter to put it down.</source>
        <translation>הזיזו במקשי החצים. לחצו על אנטר כדי להניח.</translation>
    </message>
    <message>
        <source>Toadstool house</source>
        <translation>בית פטרייה</translation>
    </message>
    <message>
        <source>Tortoise</source>
        <translation>צב</translation>
    </message>
    <message>
        <source>Tree house</source>
        <translation>בית על העץ</translation>
    </message>
    <message>
        <source>Tree stump house</source>
        <translation>בית גזע</translation>
    </message>
    <message>
        <source>Tulips</source>
        <translation>צבעונים</translation>
    </message>
    <message>
        <source>Unicorn</source>
        <translation>חד־קרן</translation>
    </message>
    <message>
        <source>Well</source>
        <translation>באר</translation>
    </message>
    <message>
        <source>Wild flower</source>
        <translation>פרח בר</translation>
    </message>
    <message>
        <source>Windmill</source>
        <translation>טחנת רוח</translation>
    </message>
    <message>
        <source>{name}, this is your village!</source>
        <translation>{name}, הנה הכפר שלכם!</translation>
    </message>
</context>
<context>
    <name>window</name>
    <message>
        <source>Game</source>
        <comment>a menu</comment>
        <translation>משחק</translation>
    </message>
    <message>
        <source>Help</source>
        <comment>a menu</comment>
        <translation>עזרה</translation>
    </message>
    <message>
        <source>Keyboard shortcuts</source>
        <translation>קיצורי מקלדת</translation>
    </message>
    <message>
        <source>Minimise</source>
        <translation>מזעור</translation>
    </message>
    <message>
        <source>Say it again</source>
        <translation>לשמוע שוב</translation>
    </message>
    <message>
        <source>Sound on or off</source>
        <translation>הפעלה או השתקה של הצליל</translation>
    </message>
    <message>
        <source>Window</source>
        <comment>a menu</comment>
        <translation>חלון</translation>
    </message>
    <message>
        <source>{game} – Pixie Parlour</source>
        <translation>{game} – Pixie Parlour</translation>
    </message>
</context>
</TS>
