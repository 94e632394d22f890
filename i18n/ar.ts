<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ar">
<context>
    <name>about</name>
    <message>
        <source>About</source>
        <translation>عن التطبيق</translation>
    </message>
    <message>
        <source>Its source code is beside this download, as pixie-parlour-{version}.tar.gz.</source>
        <translation>شفرته المصدرية بجانب هذا التنزيل، في الملف pixie-parlour-{version}.tar.gz.</translation>
    </message>
    <message>
        <source>Licences</source>
        <translation>التراخيص</translation>
    </message>
    <message>
        <source>Made with Python, Qt for Python and Pillow.</source>
        <translation>صُنع باستخدام Python و Qt for Python و Pillow.</translation>
    </message>
    <message>
        <source>Open the data folder</source>
        <translation>فتح مجلد البيانات</translation>
    </message>
    <message>
        <source>Pictures: Fluent Emoji by Microsoft. Font: Andika by SIL International.</source>
        <translation>الصور: Fluent Emoji من Microsoft. الخط: Andika من SIL International.</translation>
    </message>
    <message>
        <source>Pixie Parlour {version} is free software (GPL 3 or later).</source>
        <translation>تطبيق Pixie Parlour {version} برنامج حر (رخصة GPL 3 أو أحدث).</translation>
    </message>
    <message>
        <source>Spelling: Hunspell, with dictionaries by the people named under Licences.</source>
        <translation>الإملاء: Hunspell، بقواميس أعدها المذكورون في «التراخيص».</translation>
    </message>
    <message>
        <source>The family&apos;s data is in {folder}</source>
        <translation>بيانات العائلة في {folder}</translation>
    </message>
    <message>
        <source>The translations and built-in words were written by a language model.</source>
        <translation>الترجمات والكلمات المرفقة كتبها نموذج لغوي.</translation>
    </message>
    <message>
        <source>The voices are synthetic: Kokoro, SVOX Pico and RHVoice.</source>
        <translation>الأصوات اصطناعية: Kokoro و SVOX Pico و RHVoice.</translation>
    </message>
    <message>
        <source>Word frequencies: wordfreq by Robyn Speer. Word filter: Shutterstock&apos;s list.</source>
        <translation>شيوع الكلمات: wordfreq من Robyn Speer. تصفية الكلمات: قائمة Shutterstock.</translation>
    </message>
</context>
<context>
    <name>animals</name>
    <message>
        <source>Bear</source>
        <translation>دب</translation>
    </message>
    <message>
        <source>Chick</source>
        <translation>كتكوت</translation>
    </message>
    <message>
        <source>Dragon</source>
        <translation>تنين</translation>
    </message>
    <message>
        <source>Fox</source>
        <translation>ثعلب</translation>
    </message>
    <message>
        <source>Frog</source>
        <translation>ضفدع</translation>
    </message>
    <message>
        <source>Mouse</source>
        <translation>فأر</translation>
    </message>
    <message>
        <source>Owl</source>
        <translation>بومة</translation>
    </message>
    <message>
        <source>Penguin</source>
        <translation>بطريق</translation>
    </message>
    <message>
        <source>Rabbit</source>
        <translation>أرنب</translation>
    </message>
</context>
<context>
    <name>body</name>
    <message>
        <source>chin</source>
        <translation>الذقن</translation>
    </message>
    <message>
        <source>forehead</source>
        <translation>الجبهة</translation>
    </message>
    <message>
        <source>left cheek</source>
        <translation>الخد الأيسر</translation>
    </message>
    <message>
        <source>left ear</source>
        <translation>الأذن اليسرى</translation>
    </message>
    <message>
        <source>left little finger</source>
        <translation>خنصر اليد اليسرى</translation>
    </message>
    <message>
        <source>left middle finger</source>
        <translation>وسطى اليد اليسرى</translation>
    </message>
    <message>
        <source>left pointing finger</source>
        <translation>سبابة اليد اليسرى</translation>
    </message>
    <message>
        <source>left ring finger</source>
        <translation>بنصر اليد اليسرى</translation>
    </message>
    <message>
        <source>left shoulder</source>
        <translation>الكتف اليسرى</translation>
    </message>
    <message>
        <source>left thumb</source>
        <translation>إبهام اليد اليسرى</translation>
    </message>
    <message>
        <source>nose</source>
        <translation>الأنف</translation>
    </message>
    <message>
        <source>right cheek</source>
        <translation>الخد الأيمن</translation>
    </message>
    <message>
        <source>right ear</source>
        <translation>الأذن اليمنى</translation>
    </message>
    <message>
        <source>right little finger</source>
        <translation>خنصر اليد اليمنى</translation>
    </message>
    <message>
        <source>right middle finger</source>
        <translation>وسطى اليد اليمنى</translation>
    </message>
    <message>
        <source>right pointing finger</source>
        <translation>سبابة اليد اليمنى</translation>
    </message>
    <message>
        <source>right ring finger</source>
        <translation>بنصر اليد اليمنى</translation>
    </message>
    <message>
        <source>right shoulder</source>
        <translation>الكتف اليمنى</translation>
    </message>
    <message>
        <source>right thumb</source>
        <translation>إبهام اليد اليمنى</translation>
    </message>
    <message>
        <source>top of the head</source>
        <translation>أعلى الرأس</translation>
    </message>
    <message>
        <source>{finger}: {spot}</source>
        <translation>{finger}: {spot}</translation>
    </message>
    <message>
        <source>{one}; {other}</source>
        <translation>{one}؛ {other}</translation>
    </message>
</context>
<context>
    <name>buttons</name>
    <message>
        <source>Back</source>
        <translation>رجوع</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>إغلاق</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>تم</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>الرئيسية</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>التالي</translation>
    </message>
    <message>
        <source>No, keep it</source>
        <translation>لا، بلا حذف</translation>
    </message>
    <message>
        <source>Press the green button to play on.</source>
        <translation>اضغطوا الزر الأخضر لمتابعة اللعب.</translation>
    </message>
</context>
<context>
    <name>card types</name>
    <message>
        <source>Coordination</source>
        <translation>تناسق الحركة</translation>
    </message>
    <message>
        <source>Find the pair</source>
        <translation>أين التوأم؟</translation>
    </message>
    <message>
        <source>Frequency</source>
        <translation>الأكثر تكرارا</translation>
    </message>
    <message>
        <source>Labyrinth</source>
        <translation>المتاهة</translation>
    </message>
    <message>
        <source>Logic</source>
        <translation>المنطق</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>الذاكرة</translation>
    </message>
    <message>
        <source>Odd one out</source>
        <translation>المختلف</translation>
    </message>
    <message>
        <source>Remember all four!</source>
        <translation>تذكروا الأربعة!</translation>
    </message>
    <message>
        <source>Remember them all!</source>
        <translation>تذكروها كلها!</translation>
    </message>
    <message>
        <source>Rub it. What is it?</source>
        <translation>افركوها. ما هذا؟</translation>
    </message>
    <message>
        <source>Touch challenge</source>
        <translation>تحدي اللمس</translation>
    </message>
    <message>
        <source>What is on the animal&apos;s string?</source>
        <translation>ماذا في آخر خيط الحيوان؟</translation>
    </message>
    <message>
        <source>Which do you see most often?</source>
        <translation>أي صورة تتكرر أكثر؟</translation>
    </message>
    <message>
        <source>Which finger goes where?</source>
        <translation>أي إصبع، وأين نضعها؟</translation>
    </message>
    <message>
        <source>Which one does not belong?</source>
        <translation>أي صورة تختلف عن البقية؟</translation>
    </message>
    <message>
        <source>Which one is there twice?</source>
        <translation>أي صورة تظهر مرتين؟</translation>
    </message>
    <message>
        <source>Which piece fills the hole?</source>
        <translation>أي قطعة تسد الفراغ؟</translation>
    </message>
</context>
<context>
    <name>command help</name>
    <message>
        <source>add a list from a text, Word, PDF, spreadsheet or flashcard file</source>
        <translation>إضافة قائمة من ملف نصي أو Word أو PDF أو جدول أو بطاقات تعليمية</translation>
    </message>
    <message>
        <source>by default, the country&apos;s own</source>
        <translation>الافتراضي هو المعتاد في البلد</translation>
    </message>
    <message>
        <source>commands</source>
        <translation>الأوامر</translation>
    </message>
    <message>
        <source>for --game: Ana,Ben,bot:hard</source>
        <translation>مع --game: Ana,Ben,bot:hard</translation>
    </message>
    <message>
        <source>for --game: the same deal each time</source>
        <translation>مع --game: التوزيع نفسه في كل مرة</translation>
    </message>
    <message>
        <source>for each line of stdin: ok, unknown or unplayable</source>
        <translation>لكل سطر من stdin: ok أو unknown أو unplayable</translation>
    </message>
    <message>
        <source>for each line of stdin: the words that may have been meant</source>
        <translation>لكل سطر من stdin: الكلمات التي قد تكون مقصودة</translation>
    </message>
    <message>
        <source>for each word of stdin: the misses that the hard guesser needs</source>
        <translation>لكل كلمة من stdin: عدد أخطاء اللاعب الآلي الصعب قبل أن يعرفها</translation>
    </message>
    <message>
        <source>for the long rack, with spaces, hyphens and apostrophes</source>
        <translation>للرف الطويل، مع المسافات والشرطات والفواصل العليا</translation>
    </message>
    <message>
        <source>from 1; 0 takes every column</source>
        <translation>يبدأ العد من 1؛ و0 لكل الأعمدة</translation>
    </message>
    <message>
        <source>go straight to a new game: {known}</source>
        <translation>بدء لعبة جديدة مباشرة: {known}</translation>
    </message>
    <message>
        <source>holds all user data</source>
        <translation>يحوي كل بيانات المستخدم</translation>
    </message>
    <message>
        <source>keep a list for each week</source>
        <translation>حفظ قائمة لكل أسبوع</translation>
    </message>
    <message>
        <source>let computer players play, and print the tally as JSON</source>
        <translation>تشغيل لاعبين آليين وطباعة النتيجة بصيغة JSON</translation>
    </message>
    <message>
        <source>list, check, solve or import Hangman words</source>
        <translation>عرض كلمات «الكلمة المخفية» أو فحصها أو حلها أو استيرادها</translation>
    </message>
    <message>
        <source>load every resource and draw each game off screen</source>
        <translation>تحميل كل الموارد ورسم كل لعبة خارج الشاشة</translation>
    </message>
    <message>
        <source>print the built-in words</source>
        <translation>طباعة الكلمات المرفقة</translation>
    </message>
    <message>
        <source>print the words, and keep nothing</source>
        <translation>طباعة الكلمات دون حفظ شيء</translation>
    </message>
    <message>
        <source>the language for this run: {known}</source>
        <translation>لغة هذا التشغيل: {known}</translation>
    </message>
    <message>
        <source>write a new Brain Race deck, with its answers, as a PDF</source>
        <translation>حفظ بطاقات جديدة للعبة «سباق العقول» مع إجاباتها في ملف PDF</translation>
    </message>
    <message>
        <source>write what the app would say as a WAV file</source>
        <translation>حفظ ما سيقوله التطبيق في ملف WAV</translation>
    </message>
</context>
<context>
    <name>command line</name>
    <message>
        <source>--games needs a number from 1 to {most}.</source>
        <translation>يحتاج --games إلى عدد من 1 إلى {most}.</translation>
    </message>
    <message>
        <source>--players and --seed need --game.</source>
        <translation>يحتاج --players و --seed إلى --game.</translation>
    </message>
    <message>
        <source>Each name in --players needs 1 to {most} characters.</source>
        <translation>يجب أن يكون عدد حروف كل اسم في --players من 1 إلى {most}.</translation>
    </message>
    <message>
        <source>Pixie Parlour cannot start ({cause}). Installing it again may help.</source>
        <translation>تعذر تشغيل Pixie Parlour ({cause}). قد تفيد إعادة تثبيته.</translation>
    </message>
    <message>
        <source>Pixie Parlour is open already.</source>
        <translation>تطبيق Pixie Parlour مفتوح بالفعل.</translation>
    </message>
    <message>
        <source>That is too long to say. The limit is {most} characters.</source>
        <translation>النص أطول من أن يُنطق. أقصى عدد للحروف {most}.</translation>
    </message>
    <message>
        <source>The app has no clip of that, and no other voice was found. Install espeak-ng.</source>
        <translation>ليس في التطبيق تسجيل لهذا، ولا يوجد صوت آخر. ثبتوا espeak-ng.</translation>
    </message>
    <message>
        <source>The command was not understood ({details}). Try --help.</source>
        <translation>الأمر غير مفهوم ({details}). جربوا --help.</translation>
    </message>
    <message>
        <source>There is no display to open the window on.</source>
        <translation>لا توجد شاشة لفتح النافذة عليها.</translation>
    </message>
    <message>
        <source>There is no game “{given}”. Choose from: {known}.</source>
        <translation>لا توجد لعبة «{given}». اختاروا من: {known}.</translation>
    </message>
    <message>
        <source>There is no language “{given}”. Choose from: {known}.</source>
        <translation>لا توجد لغة «{given}». اختاروا من: {known}.</translation>
    </message>
    <message>
        <source>There is nothing to say: give some words.</source>
        <translation>لا شيء لنطقه: اكتبوا بعض الكلمات.</translation>
    </message>
    <message>
        <source>simulate takes computer players only, such as bot:easy.</source>
        <translation>يقبل simulate اللاعبين الآليين فقط، مثل bot:easy.</translation>
    </message>
    <message>
        <source>{path} is a file, and --data-dir needs a folder.</source>
        <translation>المسار {path} ملف، و --data-dir يحتاج إلى مجلد.</translation>
    </message>
</context>
<context>
    <name>daily</name>
    <message numerus="yes">
        <source>%n bronze medal(s)</source>
        <translation>
            <numerusform>لا ميداليات برونزية</numerusform>
            <numerusform>ميدالية برونزية</numerusform>
            <numerusform>ميداليتان برونزيتان</numerusform>
            <numerusform>%n ميداليات برونزية</numerusform>
            <numerusform>%n ميدالية برونزية</numerusform>
            <numerusform>%n ميدالية برونزية</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n card(s) solved</source>
        <translation>
            <numerusform>لا بطاقات محلولة</numerusform>
            <numerusform>بطاقة واحدة محلولة</numerusform>
            <numerusform>بطاقتان محلولتان</numerusform>
            <numerusform>%n بطاقات محلولة</numerusform>
            <numerusform>%n بطاقة محلولة</numerusform>
            <numerusform>%n بطاقة محلولة</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n gold medal(s)</source>
        <translation>
            <numerusform>لا ميداليات ذهبية</numerusform>
            <numerusform>ميدالية ذهبية</numerusform>
            <numerusform>ميداليتان ذهبيتان</numerusform>
            <numerusform>%n ميداليات ذهبية</numerusform>
            <numerusform>%n ميدالية ذهبية</numerusform>
            <numerusform>%n ميدالية ذهبية</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n silver medal(s)</source>
        <translation>
            <numerusform>لا ميداليات فضية</numerusform>
            <numerusform>ميدالية فضية</numerusform>
            <numerusform>ميداليتان فضيتان</numerusform>
            <numerusform>%n ميداليات فضية</numerusform>
            <numerusform>%n ميدالية فضية</numerusform>
            <numerusform>%n ميدالية فضية</numerusform>
        </translation>
    </message>
    <message>
        <source>A bronze medal!</source>
        <translation>ميدالية برونزية!</translation>
    </message>
    <message>
        <source>A gold medal!</source>
        <translation>ميدالية ذهبية!</translation>
    </message>
    <message>
        <source>A silver medal!</source>
        <translation>ميدالية فضية!</translation>
    </message>
    <message>
        <source>Every puzzle that you solve adds colour to your brain.</source>
        <translation>مع كل لغز محلول تزيد ألوان الدماغ.</translation>
    </message>
    <message>
        <source>Press the green button to play.</source>
        <translation>اضغطوا الزر الأخضر لنلعب.</translation>
    </message>
    <message>
        <source>Race a ghost</source>
        <translation>سباق مع شبح</translation>
    </message>
    <message numerus="yes">
        <source>The ghost has %n point(s).</source>
        <translation>
            <numerusform>رصيد الشبح: لا نقاط.</numerusform>
            <numerusform>رصيد الشبح: نقطة واحدة.</numerusform>
            <numerusform>رصيد الشبح: نقطتان.</numerusform>
            <numerusform>رصيد الشبح: %n نقاط.</numerusform>
            <numerusform>رصيد الشبح: %n نقطة.</numerusform>
            <numerusform>رصيد الشبح: %n نقطة.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The ghost of {name} has %n point(s).</source>
        <translation>
            <numerusform>رصيد شبح {name}: لا نقاط.</numerusform>
            <numerusform>رصيد شبح {name}: نقطة واحدة.</numerusform>
            <numerusform>رصيد شبح {name}: نقطتان.</numerusform>
            <numerusform>رصيد شبح {name}: %n نقاط.</numerusform>
            <numerusform>رصيد شبح {name}: %n نقطة.</numerusform>
            <numerusform>رصيد شبح {name}: %n نقطة.</numerusform>
        </translation>
    </message>
    <message>
        <source>The ghost was ahead this time.</source>
        <translation>سبقنا الشبح هذه المرة.</translation>
    </message>
    <message>
        <source>Today&apos;s puzzles</source>
        <translation>ألغاز اليوم</translation>
    </message>
    <message>
        <source>You beat the ghost!</source>
        <translation>غلبنا الشبح!</translation>
    </message>
    <message>
        <source>You have done today&apos;s puzzles. There is a new medal tomorrow.</source>
        <translation>انتهت ألغاز اليوم. غدا ميدالية جديدة.</translation>
    </message>
    <message>
        <source>level {level}</source>
        <translation>المستوى {level}</translation>
    </message>
    <message>
        <source>{number} of {total}</source>
        <translation>{number} من {total}</translation>
    </message>
</context>
<context>
    <name>endings</name>
    <message>
        <source>A hat did not fit, and you kept trying.</source>
        <translation>قبعة لم تناسب، ومع ذلك لا استسلام!</translation>
    </message>
    <message>
        <source>Every pixie is home before the moon!</source>
        <translation>عاد كل الأقزام إلى البيت قبل القمر!</translation>
    </message>
    <message>
        <source>Nobody could guess your word: {word}</source>
        <translation>لم يعرف أحد كلمتك: {word}</translation>
    </message>
    <message>
        <source>The moon is up, and the pixies say thank you!</source>
        <translation>طلع القمر، والأقزام يقولون شكرا!</translation>
    </message>
    <message>
        <source>You did well in this game: {game}</source>
        <translation>أداء رائع في هذه اللعبة: {game}</translation>
    </message>
    <message>
        <source>You earned a star in every game that you played.</source>
        <translation>لك نجمة في كل لعبة!</translation>
    </message>
    <message numerus="yes">
        <source>You found %n right hat(s) in a row.</source>
        <translation>
            <numerusform>لا قبعات صحيحة.</numerusform>
            <numerusform>قبعة صحيحة.</numerusform>
            <numerusform>قبعتان صحيحتان على التوالي.</numerusform>
            <numerusform>%n قبعات صحيحة على التوالي.</numerusform>
            <numerusform>%n قبعة صحيحة على التوالي.</numerusform>
            <numerusform>%n قبعة صحيحة على التوالي.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You found %n right letter(s).</source>
        <translation>
            <numerusform>في رصيدك 0 من الحروف الصحيحة.</numerusform>
            <numerusform>في رصيدك حرف صحيح.</numerusform>
            <numerusform>في رصيدك حرفان صحيحان.</numerusform>
            <numerusform>في رصيدك %n حروف صحيحة.</numerusform>
            <numerusform>في رصيدك %n حرفا صحيحا.</numerusform>
            <numerusform>في رصيدك %n حرف صحيح.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You got %n card(s) right.</source>
        <translation>
            <numerusform>في رصيدك 0 من البطاقات الصحيحة.</numerusform>
            <numerusform>في رصيدك بطاقة صحيحة.</numerusform>
            <numerusform>في رصيدك بطاقتان صحيحتان.</numerusform>
            <numerusform>في رصيدك %n بطاقات صحيحة.</numerusform>
            <numerusform>في رصيدك %n بطاقة صحيحة.</numerusform>
            <numerusform>في رصيدك %n بطاقة صحيحة.</numerusform>
        </translation>
    </message>
    <message>
        <source>You got every word right the first time.</source>
        <translation>كل كلماتك صحيحة من أول مرة.</translation>
    </message>
    <message>
        <source>You joined in.</source>
        <translation>أسعدتنا مشاركتك.</translation>
    </message>
    <message>
        <source>You knew a card just by feeling it.</source>
        <translation>عرفت أصابعك البطاقة باللمس وحده.</translation>
    </message>
    <message>
        <source>You never gave a pixie the wrong hat.</source>
        <translation>لم يأخذ منك أي قزم قبعة خاطئة.</translation>
    </message>
    <message>
        <source>You played to the very end.</source>
        <translation>لَعِبٌ حتى النهاية، يا للروعة!</translation>
    </message>
    <message>
        <source>You solved this puzzle: {puzzle}</source>
        <translation>حل رائع لهذا اللغز: {puzzle}</translation>
    </message>
    <message>
        <source>You swapped two hats, and you were right.</source>
        <translation>تبديلك للقبعتين كان صحيحا.</translation>
    </message>
    <message>
        <source>You tried again, and got this word: {word}</source>
        <translation>نجحت محاولتك الجديدة في هذه الكلمة: {word}</translation>
    </message>
    <message>
        <source>You were brave, and had a go.</source>
        <translation>كانت محاولتك شجاعة.</translation>
    </message>
    <message>
        <source>You worked out this word: {word}</source>
        <translation>تخمين رائع لهذه الكلمة: {word}</translation>
    </message>
    <message>
        <source>Yours was the quickest right answer.</source>
        <translation>إجابتك أسرع إجابة صحيحة.</translation>
    </message>
    <message>
        <source>{pixie} has the right hat, thanks to you.</source>
        <translation>بفضلك عادت القبعة الصحيحة إلى {pixie}.</translation>
    </message>
</context>
<context>
    <name>files</name>
    <message>
        <source>All files</source>
        <translation>كل الملفات</translation>
    </message>
</context>
<context>
    <name>games</name>
    <message>
        <source>A Right Muddle!</source>
        <translation>فوضى القبعات!</translation>
    </message>
    <message>
        <source>Brain Race</source>
        <translation>سباق العقول</translation>
    </message>
    <message>
        <source>Daily puzzles</source>
        <translation>ألغاز يومية</translation>
    </message>
    <message>
        <source>Hangman</source>
        <translation>الكلمة المخفية</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>تدريب</translation>
    </message>
    <message>
        <source>Spellings</source>
        <translation>الإملاء</translation>
    </message>
    <message>
        <source>Three table games for the whole family</source>
        <translation>ثلاث ألعاب طاولة لكل العائلة</translation>
    </message>
</context>
<context>
    <name>gate</name>
    <message>
        <source>Press these numbers, and then the tick:</source>
        <translation>اضغطوا هذه الأرقام، ثم علامة الصح:</translation>
    </message>
    <message>
        <source>eight</source>
        <translation>ثمانية</translation>
    </message>
    <message>
        <source>five</source>
        <translation>خمسة</translation>
    </message>
    <message>
        <source>four</source>
        <translation>أربعة</translation>
    </message>
    <message>
        <source>nine</source>
        <translation>تسعة</translation>
    </message>
    <message>
        <source>one</source>
        <translation>واحد</translation>
    </message>
    <message>
        <source>seven</source>
        <translation>سبعة</translation>
    </message>
    <message>
        <source>six</source>
        <translation>ستة</translation>
    </message>
    <message>
        <source>three</source>
        <translation>ثلاثة</translation>
    </message>
    <message>
        <source>two</source>
        <translation>اثنان</translation>
    </message>
</context>
<context>
    <name>guide</name>
    <message>
        <source>First time? A hand can show you what to do.</source>
        <translation>أول مرة؟ هذه اليد تريكم كيف تلعبون.</translation>
    </message>
    <message>
        <source>Show me a turn</source>
        <translation>نريد مثالا</translation>
    </message>
    <message>
        <source>Stop showing me</source>
        <translation>إيقاف الشرح</translation>
    </message>
    <message>
        <source>We know how</source>
        <translation>نعرف اللعبة</translation>
    </message>
</context>
<context>
    <name>hangman</name>
    <message numerus="yes">
        <source>%n peg(s)</source>
        <comment>a small pin that counts one round won; a point</comment>
        <translation>
            <numerusform>لا نقاط</numerusform>
            <numerusform>نقطة واحدة</numerusform>
            <numerusform>نقطتان</numerusform>
            <numerusform>%n نقاط</numerusform>
            <numerusform>%n نقطة</numerusform>
            <numerusform>%n نقطة</numerusform>
        </translation>
    </message>
    <message>
        <source>A picture</source>
        <translation>صورة</translation>
    </message>
    <message>
        <source>A picture of the word</source>
        <translation>صورة للكلمة</translation>
    </message>
    <message numerus="yes">
        <source>A word needs at least %n letter(s).</source>
        <translation>
            <numerusform>أقصر كلمة فيها 0 حرف.</numerusform>
            <numerusform>أقصر كلمة فيها حرف واحد.</numerusform>
            <numerusform>أقصر كلمة فيها حرفان.</numerusform>
            <numerusform>أقصر كلمة فيها %n حروف.</numerusform>
            <numerusform>أقصر كلمة فيها %n حرفا.</numerusform>
            <numerusform>أقصر كلمة فيها %n حرف.</numerusform>
        </translation>
    </message>
    <message>
        <source>All sorts</source>
        <translation>من كل نوع</translation>
    </message>
    <message>
        <source>Always the computer</source>
        <translation>الحاسوب دائما</translation>
    </message>
    <message>
        <source>Ask “Is that right?”</source>
        <translation>سؤال «هل هذا صحيح؟»</translation>
    </message>
    <message>
        <source>Call a letter instead</source>
        <translation>اختيار حرف</translation>
    </message>
    <message>
        <source>Call one letter at a time.</source>
        <translation>اختاروا حرفا واحدا كل مرة.</translation>
    </message>
    <message>
        <source>Capital letters</source>
        <translation>حروف كبيرة</translation>
    </message>
    <message>
        <source>Cover the letters</source>
        <comment>with dots, as for a password</comment>
        <translation>تغطية الحروف</translation>
    </message>
    <message>
        <source>Did {name} spell the word right?</source>
        <translation>هل إملاء {name} للكلمة صحيح؟</translation>
    </message>
    <message>
        <source>Each team needs at least one player.</source>
        <translation>يحتاج كل فريق إلى لاعب على الأقل.</translation>
    </message>
    <message>
        <source>Everyone alone</source>
        <comment>each player for themselves, with no teams</comment>
        <translation>لعب فردي</translation>
    </message>
    <message>
        <source>Everyone but {name}, look away!</source>
        <translation>أغمضوا عيونكم جميعا، إلا {name}!</translation>
    </message>
    <message>
        <source>Everyone in turn</source>
        <translation>الكل بالدور</translation>
    </message>
    <message>
        <source>First press the green button, when nobody is looking.</source>
        <translation>اضغطوا الزر الأخضر أولا، حين لا ينظر أحد.</translation>
    </message>
    <message>
        <source>First words</source>
        <translation>كلماتي الأولى</translation>
    </message>
    <message>
        <source>From the list</source>
        <translation>من القائمة</translation>
    </message>
    <message>
        <source>From the other side, it reads the right way round.</source>
        <translation>من الجهة الأخرى تُقرأ الكلمة صحيحة.</translation>
    </message>
    <message>
        <source>Hear the word</source>
        <translation>سماع الكلمة</translation>
    </message>
    <message>
        <source>Hide first?</source>
        <translation>الإخفاء أولا؟</translation>
    </message>
    <message>
        <source>Hides first</source>
        <translation>الإخفاء أولا</translation>
    </message>
    <message>
        <source>How hard the computer&apos;s words are</source>
        <translation>صعوبة كلمات الحاسوب</translation>
    </message>
    <message>
        <source>I know the word!</source>
        <translation>أعرف الكلمة!</translation>
    </message>
    <message>
        <source>Is that right?</source>
        <translation>هل هذا صحيح؟</translation>
    </message>
    <message>
        <source>It is written “{word}”, but an accent alone is no misspelling.</source>
        <translation>تُكتب «{word}»، لكن الهمزة أو نقطتي الياء وحدها لا تُحسب خطأ.</translation>
    </message>
    <message>
        <source>Keep it as it is</source>
        <translation>تبقى كما هي</translation>
    </message>
    <message>
        <source>Language of the words</source>
        <translation>لغة الكلمات</translation>
    </message>
    <message>
        <source>Length of the words</source>
        <translation>طول الكلمات</translation>
    </message>
    <message>
        <source>Let me change it</source>
        <translation>أريد تغييرها</translation>
    </message>
    <message>
        <source>Letters or pictures</source>
        <comment>how one player chooses and guesses words</comment>
        <translation>حروف أو صور</translation>
    </message>
    <message>
        <source>Longer words</source>
        <translation>كلمات أطول</translation>
    </message>
    <message>
        <source>Misspelled! {name} wins the round.</source>
        <translation>خطأ إملائي! الجولة من نصيب {name}.</translation>
    </message>
    <message>
        <source>Misspelled: a peg for {name}</source>
        <translation>خطأ إملائي: النقطة من نصيب {name}</translation>
    </message>
    <message>
        <source>Mistakes until you lose</source>
        <translation>عدد الأخطاء حتى الخسارة</translation>
    </message>
    <message>
        <source>Mistakes: {step} of {steps}</source>
        <translation>الأخطاء: {step} من {steps}</translation>
    </message>
    <message>
        <source>Nearly! The dictionary has it with other accents.</source>
        <translation>اقتربنا! في القاموس فرق في الهمزة أو نقطتي الياء.</translation>
    </message>
    <message>
        <source>Next round</source>
        <translation>الجولة التالية</translation>
    </message>
    <message>
        <source>No hint</source>
        <translation>بلا تلميح</translation>
    </message>
    <message>
        <source>No peeking, {name}!</source>
        <translation>ممنوع النظر يا {name}!</translation>
    </message>
    <message>
        <source>No, it is not {word}.</source>
        <translation>لا، ليست {word}.</translation>
    </message>
    <message>
        <source>Nobody is looking</source>
        <translation>لا أحد ينظر</translation>
    </message>
    <message>
        <source>Pegs to win</source>
        <translation>نقاط الفوز</translation>
    </message>
    <message>
        <source>Pick a picture</source>
        <translation>اختيار صورة</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>الصورة</translation>
    </message>
    <message>
        <source>Picture {number}</source>
        <translation>الصورة {number}</translation>
    </message>
    <message>
        <source>Play it in this language: {language}</source>
        <translation>نلعبها بهذه اللغة: {language}</translation>
    </message>
    <message>
        <source>Plays with letters</source>
        <translation>اللعب بالحروف</translation>
    </message>
    <message>
        <source>Plays with pictures</source>
        <translation>اللعب بالصور</translation>
    </message>
    <message>
        <source>Ready!</source>
        <translation>جاهزة!</translation>
    </message>
    <message>
        <source>Remember this word</source>
        <translation>حفظ هذه الكلمة</translation>
    </message>
    <message>
        <source>Show the letters</source>
        <translation>إظهار الحروف</translation>
    </message>
    <message>
        <source>Show the suggestions</source>
        <translation>إظهار الاقتراحات</translation>
    </message>
    <message>
        <source>Small letters</source>
        <translation>حروف صغيرة</translation>
    </message>
    <message>
        <source>Spell the whole word. A wrong word counts as one mistake.</source>
        <translation>اكتبوا الكلمة كاملة. الكلمة الخاطئة تُحسب خطأ واحدا.</translation>
    </message>
    <message>
        <source>Spelled right: a peg for {name}</source>
        <translation>إملاء صحيح: النقطة من نصيب {name}</translation>
    </message>
    <message>
        <source>Stick figure</source>
        <translation>رجل العصي</translation>
    </message>
    <message>
        <source>Suggestion {number}</source>
        <translation>الاقتراح {number}</translation>
    </message>
    <message>
        <source>Swing</source>
        <translation>أرجوحة</translation>
    </message>
    <message>
        <source>Team</source>
        <translation>الفريق</translation>
    </message>
    <message>
        <source>Teams, or everyone alone</source>
        <translation>فريقان أو لعب فردي</translation>
    </message>
    <message>
        <source>That is a rare word or a name. Did you mean one of these?</source>
        <translation>هذه كلمة نادرة أو اسم. هل المقصود واحدة من هذه؟</translation>
    </message>
    <message>
        <source>That is a rare word or a name. Perhaps you meant: {words}</source>
        <translation>هذه كلمة نادرة أو اسم. ربما المقصود: {words}</translation>
    </message>
    <message>
        <source>That was the last peg!</source>
        <translation>كانت هذه آخر نقطة!</translation>
    </message>
    <message>
        <source>That&apos;s it!</source>
        <translation>هذه هي!</translation>
    </message>
    <message>
        <source>The Flags</source>
        <comment>a team, whose sign is a flag</comment>
        <translation>فريق الأعلام</translation>
    </message>
    <message>
        <source>The Stars</source>
        <comment>a team, whose sign is a star</comment>
        <translation>فريق النجوم</translation>
    </message>
    <message>
        <source>The computer&apos;s hint</source>
        <translation>تلميح الحاسوب</translation>
    </message>
    <message>
        <source>The computer&apos;s words</source>
        <translation>كلمات الحاسوب</translation>
    </message>
    <message>
        <source>The dictionary does not know it. Is it one of these?</source>
        <translation>القاموس لا يعرفها. هل هي واحدة من هذه؟</translation>
    </message>
    <message>
        <source>The dictionary does not know it. Perhaps you meant: {words}</source>
        <translation>القاموس لا يعرفها. ربما المقصود: {words}</translation>
    </message>
    <message>
        <source>The dictionary does not know this word.</source>
        <translation>القاموس لا يعرف هذه الكلمة.</translation>
    </message>
    <message>
        <source>The dictionary knows this word.</source>
        <translation>القاموس يعرف هذه الكلمة.</translation>
    </message>
    <message numerus="yes">
        <source>The rack holds %n letter(s) at most.</source>
        <translation>
            <numerusform>أقصى ما يسعه الرف 0 حرف.</numerusform>
            <numerusform>أقصى ما يسعه الرف حرف واحد.</numerusform>
            <numerusform>أقصى ما يسعه الرف حرفان.</numerusform>
            <numerusform>أقصى ما يسعه الرف %n حروف.</numerusform>
            <numerusform>أقصى ما يسعه الرف %n حرفا.</numerusform>
            <numerusform>أقصى ما يسعه الرف %n حرف.</numerusform>
        </translation>
    </message>
    <message>
        <source>The theme, or a hint from the word list</source>
        <translation>الموضوع، أو تلميح من قائمة الكلمات</translation>
    </message>
    <message numerus="yes">
        <source>The word has %n letter(s).</source>
        <translation>
            <numerusform>في الكلمة 0 حرف.</numerusform>
            <numerusform>في الكلمة حرف واحد.</numerusform>
            <numerusform>في الكلمة حرفان.</numerusform>
            <numerusform>في الكلمة %n حروف.</numerusform>
            <numerusform>في الكلمة %n حرفا.</numerusform>
            <numerusform>في الكلمة %n حرف.</numerusform>
        </translation>
    </message>
    <message>
        <source>The word was to be in this language: {language}. It is a good word in another: {other}.</source>
        <translation>لغة الكلمة المطلوبة: {language}. وهذه كلمة صحيحة في لغة أخرى: {other}.</translation>
    </message>
    <message>
        <source>The word&apos;s language: {language}</source>
        <translation>لغة الكلمة: {language}</translation>
    </message>
    <message>
        <source>Theme: {theme}</source>
        <translation>الموضوع: {theme}</translation>
    </message>
    <message>
        <source>This computer has no spelling checker, so only the built-in vocabulary is used.</source>
        <translation>ليس في هذا الحاسوب مدقق إملائي، لذا نستخدم الكلمات المرفقة فقط.</translation>
    </message>
    <message>
        <source>This is one of your family&apos;s own words.</source>
        <translation>هذه من كلمات عائلتكم.</translation>
    </message>
    <message>
        <source>This word is in one of your lists.</source>
        <translation>هذه الكلمة في إحدى قوائمكم.</translation>
    </message>
    <message>
        <source>Tile {number}</source>
        <translation>المربع {number}</translation>
    </message>
    <message>
        <source>Tiles</source>
        <translation>المربعات</translation>
    </message>
    <message>
        <source>To suit the computer player</source>
        <comment>an easy computer player hides easy words</comment>
        <translation>حسب اللاعب الآلي</translation>
    </message>
    <message>
        <source>Tricky words</source>
        <translation>كلمات صعبة</translation>
    </message>
    <message>
        <source>Two teams</source>
        <translation>فريقان</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>تراجع</translation>
    </message>
    <message>
        <source>Up to 24, with spaces</source>
        <translation>حتى 24، مع المسافات</translation>
    </message>
    <message>
        <source>Up to 8 letters</source>
        <translation>حتى 8 حروف</translation>
    </message>
    <message>
        <source>While spelling the secret</source>
        <translation>عند كتابة الكلمة السرية</translation>
    </message>
    <message>
        <source>Who hides the words</source>
        <translation>من يخفي الكلمات</translation>
    </message>
    <message>
        <source>Word {number}</source>
        <translation>الكلمة {number}</translation>
    </message>
    <message>
        <source>hid the word</source>
        <comment>under a player&apos;s name</comment>
        <translation>إخفاء الكلمة</translation>
    </message>
    <message>
        <source>is guessing</source>
        <comment>under a player&apos;s name</comment>
        <translation>التخمين</translation>
    </message>
    <message>
        <source>{letter} has been called already. That costs nothing.</source>
        <translation>اخترنا الحرف {letter} من قبل. لا خسارة في ذلك.</translation>
    </message>
    <message>
        <source>{letter} is in the word</source>
        <translation>الحرف {letter} في الكلمة</translation>
    </message>
    <message>
        <source>{letter} is not in the word</source>
        <translation>الحرف {letter} ليس في الكلمة</translation>
    </message>
    <message>
        <source>{name} and team, look away!</source>
        <translation>يا فريق {name}، أغمضوا عيونكم!</translation>
    </message>
    <message>
        <source>{name} got the word!</source>
        <translation>تخمين صحيح من {name}!</translation>
    </message>
    <message numerus="yes">
        <source>{name} has %n peg(s)</source>
        <translation>
            <numerusform>رصيد {name}: لا نقاط</numerusform>
            <numerusform>رصيد {name}: نقطة واحدة</numerusform>
            <numerusform>رصيد {name}: نقطتان</numerusform>
            <numerusform>رصيد {name}: %n نقاط</numerusform>
            <numerusform>رصيد {name}: %n نقطة</numerusform>
            <numerusform>رصيد {name}: %n نقطة</numerusform>
        </translation>
    </message>
    <message>
        <source>{name} is guessing…</source>
        <translation>دور {name} في التخمين…</translation>
    </message>
    <message>
        <source>{name} is thinking of a word…</source>
        <translation>دور {name} في اختيار كلمة…</translation>
    </message>
    <message>
        <source>{name} wins the round!</source>
        <translation>الجولة من نصيب {name}!</translation>
    </message>
    <message>
        <source>{name}, look away!</source>
        <translation>ممنوع النظر الآن يا {name}!</translation>
    </message>
    <message>
        <source>{name}, pick a letter!</source>
        <translation>هيا نختار حرفا يا {name}!</translation>
    </message>
    <message>
        <source>{name}, pick a secret picture!</source>
        <translation>هيا نختار صورة سرية يا {name}!</translation>
    </message>
    <message>
        <source>{name}, spell your secret word</source>
        <translation>هيا نكتب الكلمة السرية يا {name}</translation>
    </message>
    <message>
        <source>{name}, what is the word?</source>
        <translation>ما الكلمة يا {name}؟</translation>
    </message>
    <message>
        <source>{word} has been tried already. That costs nothing.</source>
        <translation>جربنا كلمة {word} من قبل. لا خسارة في ذلك.</translation>
    </message>
</context>
<context>
    <name>hangman guide</name>
    <message>
        <source>Get the word with few mistakes, and win a peg!</source>
        <translation>اعرفوا الكلمة بأخطاء قليلة لتربحوا نقطة!</translation>
    </message>
    <message>
        <source>Know the whole word? Tap here.</source>
        <translation>عرفتم الكلمة كلها؟ اضغطوا هنا.</translation>
    </message>
    <message>
        <source>Or pick a picture, and it is spelled for you.</source>
        <translation>أو اختاروا صورة، وسنكتب اسمها لكم.</translation>
    </message>
    <message>
        <source>Tap here for the next round.</source>
        <translation>اضغطوا هنا للجولة التالية.</translation>
    </message>
    <message>
        <source>Tap here when the others are looking away.</source>
        <translation>اضغطوا هنا حين يغمض الآخرون عيونهم.</translation>
    </message>
    <message>
        <source>Tap here, and pick a secret picture.</source>
        <translation>اضغطوا هنا واختاروا صورة سرية.</translation>
    </message>
    <message>
        <source>Tap or type a letter that may be in the word.</source>
        <translation>اضغطوا أو اكتبوا حرفا قد يكون في الكلمة.</translation>
    </message>
    <message>
        <source>Tap or type the letters of a secret word.</source>
        <translation>اضغطوا أو اكتبوا حروف كلمة سرية.</translation>
    </message>
    <message>
        <source>Then tap here to hide the word.</source>
        <translation>ثم اضغطوا هنا لإخفاء الكلمة.</translation>
    </message>
    <message>
        <source>What is in the picture? Tap a letter that may be in its name.</source>
        <translation>ماذا في الصورة؟ اضغطوا حرفا قد يكون في اسمها.</translation>
    </message>
</context>
<context>
    <name>hangman rules</name>
    <message>
        <source>A round won is a peg, and then you swap sides. If the word was misspelled, the guesser gets the peg. The first to fill every hole wins.</source>
        <translation>من يربح الجولة يأخذ نقطة، ثم تتبادلون الأدوار. إن كان في الكلمة خطأ إملائي فالنقطة لمن يخمن. يفوز أول من يملأ كل الثقوب.</translation>
    </message>
    <message>
        <source>A wrong letter is a mistake</source>
        <translation>الحرف الغائب خطأ</translation>
    </message>
    <message>
        <source>Call a letter</source>
        <translation>اختاروا حرفا</translation>
    </message>
    <message>
        <source>Each mistake adds a part to the picture. When the picture is complete, whoever hid the word wins the round.</source>
        <translation>كل خطأ يضيف جزءا إلى الصورة. إذا اكتملت الصورة ربح الجولة من أخفى الكلمة.</translation>
    </message>
    <message>
        <source>Get the word, all at once or letter by letter, and you win the round. A wrong word counts as one mistake.</source>
        <translation>اعرفوا الكلمة دفعة واحدة أو حرفا حرفا لتربحوا الجولة. الكلمة الخاطئة تُحسب خطأ واحدا.</translation>
    </message>
    <message>
        <source>Hide a word</source>
        <translation>أخفوا كلمة</translation>
    </message>
    <message>
        <source>If it is in the word, every tile with that letter turns round. Calling a letter again costs nothing.</source>
        <translation>إن كان الحرف في الكلمة انقلب كل مربع يحمله. لا خسارة في اختيار الحرف مرة أخرى.</translation>
    </message>
    <message>
        <source>Know the word? Say it!</source>
        <translation>عرفتم الكلمة؟ قولوها!</translation>
    </message>
    <message>
        <source>One side spells a word of {fewest} to {most} letters while the other looks away. The tiles go up back to front, so that they read the right way from the other side.</source>
        <translation>يكتب فريق كلمة عدد حروفها من {fewest} إلى {most}، ويغمض الآخر عينيه. توضع المربعات بالعكس لتُقرأ سليمة من الجهة الأخرى.</translation>
    </message>
    <message>
        <source>PIXIE</source>
        <comment>any child&apos;s word of five tiles, whose second and fourth are the same</comment>
        <translation>حمامة</translation>
    </message>
    <message>
        <source>Win the pegs</source>
        <translation>اجمعوا النقاط</translation>
    </message>
</context>
<context>
    <name>hat guide</name>
    <message>
        <source>Each right hat wins its pixie. Whoever has most pixies wins!</source>
        <translation>مع كل قبعة صحيحة تربحون قزمها. يفوز من يجمع أقزاما أكثر!</translation>
    </message>
    <message>
        <source>Find the pixie with that pattern, and put the hat on it.</source>
        <translation>ابحثوا عن القزم صاحب هذه النقشة، وألبسوه القبعة.</translation>
    </message>
    <message>
        <source>Get every pixie home before the moon is up!</source>
        <translation>أعيدوا كل الأقزام إلى البيت قبل طلوع القمر!</translation>
    </message>
    <message>
        <source>Is it like this pixie&apos;s pattern?</source>
        <translation>هل تشبه نقشة هذا القزم؟</translation>
    </message>
    <message>
        <source>Not the same? Put the hats back.</source>
        <translation>ليست مثلها؟ أعيدوا القبعتين.</translation>
    </message>
    <message>
        <source>Not the same? Try one more pixie.</source>
        <translation>ليست مثلها؟ جربوا قزما آخر.</translation>
    </message>
    <message>
        <source>Rub here to feel inside the hat.</source>
        <translation>افركوا هنا لتتحسسوا داخل القبعة.</translation>
    </message>
    <message>
        <source>Tap here when the others are looking away.</source>
        <translation>اضغطوا هنا حين يغمض الآخرون عيونهم.</translation>
    </message>
    <message>
        <source>The hats are muddled up! Tap one to lift it.</source>
        <translation>اختلطت القبعات! اضغطوا واحدة لرفعها.</translation>
    </message>
    <message>
        <source>The same? Put the hat on the pixie.</source>
        <translation>مثلها تماما؟ ألبسوا القزم القبعة.</translation>
    </message>
    <message>
        <source>You still feel the first hat here.</source>
        <translation>هنا ما زلتم تتحسسون القبعة الأولى.</translation>
    </message>
</context>
<context>
    <name>hat rules</name>
    <message>
        <source>Does it fit?</source>
        <translation>هل تناسبه؟</translation>
    </message>
    <message>
        <source>Help each other, or play on your own. When a turn brings no pixie home, the moon rises a little. Get every pixie home before it is up!</source>
        <translation>تعاونوا، أو العبوا وحدكم. كلما مر دور ولم يعد قزم إلى البيت ارتفع القمر قليلا. أعيدوا كل الأقزام قبل أن يطلع!</translation>
    </message>
    <message>
        <source>If it feels like the pixie&apos;s head, put it on. If you are right, you keep the hat and the pixie. If you are wrong, the hat goes back.</source>
        <translation>إن كان ملمسها مثل رأس القزم فألبسوه إياها. إن أصبتم فالقبعة والقزم لكم. وإن أخطأتم عادت القبعة إلى مكانها.</translation>
    </message>
    <message>
        <source>If not, try one more pixie</source>
        <translation>لا تناسبه؟ جربوا قزما آخر</translation>
    </message>
    <message>
        <source>Lift a hat and feel it</source>
        <translation>ارفعوا قبعة وتحسسوها</translation>
    </message>
    <message>
        <source>On your turn, lift any hat. Rub the dark mat to feel what is inside. The others must not peek!</source>
        <translation>في دوركم ارفعوا أي قبعة. افركوا البساط الداكن لتتحسسوا داخلها. ممنوع النظر على الآخرين!</translation>
    </message>
    <message>
        <source>Playing together</source>
        <translation>نلعب معا</translation>
    </message>
    <message>
        <source>Put a second hat on the grass. If your hat fits that pixie, you keep them both, and the hat on the grass goes to the first pixie. If not, both hats go back.</source>
        <translation>ضعوا قبعة ثانية على العشب. إن ناسبت قبعتكم ذلك القزم فهما لكم، وتذهب قبعة العشب إلى القزم الأول. وإلا عادت القبعتان.</translation>
    </message>
    <message>
        <source>The easy version</source>
        <translation>النسخة السهلة</translation>
    </message>
    <message>
        <source>The most pixies wins</source>
        <translation>الفوز لمن يجمع أقزاما أكثر</translation>
    </message>
    <message>
        <source>The pixies have put on the wrong hats. Each pixie&apos;s head has its own pattern, and just one hat has the same pattern inside.</source>
        <translation>لبس الأقزام قبعات غيرهم. لرأس كل قزم نقشة خاصة، وهناك قبعة واحدة فقط في داخلها النقشة نفسها.</translation>
    </message>
    <message>
        <source>The pixies stand bare and the hats lie on the grass. Feel a hat, look at the pixies, and give it to one. If you are right, you keep them both.</source>
        <translation>الأقزام بلا قبعات، والقبعات على العشب. تحسسوا قبعة، وانظروا إلى الأقزام، وأعطوها لأحدهم. إن أصبتم فهما لكم.</translation>
    </message>
    <message>
        <source>Then it is the next player&apos;s turn. Remember what you have seen! The game ends when every pixie has the right hat.</source>
        <translation>ثم يأتي دور اللاعب التالي. تذكروا ما رأيتم! تنتهي اللعبة حين يلبس كل قزم قبعته.</translation>
    </message>
    <message>
        <source>What a muddle!</source>
        <translation>يا لها من فوضى!</translation>
    </message>
</context>
<context>
    <name>hats</name>
    <message numerus="yes">
        <source>%n pixie(s)</source>
        <translation>
            <numerusform>لا أقزام</numerusform>
            <numerusform>قزم واحد</numerusform>
            <numerusform>قزمان</numerusform>
            <numerusform>%n أقزام</numerusform>
            <numerusform>%n قزما</numerusform>
            <numerusform>%n قزم</numerusform>
        </translation>
    </message>
    <message>
        <source>Big fingertip: easier</source>
        <translation>طرف إصبع كبير: أسهل</translation>
    </message>
    <message>
        <source>Choose another pixie, and its hat comes off.</source>
        <translation>اختاروا قزما آخر لنرفع قبعته.</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>الأصلية</translation>
    </message>
    <message>
        <source>Does it fit?</source>
        <translation>هل تناسبه؟</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>السهلة</translation>
    </message>
    <message>
        <source>Every pixie has the right hat!</source>
        <translation>كل قزم يلبس قبعته!</translation>
    </message>
    <message>
        <source>Everyone but {name}, look away!</source>
        <translation>أغمضوا عيونكم جميعا، إلا {name}!</translation>
    </message>
    <message>
        <source>Feel mat</source>
        <translation>بساط اللمس</translation>
    </message>
    <message>
        <source>Find the pixie for the hat in your hand.</source>
        <translation>ابحثوا عن صاحب القبعة التي في يدكم.</translation>
    </message>
    <message>
        <source>Fingertip</source>
        <translation>طرف الإصبع</translation>
    </message>
    <message>
        <source>Go first?</source>
        <translation>الدور الأول؟</translation>
    </message>
    <message>
        <source>Goes first</source>
        <translation>الدور الأول</translation>
    </message>
    <message>
        <source>Hat {number}</source>
        <translation>القبعة {number}</translation>
    </message>
    <message>
        <source>If the hat fits, drag it onto this pixie.</source>
        <translation>إن ناسبت القبعة هذا القزم فاسحبوها إليه.</translation>
    </message>
    <message>
        <source>It fits!</source>
        <translation>إنها مناسبة!</translation>
    </message>
    <message>
        <source>It fits! {name} wins the pixie.</source>
        <translation>إنها مناسبة! القزم من نصيب {name}.</translation>
    </message>
    <message>
        <source>It fits! {pixie} can go home.</source>
        <translation>إنها مناسبة! إلى البيت يا {pixie}.</translation>
    </message>
    <message>
        <source>Lift a hat first.</source>
        <translation>ارفعوا قبعة أولا.</translation>
    </message>
    <message>
        <source>Lift a hat to feel inside it</source>
        <translation>ارفعوا قبعة لتتحسسوا داخلها</translation>
    </message>
    <message>
        <source>Lift a second hat before you give up.</source>
        <translation>ارفعوا قبعة ثانية قبل أن تستسلموا.</translation>
    </message>
    <message>
        <source>No, put them back</source>
        <translation>لا، نعيدهما</translation>
    </message>
    <message>
        <source>No, try another pixie</source>
        <translation>لا، نجرب قزما آخر</translation>
    </message>
    <message>
        <source>Nobody is looking</source>
        <translation>لا أحد ينظر</translation>
    </message>
    <message>
        <source>Oh no, that is not the right hat.</source>
        <translation>أوه، ليست هذه القبعة الصحيحة.</translation>
    </message>
    <message>
        <source>Only two hats in one turn!</source>
        <translation>قبعتان فقط في كل دور!</translation>
    </message>
    <message>
        <source>Oops, take it back</source>
        <translation>مهلا، نتراجع</translation>
    </message>
    <message>
        <source>Others: no peeking!</source>
        <translation>ممنوع النظر!</translation>
    </message>
    <message>
        <source>Pixies</source>
        <translation>الأقزام</translation>
    </message>
    <message>
        <source>Rub to feel inside the hat</source>
        <translation>افركوا لتتحسسوا داخل القبعة</translation>
    </message>
    <message>
        <source>Secret feeling</source>
        <translation>التحسس سرا</translation>
    </message>
    <message>
        <source>Skip the story</source>
        <translation>تخطي القصة</translation>
    </message>
    <message>
        <source>That hat waits on the grass. Nobody feels it.</source>
        <translation>هذه القبعة تنتظر على العشب. لا يتحسسها أحد.</translation>
    </message>
    <message>
        <source>The hat can only go on a bare pixie.</source>
        <translation>القبعة توضع فقط على قزم بلا قبعة.</translation>
    </message>
    <message>
        <source>The hat on the grass</source>
        <translation>القبعة التي على العشب</translation>
    </message>
    <message>
        <source>The lifted hat</source>
        <translation>القبعة المرفوعة</translation>
    </message>
    <message numerus="yes">
        <source>The moon has %n step(s) to go</source>
        <translation>
            <numerusform>الباقي أمام القمر: 0 خطوة</numerusform>
            <numerusform>الباقي أمام القمر: خطوة واحدة</numerusform>
            <numerusform>الباقي أمام القمر: خطوتان</numerusform>
            <numerusform>الباقي أمام القمر: %n خطوات</numerusform>
            <numerusform>الباقي أمام القمر: %n خطوة</numerusform>
            <numerusform>الباقي أمام القمر: %n خطوة</numerusform>
        </translation>
    </message>
    <message>
        <source>The moon is up. Mama Pixie sorts out the last hats.</source>
        <translation>طلع القمر. أم الأقزام ترتب آخر القبعات.</translation>
    </message>
    <message>
        <source>The most pixies wins</source>
        <translation>الفوز لمن يجمع أقزاما أكثر</translation>
    </message>
    <message>
        <source>The others look away</source>
        <translation>الآخرون لا ينظرون</translation>
    </message>
    <message>
        <source>The pattern of {pixie}</source>
        <translation>نقشة {pixie}</translation>
    </message>
    <message>
        <source>There is no hat to lift there.</source>
        <translation>لا قبعة هناك لنرفعها.</translation>
    </message>
    <message>
        <source>This is the last pixie, so it must fit!</source>
        <translation>هذا آخر قزم، فلا بد أنها تناسبه!</translation>
    </message>
    <message>
        <source>Tiny fingertip: harder</source>
        <translation>طرف إصبع صغير: أصعب</translation>
    </message>
    <message>
        <source>Together, before the moon is up</source>
        <translation>معا، قبل طلوع القمر</translation>
    </message>
    <message>
        <source>Usual fingertip</source>
        <translation>طرف إصبع عادي</translation>
    </message>
    <message>
        <source>Version</source>
        <translation>النسخة</translation>
    </message>
    <message>
        <source>Wait until the others look away</source>
        <translation>انتظروا حتى يغمض الآخرون عيونهم</translation>
    </message>
    <message>
        <source>Wait until the others look away.</source>
        <translation>انتظروا حتى يغمض الآخرون عيونهم.</translation>
    </message>
    <message>
        <source>Watch which hat is tried</source>
        <translation>راقبوا القبعة التي نجربها</translation>
    </message>
    <message>
        <source>Watch which pixies are uncovered</source>
        <translation>راقبوا الأقزام الذين تنكشف رؤوسهم</translation>
    </message>
    <message>
        <source>Way to play</source>
        <translation>طريقة اللعب</translation>
    </message>
    <message>
        <source>Whoosh! The hats are in a muddle. What will Mama Pixie say?</source>
        <translation>هبت الريح واختلطت القبعات! ماذا ستقول أم الأقزام؟</translation>
    </message>
    <message>
        <source>Whose is it?</source>
        <translation>لمن هذه؟</translation>
    </message>
    <message>
        <source>You have already said no to that pixie.</source>
        <translation>قلتم «لا» لهذا القزم من قبل.</translation>
    </message>
    <message>
        <source>Your turn</source>
        <translation>دورك</translation>
    </message>
    <message>
        <source>{name} had the wrong hat.</source>
        <translation>قبعة {name} لم تكن الصحيحة.</translation>
    </message>
    <message numerus="yes">
        <source>{name} has %n pixie(s)</source>
        <translation>
            <numerusform>رصيد {name}: لا أقزام</numerusform>
            <numerusform>رصيد {name}: قزم واحد</numerusform>
            <numerusform>رصيد {name}: قزمان</numerusform>
            <numerusform>رصيد {name}: %n أقزام</numerusform>
            <numerusform>رصيد {name}: %n قزما</numerusform>
            <numerusform>رصيد {name}: %n قزم</numerusform>
        </translation>
    </message>
    <message>
        <source>{name} is choosing a hat…</source>
        <translation>دور {name} في اختيار قبعة…</translation>
    </message>
    <message>
        <source>{name} is feeling the hat…</source>
        <translation>دور {name} في تحسس القبعة…</translation>
    </message>
    <message>
        <source>{name}, does it go with this one?</source>
        <translation>هل تناسب هذا يا {name}؟</translation>
    </message>
    <message>
        <source>{name}, does the hat go with this pixie?</source>
        <translation>هل تناسب القبعة هذا القزم يا {name}؟</translation>
    </message>
    <message>
        <source>{name}, lift a hat!</source>
        <translation>هيا نرفع قبعة يا {name}!</translation>
    </message>
    <message>
        <source>{name}, whose hat is this?</source>
        <translation>لمن هذه القبعة يا {name}؟</translation>
    </message>
</context>
<context>
    <name>helps</name>
    <message numerus="yes">
        <source>%n day(s) left</source>
        <translation>
            <numerusform>الباقي: 0 يوم</numerusform>
            <numerusform>الباقي: يوم واحد</numerusform>
            <numerusform>الباقي: يومان</numerusform>
            <numerusform>الباقي: %n أيام</numerusform>
            <numerusform>الباقي: %n يوما</numerusform>
            <numerusform>الباقي: %n يوم</numerusform>
        </translation>
    </message>
    <message>
        <source>A player or a word list that is removed waits here for 30 days.</source>
        <translation>يبقى اللاعب المحذوف أو القائمة المحذوفة هنا 30 يوما.</translation>
    </message>
    <message>
        <source>Age, which sets the other helps</source>
        <translation>العمر، وهو يضبط بقية المساعدات</translation>
    </message>
    <message>
        <source>Changes hold from the next card on.</source>
        <translation>تبدأ التغييرات من البطاقة التالية.</translation>
    </message>
    <message>
        <source>For 30 days, Settings can bring them back, with their scores.</source>
        <translation>يمكن استعادة اللاعب ونتائجه من الإعدادات خلال 30 يوما.</translation>
    </message>
    <message>
        <source>Helps</source>
        <translation>المساعدات</translation>
    </message>
    <message>
        <source>Not chosen</source>
        <translation>لم يُحدد</translation>
    </message>
    <message>
        <source>The family is full. Remove someone else first.</source>
        <translation>اكتمل عدد العائلة. احذفوا أحدا أولا.</translation>
    </message>
    <message>
        <source>The voice reads aloud</source>
        <translation>القراءة بصوت مسموع</translation>
    </message>
</context>
<context>
    <name>home</name>
    <message>
        <source>My brain</source>
        <translation>دماغي</translation>
    </message>
    <message>
        <source>Pick a game!</source>
        <translation>اختاروا لعبة!</translation>
    </message>
    <message>
        <source>Press your own face, or pick a game!</source>
        <translation>اضغطوا صورتكم، أو اختاروا لعبة!</translation>
    </message>
    <message>
        <source>{fewest}–{most} players</source>
        <translation>اللاعبون: من {fewest} إلى {most}</translation>
    </message>
    <message>
        <source>{name} will play with you.</source>
        <translation>سنلعب مع {name}.</translation>
    </message>
    <message>
        <source>{name}, what shall we play?</source>
        <translation>ماذا نلعب يا {name}؟</translation>
    </message>
</context>
<context>
    <name>import</name>
    <message>
        <source>Doubtful: “{entry}”, taken as this: {reason}</source>
        <translation>غير مؤكد: «{entry}»، واعتبرناه: {reason}</translation>
    </message>
    <message>
        <source>Kept, though the dictionary does not know it: {word}</source>
        <translation>حُفظت مع أن القاموس لا يعرفها: {word}</translation>
    </message>
    <message>
        <source>No words were found.</source>
        <translation>لم نجد أي كلمات.</translation>
    </message>
    <message>
        <source>Skipped “{entry}”: {reason}</source>
        <translation>تخطينا «{entry}»: {reason}</translation>
    </message>
    <message>
        <source>Some words are in {language}. For those, use --lang {code}.</source>
        <translation>بعض الكلمات بلغة أخرى: {language}. استخدموا لها --lang {code}.</translation>
    </message>
    <message>
        <source>That JSON file is damaged or cut off.</source>
        <translation>ملف JSON هذا تالف أو ناقص.</translation>
    </message>
    <message>
        <source>That KVTML file is damaged or cut off.</source>
        <translation>ملف KVTML هذا تالف أو ناقص.</translation>
    </message>
    <message>
        <source>That PDF is a scan or a picture, and holds no text. Type its words in instead.</source>
        <translation>ملف PDF هذا صورة وليس فيه نص. اكتبوا كلماته بأنفسكم.</translation>
    </message>
    <message>
        <source>That PDF is too long. The limit is {most} pages.</source>
        <translation>ملف PDF هذا طويل جدا. أقصى عدد للصفحات {most}.</translation>
    </message>
    <message>
        <source>That file is damaged, cut off or locked with a password.</source>
        <translation>هذا الملف تالف أو ناقص أو مقفل بكلمة مرور.</translation>
    </message>
    <message>
        <source>That file is packed, and holds more than {most} MB of text once it is unpacked. Copy its words, and paste them instead.</source>
        <translation>هذا الملف مضغوط، ونصه بعد فكه يزيد على {most} ميغابايت. انسخوا كلماته والصقوها.</translation>
    </message>
    <message>
        <source>That is an old or locked Office file. Save it as docx or xlsx, with no password.</source>
        <translation>هذا ملف Office قديم أو مقفل. احفظوه بصيغة docx أو xlsx بلا كلمة مرور.</translation>
    </message>
    <message>
        <source>That is too big for a word list. The limit is {most} MB.</source>
        <translation>هذا أكبر من أن يكون قائمة كلمات. الحد {most} ميغابايت.</translation>
    </message>
    <message>
        <source>That kind of file cannot be read. Copy its words, and paste them instead.</source>
        <translation>لا يمكن قراءة هذا النوع من الملفات. انسخوا كلماته والصقوها.</translation>
    </message>
    <message>
        <source>That list is too long. The limit is {most} rows.</source>
        <translation>هذه القائمة طويلة جدا. أقصى عدد للصفوف {most}.</translation>
    </message>
    <message>
        <source>The file {file} cannot be read ({cause}).</source>
        <translation>تعذرت قراءة الملف {file} ({cause}).</translation>
    </message>
    <message>
        <source>The file {file} cannot be written ({cause}).</source>
        <translation>تعذرت كتابة الملف {file} ({cause}).</translation>
    </message>
    <message>
        <source>The list cannot be saved in {folder} ({cause}).</source>
        <translation>تعذر حفظ القائمة في {folder} ({cause}).</translation>
    </message>
    <message>
        <source>There is no column {column}. The last is {last}.</source>
        <translation>لا يوجد عمود {column}. آخر عمود هو {last}.</translation>
    </message>
    <message>
        <source>There is no file {file}.</source>
        <translation>لا يوجد ملف {file}.</translation>
    </message>
    <message>
        <source>With --split, each of these is a list of its own: {names}</source>
        <translation>مع --split يصبح كل من هذه قائمة مستقلة: {names}</translation>
    </message>
    <message>
        <source>a hint</source>
        <translation>تلميح</translation>
    </message>
    <message>
        <source>a hint with no word</source>
        <translation>تلميح بلا كلمة</translation>
    </message>
    <message>
        <source>a label or a total</source>
        <translation>خانة بيانات أو مجموع</translation>
    </message>
    <message>
        <source>a title or heading</source>
        <translation>عنوان</translation>
    </message>
    <message>
        <source>a word</source>
        <translation>كلمة</translation>
    </message>
    <message>
        <source>in another column</source>
        <translation>في عمود آخر</translation>
    </message>
    <message>
        <source>left out</source>
        <translation>متروك</translation>
    </message>
    <message>
        <source>letters of another alphabet</source>
        <translation>حروف من أبجدية أخرى</translation>
    </message>
    <message numerus="yes">
        <source>more than %n letter(s)</source>
        <translation>
            <numerusform>أكثر من 0 حرف</numerusform>
            <numerusform>أكثر من حرف واحد</numerusform>
            <numerusform>أكثر من حرفين</numerusform>
            <numerusform>أكثر من %n حروف</numerusform>
            <numerusform>أكثر من %n حرفا</numerusform>
            <numerusform>أكثر من %n حرف</numerusform>
        </translation>
    </message>
    <message>
        <source>not in the dictionary</source>
        <translation>ليست في القاموس</translation>
    </message>
    <message>
        <source>not only letters</source>
        <translation>ليست حروفا فقط</translation>
    </message>
    <message>
        <source>only one letter</source>
        <translation>حرف واحد فقط</translation>
    </message>
    <message>
        <source>part of a message</source>
        <translation>جزء من رسالة</translation>
    </message>
    <message>
        <source>repeated</source>
        <translation>مكررة</translation>
    </message>
    <message>
        <source>{file} is a folder. Choose a file.</source>
        <translation>{file} مجلد. اختاروا ملفا.</translation>
    </message>
</context>
<context>
    <name>installer</name>
    <message>
        <source>Feel the pixies&apos; hats, slap the puzzle cards and guess the word. Children and grown-ups play together on one computer, in their own language.</source>
        <translation>تحسسوا قبعات الأقزام، واخبطوا بطاقات الألغاز، وخمنوا الكلمة. يلعب الصغار والكبار معا على حاسوب واحد، وبلغتهم.</translation>
    </message>
    <message>
        <source>Pixie Parlour is open. Close it, and then try again.</source>
        <translation>تطبيق Pixie Parlour مفتوح. أغلقوه ثم حاولوا مرة أخرى.</translation>
    </message>
</context>
<context>
    <name>keyboard</name>
    <message>
        <source>Apostrophe</source>
        <translation>فاصلة عليا</translation>
    </message>
    <message>
        <source>Capital letter</source>
        <translation>حرف كبير</translation>
    </message>
    <message>
        <source>Hyphen</source>
        <translation>شرطة</translation>
    </message>
    <message>
        <source>Next word</source>
        <translation>الكلمة التالية</translation>
    </message>
    <message>
        <source>Rub out</source>
        <translation>مسح</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>مسافة</translation>
    </message>
</context>
<context>
    <name>keys</name>
    <message>
        <source>All the keys work together!</source>
        <translation>كل المفاتيح تعمل معا!</translation>
    </message>
    <message>
        <source>Choose a letter, a number or a sign.</source>
        <translation>اختاروا حرفا أو رقما أو رمزا.</translation>
    </message>
    <message>
        <source>Everyone hold down your key at the same time. Or tap a key to change it.</source>
        <translation>اضغطوا مفاتيحكم معا وأبقوها مضغوطة. أو اضغطوا مفتاحا لتغييره.</translation>
    </message>
    <message>
        <source>Hold your key</source>
        <translation>ضغطة طويلة على مفتاحك</translation>
    </message>
    <message>
        <source>If everyone was pressing, the keyboard blocks the keys with a cross.</source>
        <translation>إن كان الجميع يضغطون، فلوحة المفاتيح تعطل المفاتيح المشطوبة.</translation>
    </message>
    <message>
        <source>Players&apos; keys</source>
        <comment>the keys with which they slap</comment>
        <translation>مفاتيح اللاعبين</translation>
    </message>
    <message>
        <source>Someone else has that key.</source>
        <translation>هذا المفتاح للاعب آخر.</translation>
    </message>
    <message>
        <source>Tap your key</source>
        <translation>ضغطة على مفتاحك</translation>
    </message>
    <message>
        <source>Tap your key to move, hold it to choose</source>
        <translation>ضغطة على مفتاحك للتنقل، وضغطة طويلة للاختيار</translation>
    </message>
    <message>
        <source>This gamepad is for {name}.</source>
        <translation>يد التحكم هذه من نصيب {name}.</translation>
    </message>
    <message>
        <source>Try other keys</source>
        <translation>تجربة مفاتيح أخرى</translation>
    </message>
    <message>
        <source>{name}, press your new key, or a button on your gamepad.</source>
        <translation>هيا يا {name}، ضغطة على مفتاحك الجديد، أو على زر في يد التحكم.</translation>
    </message>
</context>
<context>
    <name>letters</name>
    <message>
        <source>A space or a hyphen needs a letter on each side.</source>
        <translation>المسافة أو الشرطة تحتاج إلى حرف قبلها وحرف بعدها.</translation>
    </message>
    <message>
        <source>Letters only: there are no tiles for numbers.</source>
        <translation>حروف فقط: لا مربعات للأرقام.</translation>
    </message>
    <message>
        <source>Letters only: there is no tile for “{sign}”.</source>
        <translation>حروف فقط: لا مربع للرمز «{sign}».</translation>
    </message>
    <message>
        <source>One word only: there is no tile for a space.</source>
        <translation>كلمة واحدة فقط: لا مربع للمسافة.</translation>
    </message>
    <message>
        <source>“{letter}” is not in this language&apos;s alphabet.</source>
        <translation>الحرف «{letter}» ليس من حروف هذه اللغة.</translation>
    </message>
</context>
<context>
    <name>lists</name>
    <message numerus="yes">
        <source>%n separate list(s)</source>
        <translation>
            <numerusform>لا قوائم</numerusform>
            <numerusform>قائمة واحدة</numerusform>
            <numerusform>قائمتان منفصلتان</numerusform>
            <numerusform>%n قوائم منفصلة</numerusform>
            <numerusform>%n قائمة منفصلة</numerusform>
            <numerusform>%n قائمة منفصلة</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n word(s)</source>
        <translation>
            <numerusform>لا كلمات</numerusform>
            <numerusform>كلمة واحدة</numerusform>
            <numerusform>كلمتان</numerusform>
            <numerusform>%n كلمات</numerusform>
            <numerusform>%n كلمة</numerusform>
            <numerusform>%n كلمة</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n word(s) taken</source>
        <translation>
            <numerusform>أخذنا 0 كلمة</numerusform>
            <numerusform>أخذنا كلمة واحدة</numerusform>
            <numerusform>أخذنا كلمتين</numerusform>
            <numerusform>أخذنا %n كلمات</numerusform>
            <numerusform>أخذنا %n كلمة</numerusform>
            <numerusform>أخذنا %n كلمة</numerusform>
        </translation>
    </message>
    <message>
        <source>A sheet to print</source>
        <translation>ورقة للطباعة</translation>
    </message>
    <message>
        <source>Add a player on the home screen, and their progress will be kept.</source>
        <translation>أضيفوا لاعبا في الشاشة الرئيسية ليُحفظ تقدمه.</translation>
    </message>
    <message>
        <source>Add this week&apos;s spelling words, and your child can practise them. You can also drop a file on this window.</source>
        <translation>أضيفوا كلمات إملاء هذا الأسبوع ليتدرب عليها أطفالكم. يمكنكم أيضا سحب ملف إلى هذه النافذة.</translation>
    </message>
    <message>
        <source>All in one list</source>
        <translation>الكل في قائمة واحدة</translation>
    </message>
    <message>
        <source>Being learned</source>
        <translation>قيد التعلم</translation>
    </message>
    <message>
        <source>Change column {number}</source>
        <translation>تغيير العمود {number}</translation>
    </message>
    <message>
        <source>Change this row</source>
        <translation>تغيير هذا الصف</translation>
    </message>
    <message>
        <source>Check the words</source>
        <translation>مراجعة الكلمات</translation>
    </message>
    <message>
        <source>Close this sheet first, and then drop the file.</source>
        <translation>أغلقوا هذه اللوحة أولا، ثم اسحبوا الملف.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>حذف</translation>
    </message>
    <message>
        <source>Doubtful: {count}</source>
        <translation>غير مؤكد: {count}</translation>
    </message>
    <message>
        <source>Edit the words</source>
        <translation>تعديل الكلمات</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>تصدير</translation>
    </message>
    <message>
        <source>Family words</source>
        <translation>كلمات العائلة</translation>
    </message>
    <message>
        <source>For 30 days, Settings can bring it back.</source>
        <translation>يمكن استعادتها من الإعدادات خلال 30 يوما.</translation>
    </message>
    <message>
        <source>Forget “{word}”</source>
        <translation>نسيان «{word}»</translation>
    </message>
    <message>
        <source>Go on with it</source>
        <translation>متابعتها</translation>
    </message>
    <message>
        <source>How it went</source>
        <translation>النتائج</translation>
    </message>
    <message>
        <source>Known</source>
        <translation>متقنة</translation>
    </message>
    <message>
        <source>Known: {known} of {count}. Still wrong: {missed}.</source>
        <translation>المتقن: {known} من {count}. ما زال فيه خطأ: {missed}.</translation>
    </message>
    <message>
        <source>Leave it out</source>
        <comment>a word, of a list</comment>
        <translation>استبعاد الكلمة</translation>
    </message>
    <message>
        <source>List {number}</source>
        <translation>القائمة {number}</translation>
    </message>
    <message>
        <source>More columns</source>
        <translation>أعمدة أخرى</translation>
    </message>
    <message>
        <source>Name this list</source>
        <translation>اسم القائمة</translation>
    </message>
    <message>
        <source>Not practised yet</source>
        <translation>بلا تدريب بعد</translation>
    </message>
    <message>
        <source>Not saved as a list yet</source>
        <translation>لم تُحفظ في قائمة بعد</translation>
    </message>
    <message>
        <source>One word to a line, or with commas. A hint can follow: cat = it purrs</source>
        <translation>كلمة في كل سطر، أو بينها فواصل. يمكن إضافة تلميح: قطة = تموء</translation>
    </message>
    <message>
        <source>Open a file</source>
        <translation>فتح ملف</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>لصق</translation>
    </message>
    <message>
        <source>Play Hangman with these</source>
        <translation>نلعب بها الكلمة المخفية</translation>
    </message>
    <message>
        <source>Practise</source>
        <translation>تدريب</translation>
    </message>
    <message>
        <source>Practise the missed ones</source>
        <translation>تدريب على الأخطاء</translation>
    </message>
    <message>
        <source>Press a word to record it.</source>
        <translation>اضغطوا كلمة لتسجيلها.</translation>
    </message>
    <message>
        <source>Press anything to make it a word, a hint or left out.</source>
        <translation>اضغطوا أي نص لجعله كلمة أو تلميحا أو لتركه.</translation>
    </message>
    <message>
        <source>Reading the list: {percent} of 100</source>
        <translation>نقرأ القائمة: {percent} من 100</translation>
    </message>
    <message>
        <source>Reading the list…</source>
        <translation>نقرأ القائمة…</translation>
    </message>
    <message>
        <source>Record the words</source>
        <translation>تسجيل الكلمات</translation>
    </message>
    <message>
        <source>Rename or edit</source>
        <translation>تسمية أو تعديل</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>حفظ</translation>
    </message>
    <message>
        <source>Save and play</source>
        <translation>حفظ ولعب</translation>
    </message>
    <message>
        <source>Still wrong</source>
        <comment>words that the child still misspells</comment>
        <translation>ما زال فيها خطأ</translation>
    </message>
    <message>
        <source>The list could not be saved yet. Keep the app open: it will try again.</source>
        <translation>لم تُحفظ القائمة بعد. أبقوا التطبيق مفتوحا ليحاول مرة أخرى.</translation>
    </message>
    <message>
        <source>The list has been saved as {file}.</source>
        <translation>حُفظت القائمة باسم {file}.</translation>
    </message>
    <message>
        <source>The others become their hints.</source>
        <translation>تصبح الأخرى تلميحات لها.</translation>
    </message>
    <message>
        <source>The sheet has been saved as {file}.</source>
        <translation>حُفظت الورقة باسم {file}.</translation>
    </message>
    <message>
        <source>This list will be gone for good.</source>
        <translation>ستُحذف هذه القائمة نهائيا.</translation>
    </message>
    <message>
        <source>Type or paste</source>
        <translation>كتابة أو لصق</translation>
    </message>
    <message>
        <source>When you say that a word is spelled right, such as a pet&apos;s name, it is remembered here. Tap one to forget it.</source>
        <translation>حين تقولون إن إملاء كلمة صحيح، مثل اسم قطتكم، نحفظها هنا. اضغطوا كلمة لننساها.</translation>
    </message>
    <message>
        <source>Which words are to be spelled?</source>
        <translation>أي الكلمات للإملاء؟</translation>
    </message>
    <message>
        <source>Word lists</source>
        <translation>قوائم الكلمات</translation>
    </message>
    <message>
        <source>Your own words go in under Word lists.</source>
        <translation>أضيفوا كلماتكم في «قوائم الكلمات».</translation>
    </message>
    <message>
        <source>a hint for: {words}</source>
        <translation>تلميح للكلمات: {words}</translation>
    </message>
    <message>
        <source>doubtful</source>
        <translation>غير مؤكد</translation>
    </message>
    <message>
        <source>taken as: {words}</source>
        <translation>أخذناها هكذا: {words}</translation>
    </message>
    <message>
        <source>{standing}. Next step: {step}</source>
        <translation>{standing}. الخطوة التالية: {step}</translation>
    </message>
    <message>
        <source>{standing}. Written as: {spellings}</source>
        <translation>{standing}. كُتبت هكذا: {spellings}</translation>
    </message>
</context>
<context>
    <name>menus</name>
    <message>
        <source>A game is still on the table. A new one with the same players takes its place.</source>
        <translation>ما زالت على الطاولة لعبة. ستحل محلها لعبة جديدة باللاعبين أنفسهم.</translation>
    </message>
    <message>
        <source>Available languages</source>
        <translation>اللغات المتاحة</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>متابعة</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>كيف نلعب</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>لعبة جديدة</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>الإعدادات</translation>
    </message>
    <message>
        <source>Sound is off</source>
        <translation>الصوت متوقف</translation>
    </message>
    <message>
        <source>Sound is on</source>
        <translation>الصوت يعمل</translation>
    </message>
    <message>
        <source>This is for a grown-up</source>
        <translation>هذا للكبار</translation>
    </message>
</context>
<context>
    <name>mishap</name>
    <message>
        <source>Oops, the pixies dropped something! Your game is safe: press Continue.</source>
        <translation>أوه، أوقع الأقزام شيئا! لعبتكم محفوظة: اضغطوا «متابعة».</translation>
    </message>
    <message>
        <source>Something in {folder} stopped the start, so the players and settings are left alone.</source>
        <translation>شيء في {folder} أوقف التشغيل، لذا تركنا اللاعبين والإعدادات دون تغيير.</translation>
    </message>
</context>
<context>
    <name>night</name>
    <message numerus="yes">
        <source>%n star(s)</source>
        <translation>
            <numerusform>لا نجوم</numerusform>
            <numerusform>نجمة واحدة</numerusform>
            <numerusform>نجمتان</numerusform>
            <numerusform>%n نجوم</numerusform>
            <numerusform>%n نجمة</numerusform>
            <numerusform>%n نجمة</numerusform>
        </translation>
    </message>
    <message>
        <source>Count the stars</source>
        <translation>نعدّ النجوم</translation>
    </message>
    <message>
        <source>Game night</source>
        <translation>سهرة الألعاب</translation>
    </message>
    <message>
        <source>Game {number} of {count}: {game}</source>
        <translation>اللعبة {number} من {count}: {game}</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>الألعاب</translation>
    </message>
    <message>
        <source>Good night, {name}!</source>
        <translation>ليلة سعيدة يا {name}!</translation>
    </message>
    <message>
        <source>How long</source>
        <translation>المدة</translation>
    </message>
    <message>
        <source>Long: about 15 minutes a game</source>
        <translation>طويلة: نحو 15 دقيقة للعبة</translation>
    </message>
    <message>
        <source>Medium: about 10 minutes a game</source>
        <translation>متوسطة: نحو 10 دقائق للعبة</translation>
    </message>
    <message>
        <source>Next: {game}</source>
        <translation>التالي: {game}</translation>
    </message>
    <message>
        <source>Nobody gets a star for it.</source>
        <translation>لن يأخذ أحد نجمة عنها.</translation>
    </message>
    <message>
        <source>None of the chosen games has room for so many players.</source>
        <translation>لا تتسع أي لعبة مختارة لكل هؤلاء اللاعبين.</translation>
    </message>
    <message>
        <source>Play every game, one after another. You get a star for playing, and one more for each player you beat. The most stars wins the night.</source>
        <translation>العبوا الألعاب واحدة بعد أخرى. لكم نجمة على المشاركة، ونجمة عن كل لاعب تغلبونه. يفوز بالسهرة من يجمع نجوما أكثر.</translation>
    </message>
    <message>
        <source>Short: about 5 minutes a game</source>
        <translation>قصيرة: نحو 5 دقائق للعبة</translation>
    </message>
    <message>
        <source>Skip this game</source>
        <translation>تخطي هذه اللعبة</translation>
    </message>
    <message>
        <source>Someone is going to bed</source>
        <translation>حان وقت نوم أحدنا</translation>
    </message>
    <message>
        <source>The stars so far</source>
        <translation>النجوم حتى الآن</translation>
    </message>
    <message>
        <source>They keep their stars, and the others play on.</source>
        <translation>تبقى النجوم محفوظة، ويتابع الآخرون اللعب.</translation>
    </message>
    <message>
        <source>They keep their stars. This game starts again without them.</source>
        <translation>تبقى النجوم محفوظة. تبدأ هذه اللعبة من جديد مع الباقين.</translation>
    </message>
    <message>
        <source>Who is going to bed?</source>
        <translation>من سيذهب إلى النوم؟</translation>
    </message>
    <message>
        <source>Youngest</source>
        <comment>a badge on the youngest player, of any gender</comment>
        <translation>أصغرنا</translation>
    </message>
    <message>
        <source>Youngest?</source>
        <comment>a button: is this the youngest player?</comment>
        <translation>أصغرنا؟</translation>
    </message>
</context>
<context>
    <name>options</name>
    <message>
        <source>Off</source>
        <translation>إيقاف</translation>
    </message>
    <message>
        <source>On</source>
        <translation>تشغيل</translation>
    </message>
</context>
<context>
    <name>pause</name>
    <message>
        <source>A gamepad has been unplugged.</source>
        <translation>انفصلت يد تحكم.</translation>
    </message>
    <message>
        <source>Leave the table</source>
        <translation>مغادرة الطاولة</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>توقف مؤقت</translation>
    </message>
    <message>
        <source>Play on</source>
        <translation>متابعة اللعب</translation>
    </message>
    <message>
        <source>Your game is saved after every move.</source>
        <translation>تُحفظ لعبتكم بعد كل حركة.</translation>
    </message>
</context>
<context>
    <name>people</name>
    <message>
        <source>A little one who does not read yet</source>
        <translation>من الصغار، لا أقرأ بعد</translation>
    </message>
    <message>
        <source>A young reader</source>
        <translation>من القراء الصغار</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>إضافة</translation>
    </message>
    <message>
        <source>Big</source>
        <comment>an older child or a grown-up</comment>
        <translation>من الكبار</translation>
    </message>
    <message>
        <source>Change this player</source>
        <translation>تعديل هذا اللاعب</translation>
    </message>
    <message>
        <source>How big are you?</source>
        <translation>من الصغار أم الكبار؟</translation>
    </message>
    <message>
        <source>My language</source>
        <translation>لغتي</translation>
    </message>
    <message>
        <source>No photo</source>
        <translation>بلا صورة</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>الصور</translation>
    </message>
    <message>
        <source>Record the name</source>
        <translation>تسجيل الاسم</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>حذف</translation>
    </message>
    <message>
        <source>The family&apos;s language</source>
        <translation>لغة العائلة</translation>
    </message>
    <message>
        <source>Type your name</source>
        <translation>ما اسمك؟</translation>
    </message>
    <message>
        <source>Use a photo</source>
        <translation>استخدام صورة</translation>
    </message>
    <message>
        <source>Who are you?</source>
        <translation>من أنت؟</translation>
    </message>
</context>
<context>
    <name>photo</name>
    <message>
        <source>Closer</source>
        <translation>تقريب</translation>
    </message>
    <message>
        <source>Further away</source>
        <translation>إبعاد</translation>
    </message>
    <message>
        <source>Put the face in the circle</source>
        <translation>ضعوا الوجه داخل الدائرة</translation>
    </message>
    <message>
        <source>The photo cannot be saved in {folder} ({cause}).</source>
        <translation>تعذر حفظ الصورة في {folder} ({cause}).</translation>
    </message>
    <message>
        <source>The photo. Drag it, or move it with the arrow keys.</source>
        <translation>الصورة. اسحبوها أو حركوها بمفاتيح الأسهم.</translation>
    </message>
    <message>
        <source>{file} is not a picture that can be read. Try a JPEG or a PNG.</source>
        <translation>الملف {file} ليس صورة يمكن قراءتها. جربوا JPEG أو PNG.</translation>
    </message>
    <message>
        <source>{file} is too big. The limit is {megabytes} MB, or {pixels} megapixels.</source>
        <translation>الملف {file} كبير جدا. الحد {megabytes} ميغابايت أو {pixels} ميغابكسل.</translation>
    </message>
</context>
<context>
    <name>picture groups</name>
    <message>
        <source>Three are animals.</source>
        <translation>ثلاثة منها حيوانات.</translation>
    </message>
    <message>
        <source>Three are big wild animals.</source>
        <translation>ثلاثة منها حيوانات برية كبيرة.</translation>
    </message>
    <message>
        <source>Three are birds.</source>
        <translation>ثلاثة منها طيور.</translation>
    </message>
    <message>
        <source>Three are bugs.</source>
        <translation>ثلاثة منها حشرات.</translation>
    </message>
    <message>
        <source>Three are clothes.</source>
        <translation>ثلاثة منها ملابس.</translation>
    </message>
    <message>
        <source>Three are drinks.</source>
        <translation>ثلاثة منها مشروبات.</translation>
    </message>
    <message>
        <source>Three are fast food.</source>
        <translation>ثلاثة منها وجبات سريعة.</translation>
    </message>
    <message>
        <source>Three are flying machines.</source>
        <translation>ثلاثة منها آلات تطير.</translation>
    </message>
    <message>
        <source>Three are for drawing and painting.</source>
        <translation>ثلاثة منها للرسم والتلوين.</translation>
    </message>
    <message>
        <source>Three are for setting the table.</source>
        <translation>ثلاثة منها أدوات للمائدة.</translation>
    </message>
    <message>
        <source>Three are fruit.</source>
        <translation>ثلاثة منها فواكه.</translation>
    </message>
    <message>
        <source>Three are furniture.</source>
        <translation>ثلاثة منها أثاث.</translation>
    </message>
    <message>
        <source>Three are made of metal.</source>
        <translation>ثلاثة منها من المعدن.</translation>
    </message>
    <message>
        <source>Three are pets.</source>
        <translation>ثلاثة منها حيوانات أليفة.</translation>
    </message>
    <message>
        <source>Three are places to sleep in.</source>
        <translation>ثلاثة منها أماكن ننام فيها.</translation>
    </message>
    <message>
        <source>Three are plants.</source>
        <translation>ثلاثة منها نباتات.</translation>
    </message>
    <message>
        <source>Three are sweet treats.</source>
        <translation>ثلاثة منها حلويات.</translation>
    </message>
    <message>
        <source>Three are things to eat.</source>
        <translation>ثلاثة منها نأكلها.</translation>
    </message>
    <message>
        <source>Three are things to ride.</source>
        <translation>ثلاثة منها نركبها.</translation>
    </message>
    <message>
        <source>Three are tools.</source>
        <translation>ثلاثة منها أدوات.</translation>
    </message>
    <message>
        <source>Three are toys.</source>
        <translation>ثلاثة منها ألعاب.</translation>
    </message>
    <message>
        <source>Three are up in the sky.</source>
        <translation>ثلاثة منها في السماء.</translation>
    </message>
    <message>
        <source>Three are vegetables.</source>
        <translation>ثلاثة منها خضراوات.</translation>
    </message>
    <message>
        <source>Three belong at a birthday party.</source>
        <translation>ثلاثة منها لحفلة عيد الميلاد.</translation>
    </message>
    <message>
        <source>Three belong at the beach.</source>
        <translation>ثلاثة منها نراها على الشاطئ.</translation>
    </message>
    <message>
        <source>Three belong in the bathroom.</source>
        <translation>ثلاثة منها في الحمّام.</translation>
    </message>
    <message>
        <source>Three belong to winter.</source>
        <translation>ثلاثة منها للشتاء.</translation>
    </message>
    <message>
        <source>Three can fly.</source>
        <translation>ثلاثة منها تطير.</translation>
    </message>
    <message>
        <source>Three come from the bakery.</source>
        <translation>ثلاثة منها من المخبز.</translation>
    </message>
    <message>
        <source>Three drive on the road.</source>
        <translation>ثلاثة منها تسير في الشارع.</translation>
    </message>
    <message>
        <source>Three eat plants.</source>
        <translation>ثلاثة منها تأكل النباتات.</translation>
    </message>
    <message>
        <source>Three give light.</source>
        <translation>ثلاثة منها تضيء.</translation>
    </message>
    <message>
        <source>Three go on your feet.</source>
        <translation>ثلاثة منها نلبسها في أقدامنا.</translation>
    </message>
    <message>
        <source>Three grow close to the ground.</source>
        <translation>ثلاثة منها تنمو قرب الأرض.</translation>
    </message>
    <message>
        <source>Three have a shell.</source>
        <translation>ثلاثة منها لها صدفة.</translation>
    </message>
    <message>
        <source>Three have four legs.</source>
        <translation>ثلاثة منها لها أربع أرجل.</translation>
    </message>
    <message>
        <source>Three have fur.</source>
        <translation>ثلاثة منها لها فرو.</translation>
    </message>
    <message>
        <source>Three have hooves.</source>
        <translation>ثلاثة منها لها حوافر.</translation>
    </message>
    <message>
        <source>Three have wheels.</source>
        <translation>ثلاثة منها لها عجلات.</translation>
    </message>
    <message>
        <source>Three hunt other animals.</source>
        <translation>ثلاثة منها تصطاد حيوانات أخرى.</translation>
    </message>
    <message>
        <source>Three lay eggs.</source>
        <translation>ثلاثة منها تبيض.</translation>
    </message>
    <message>
        <source>Three live in the sea.</source>
        <translation>ثلاثة منها تعيش في البحر.</translation>
    </message>
    <message>
        <source>Three live in the woods.</source>
        <translation>ثلاثة منها تعيش في الغابة.</translation>
    </message>
    <message>
        <source>Three live on a farm.</source>
        <translation>ثلاثة منها تعيش في المزرعة.</translation>
    </message>
    <message>
        <source>Three make music.</source>
        <translation>ثلاثة منها آلات موسيقية.</translation>
    </message>
    <message>
        <source>Three need electricity.</source>
        <translation>ثلاثة منها تعمل بالكهرباء.</translation>
    </message>
</context>
<context>
    <name>pictures</name>
    <message>
        <source>T-shirt</source>
        <translation>قميص</translation>
    </message>
    <message>
        <source>TV</source>
        <translation>تلفاز</translation>
    </message>
    <message>
        <source>ant</source>
        <translation>نملة</translation>
    </message>
    <message>
        <source>apple</source>
        <translation>تفاحة</translation>
    </message>
    <message>
        <source>backpack</source>
        <translation>حقيبة ظهر</translation>
    </message>
    <message>
        <source>ball</source>
        <translation>كرة</translation>
    </message>
    <message>
        <source>balloon</source>
        <translation>بالون</translation>
    </message>
    <message>
        <source>banana</source>
        <translation>موزة</translation>
    </message>
    <message>
        <source>basketball</source>
        <translation>كرة سلة</translation>
    </message>
    <message>
        <source>bath</source>
        <translation>حوض استحمام</translation>
    </message>
    <message>
        <source>bear</source>
        <translation>دب</translation>
    </message>
    <message>
        <source>bed</source>
        <translation>سرير</translation>
    </message>
    <message>
        <source>bee</source>
        <translation>نحلة</translation>
    </message>
    <message>
        <source>bell</source>
        <translation>جرس</translation>
    </message>
    <message>
        <source>bike</source>
        <translation>دراجة</translation>
    </message>
    <message>
        <source>boat</source>
        <translation>قارب</translation>
    </message>
    <message>
        <source>book</source>
        <translation>كتاب</translation>
    </message>
    <message>
        <source>boot</source>
        <translation>جزمة</translation>
    </message>
    <message>
        <source>bowl</source>
        <translation>وعاء</translation>
    </message>
    <message>
        <source>bread</source>
        <translation>خبز</translation>
    </message>
    <message>
        <source>broccoli</source>
        <translation>بروكلي</translation>
    </message>
    <message>
        <source>burger</source>
        <translation>برغر</translation>
    </message>
    <message>
        <source>bus</source>
        <translation>حافلة</translation>
    </message>
    <message>
        <source>butterfly</source>
        <translation>فراشة</translation>
    </message>
    <message>
        <source>cactus</source>
        <translation>صبار</translation>
    </message>
    <message>
        <source>cake</source>
        <translation>كعكة</translation>
    </message>
    <message>
        <source>camel</source>
        <translation>جمل</translation>
    </message>
    <message>
        <source>candle</source>
        <translation>شمعة</translation>
    </message>
    <message>
        <source>candy</source>
        <translation>حلوى</translation>
    </message>
    <message>
        <source>cap</source>
        <translation>قبعة رياضية</translation>
    </message>
    <message>
        <source>car</source>
        <translation>سيارة</translation>
    </message>
    <message>
        <source>carrot</source>
        <translation>جزرة</translation>
    </message>
    <message>
        <source>castle</source>
        <translation>قلعة</translation>
    </message>
    <message>
        <source>cat</source>
        <translation>قطة</translation>
    </message>
    <message>
        <source>caterpillar</source>
        <translation>يرقة</translation>
    </message>
    <message>
        <source>chair</source>
        <translation>كرسي</translation>
    </message>
    <message>
        <source>cheese</source>
        <translation>جبن</translation>
    </message>
    <message>
        <source>cherries</source>
        <translation>كرز</translation>
    </message>
    <message>
        <source>chick</source>
        <translation>كتكوت</translation>
    </message>
    <message>
        <source>chicken</source>
        <translation>دجاجة</translation>
    </message>
    <message>
        <source>chocolate</source>
        <translation>شوكولاتة</translation>
    </message>
    <message>
        <source>clock</source>
        <translation>ساعة</translation>
    </message>
    <message>
        <source>cloud</source>
        <translation>غيمة</translation>
    </message>
    <message>
        <source>coat</source>
        <translation>معطف</translation>
    </message>
    <message>
        <source>coffee</source>
        <translation>قهوة</translation>
    </message>
    <message>
        <source>computer</source>
        <translation>حاسوب</translation>
    </message>
    <message>
        <source>cookie</source>
        <translation>بسكويت</translation>
    </message>
    <message>
        <source>corn</source>
        <translation>ذرة</translation>
    </message>
    <message>
        <source>cow</source>
        <translation>بقرة</translation>
    </message>
    <message>
        <source>crab</source>
        <translation>سلطعون</translation>
    </message>
    <message>
        <source>crayon</source>
        <translation>قلم تلوين</translation>
    </message>
    <message>
        <source>crocodile</source>
        <translation>تمساح</translation>
    </message>
    <message>
        <source>crown</source>
        <translation>تاج</translation>
    </message>
    <message>
        <source>cucumber</source>
        <translation>خيارة</translation>
    </message>
    <message>
        <source>cupcake</source>
        <translation>كعكة صغيرة</translation>
    </message>
    <message>
        <source>dinosaur</source>
        <translation>ديناصور</translation>
    </message>
    <message>
        <source>dog</source>
        <translation>كلب</translation>
    </message>
    <message>
        <source>dolphin</source>
        <translation>دلفين</translation>
    </message>
    <message>
        <source>doughnut</source>
        <translation>دونات</translation>
    </message>
    <message>
        <source>dress</source>
        <translation>فستان</translation>
    </message>
    <message>
        <source>drum</source>
        <translation>طبل</translation>
    </message>
    <message>
        <source>duck</source>
        <translation>بطة</translation>
    </message>
    <message>
        <source>egg</source>
        <translation>بيضة</translation>
    </message>
    <message>
        <source>elephant</source>
        <translation>فيل</translation>
    </message>
    <message>
        <source>fir tree</source>
        <translation>شجرة صنوبر</translation>
    </message>
    <message>
        <source>fire</source>
        <translation>نار</translation>
    </message>
    <message>
        <source>fire engine</source>
        <translation>سيارة إطفاء</translation>
    </message>
    <message>
        <source>fish</source>
        <translation>سمكة</translation>
    </message>
    <message>
        <source>flamingo</source>
        <translation>فلامنغو</translation>
    </message>
    <message>
        <source>flip-flop</source>
        <translation>شبشب</translation>
    </message>
    <message>
        <source>flower</source>
        <translation>زهرة</translation>
    </message>
    <message>
        <source>fox</source>
        <translation>ثعلب</translation>
    </message>
    <message>
        <source>fries</source>
        <translation>بطاطس مقلية</translation>
    </message>
    <message>
        <source>frog</source>
        <translation>ضفدع</translation>
    </message>
    <message>
        <source>giraffe</source>
        <translation>زرافة</translation>
    </message>
    <message>
        <source>glasses</source>
        <translation>نظارة</translation>
    </message>
    <message>
        <source>gloves</source>
        <translation>قفازات</translation>
    </message>
    <message>
        <source>goat</source>
        <translation>ماعز</translation>
    </message>
    <message>
        <source>grapes</source>
        <translation>عنب</translation>
    </message>
    <message>
        <source>guitar</source>
        <translation>غيتار</translation>
    </message>
    <message>
        <source>hammer</source>
        <translation>مطرقة</translation>
    </message>
    <message>
        <source>hat</source>
        <translation>قبعة</translation>
    </message>
    <message>
        <source>heart</source>
        <translation>قلب</translation>
    </message>
    <message>
        <source>hedgehog</source>
        <translation>قنفذ</translation>
    </message>
    <message>
        <source>helicopter</source>
        <translation>مروحية</translation>
    </message>
    <message>
        <source>hippo</source>
        <translation>فرس النهر</translation>
    </message>
    <message>
        <source>horse</source>
        <translation>حصان</translation>
    </message>
    <message>
        <source>hot dog</source>
        <translation>شطيرة نقانق</translation>
    </message>
    <message>
        <source>house</source>
        <translation>بيت</translation>
    </message>
    <message>
        <source>ice cream</source>
        <translation>مثلجات</translation>
    </message>
    <message>
        <source>jellyfish</source>
        <translation>قنديل البحر</translation>
    </message>
    <message>
        <source>juice</source>
        <translation>عصير</translation>
    </message>
    <message>
        <source>kangaroo</source>
        <translation>كنغر</translation>
    </message>
    <message>
        <source>key</source>
        <translation>مفتاح</translation>
    </message>
    <message>
        <source>kite</source>
        <translation>طائرة ورقية</translation>
    </message>
    <message>
        <source>knife and fork</source>
        <translation>شوكة وسكين</translation>
    </message>
    <message>
        <source>ladybird</source>
        <translation>دعسوقة</translation>
    </message>
    <message>
        <source>leaf</source>
        <translation>ورقة شجر</translation>
    </message>
    <message>
        <source>lemon</source>
        <translation>ليمونة</translation>
    </message>
    <message>
        <source>light bulb</source>
        <translation>مصباح</translation>
    </message>
    <message>
        <source>lion</source>
        <translation>أسد</translation>
    </message>
    <message>
        <source>lollipop</source>
        <translation>مصاصة</translation>
    </message>
    <message>
        <source>milk</source>
        <translation>حليب</translation>
    </message>
    <message>
        <source>monkey</source>
        <translation>قرد</translation>
    </message>
    <message>
        <source>moon</source>
        <translation>قمر</translation>
    </message>
    <message>
        <source>motorbike</source>
        <translation>دراجة نارية</translation>
    </message>
    <message>
        <source>mouse</source>
        <translation>فأر</translation>
    </message>
    <message>
        <source>mushroom</source>
        <translation>فطر</translation>
    </message>
    <message>
        <source>octopus</source>
        <translation>أخطبوط</translation>
    </message>
    <message>
        <source>orange</source>
        <translation>برتقالة</translation>
    </message>
    <message>
        <source>owl</source>
        <translation>بومة</translation>
    </message>
    <message>
        <source>paintbrush</source>
        <translation>فرشاة رسم</translation>
    </message>
    <message>
        <source>paints</source>
        <translation>ألوان</translation>
    </message>
    <message>
        <source>palm tree</source>
        <translation>نخلة</translation>
    </message>
    <message>
        <source>panda</source>
        <translation>باندا</translation>
    </message>
    <message>
        <source>parrot</source>
        <translation>ببغاء</translation>
    </message>
    <message>
        <source>pear</source>
        <translation>كمثرى</translation>
    </message>
    <message>
        <source>peas</source>
        <translation>بازلاء</translation>
    </message>
    <message>
        <source>pen</source>
        <translation>قلم حبر</translation>
    </message>
    <message>
        <source>pencil</source>
        <translation>قلم رصاص</translation>
    </message>
    <message>
        <source>penguin</source>
        <translation>بطريق</translation>
    </message>
    <message>
        <source>phone</source>
        <translation>هاتف</translation>
    </message>
    <message>
        <source>piano</source>
        <translation>بيانو</translation>
    </message>
    <message>
        <source>pig</source>
        <translation>خنزير</translation>
    </message>
    <message>
        <source>pineapple</source>
        <translation>أناناس</translation>
    </message>
    <message>
        <source>pizza</source>
        <translation>بيتزا</translation>
    </message>
    <message>
        <source>plane</source>
        <translation>طائرة</translation>
    </message>
    <message>
        <source>potato</source>
        <translation>بطاطس</translation>
    </message>
    <message>
        <source>present</source>
        <translation>هدية</translation>
    </message>
    <message>
        <source>puzzle</source>
        <translation>أحجية</translation>
    </message>
    <message>
        <source>rabbit</source>
        <translation>أرنب</translation>
    </message>
    <message>
        <source>rainbow</source>
        <translation>قوس قزح</translation>
    </message>
    <message>
        <source>robot</source>
        <translation>روبوت</translation>
    </message>
    <message>
        <source>rocket</source>
        <translation>صاروخ</translation>
    </message>
    <message>
        <source>rose</source>
        <translation>وردة</translation>
    </message>
    <message>
        <source>sandwich</source>
        <translation>شطيرة</translation>
    </message>
    <message>
        <source>saw</source>
        <translation>منشار</translation>
    </message>
    <message>
        <source>scarf</source>
        <translation>وشاح</translation>
    </message>
    <message>
        <source>scissors</source>
        <translation>مقص</translation>
    </message>
    <message>
        <source>scooter</source>
        <translation>سكوتر</translation>
    </message>
    <message>
        <source>screwdriver</source>
        <translation>مفك</translation>
    </message>
    <message>
        <source>seal</source>
        <translation>فقمة</translation>
    </message>
    <message>
        <source>shark</source>
        <translation>سمكة قرش</translation>
    </message>
    <message>
        <source>sheep</source>
        <translation>خروف</translation>
    </message>
    <message>
        <source>shell</source>
        <translation>صدفة</translation>
    </message>
    <message>
        <source>ship</source>
        <translation>سفينة</translation>
    </message>
    <message>
        <source>shoe</source>
        <translation>حذاء</translation>
    </message>
    <message>
        <source>snail</source>
        <translation>حلزون</translation>
    </message>
    <message>
        <source>snake</source>
        <translation>ثعبان</translation>
    </message>
    <message>
        <source>snowflake</source>
        <translation>ندفة ثلج</translation>
    </message>
    <message>
        <source>snowman</source>
        <translation>رجل الثلج</translation>
    </message>
    <message>
        <source>soap</source>
        <translation>صابون</translation>
    </message>
    <message>
        <source>socks</source>
        <translation>جوارب</translation>
    </message>
    <message>
        <source>sofa</source>
        <translation>أريكة</translation>
    </message>
    <message>
        <source>spanner</source>
        <translation>مفتاح ربط</translation>
    </message>
    <message>
        <source>spider</source>
        <translation>عنكبوت</translation>
    </message>
    <message>
        <source>spoon</source>
        <translation>ملعقة</translation>
    </message>
    <message>
        <source>squirrel</source>
        <translation>سنجاب</translation>
    </message>
    <message>
        <source>star</source>
        <translation>نجمة</translation>
    </message>
    <message>
        <source>strawberry</source>
        <translation>فراولة</translation>
    </message>
    <message>
        <source>sun</source>
        <translation>شمس</translation>
    </message>
    <message>
        <source>sunflower</source>
        <translation>دوار الشمس</translation>
    </message>
    <message>
        <source>swan</source>
        <translation>بجعة</translation>
    </message>
    <message>
        <source>teapot</source>
        <translation>إبريق شاي</translation>
    </message>
    <message>
        <source>teddy</source>
        <translation>دبدوب</translation>
    </message>
    <message>
        <source>tent</source>
        <translation>خيمة</translation>
    </message>
    <message>
        <source>tiger</source>
        <translation>نمر</translation>
    </message>
    <message>
        <source>toilet</source>
        <translation>مرحاض</translation>
    </message>
    <message>
        <source>tomato</source>
        <translation>طماطم</translation>
    </message>
    <message>
        <source>toothbrush</source>
        <translation>فرشاة أسنان</translation>
    </message>
    <message>
        <source>torch</source>
        <translation>مصباح يدوي</translation>
    </message>
    <message>
        <source>tractor</source>
        <translation>جرار</translation>
    </message>
    <message>
        <source>train</source>
        <translation>قطار</translation>
    </message>
    <message>
        <source>tree</source>
        <translation>شجرة</translation>
    </message>
    <message>
        <source>trousers</source>
        <translation>بنطال</translation>
    </message>
    <message>
        <source>truck</source>
        <translation>شاحنة</translation>
    </message>
    <message>
        <source>trumpet</source>
        <translation>بوق</translation>
    </message>
    <message>
        <source>tulip</source>
        <translation>توليب</translation>
    </message>
    <message>
        <source>turtle</source>
        <translation>سلحفاة</translation>
    </message>
    <message>
        <source>umbrella</source>
        <translation>مظلة</translation>
    </message>
    <message>
        <source>violin</source>
        <translation>كمان</translation>
    </message>
    <message>
        <source>watermelon</source>
        <translation>بطيخ</translation>
    </message>
    <message>
        <source>whale</source>
        <translation>حوت</translation>
    </message>
    <message>
        <source>zebra</source>
        <translation>حمار وحشي</translation>
    </message>
</context>
<context>
    <name>pixies</name>
    <message>
        <source>Bruno</source>
        <comment>a pixie&apos;s name</comment>
        <translation>برونو</translation>
    </message>
    <message>
        <source>Fino</source>
        <comment>a pixie&apos;s name</comment>
        <translation>فينو</translation>
    </message>
    <message>
        <source>Kofi</source>
        <comment>a pixie&apos;s name</comment>
        <translation>كوفي</translation>
    </message>
    <message>
        <source>Lotti</source>
        <comment>a pixie&apos;s name</comment>
        <translation>لولو</translation>
    </message>
    <message>
        <source>Luna</source>
        <comment>a pixie&apos;s name</comment>
        <translation>لونا</translation>
    </message>
    <message>
        <source>Mama Pixie</source>
        <translation>أم الأقزام</translation>
    </message>
    <message>
        <source>Milo</source>
        <comment>a pixie&apos;s name</comment>
        <translation>ميلو</translation>
    </message>
    <message>
        <source>Nona</source>
        <comment>a pixie&apos;s name</comment>
        <translation>نونا</translation>
    </message>
    <message>
        <source>Otto</source>
        <comment>a pixie&apos;s name</comment>
        <translation>أوتو</translation>
    </message>
    <message>
        <source>Rosa</source>
        <comment>a pixie&apos;s name</comment>
        <translation>روزا</translation>
    </message>
    <message>
        <source>Tilli</source>
        <comment>a pixie&apos;s name</comment>
        <translation>تيلي</translation>
    </message>
    <message>
        <source>Timo</source>
        <comment>a pixie&apos;s name</comment>
        <translation>تيمو</translation>
    </message>
    <message>
        <source>Zuzu</source>
        <comment>a pixie&apos;s name</comment>
        <translation>زوزو</translation>
    </message>
</context>
<context>
    <name>praise</name>
    <message>
        <source>Brilliant!</source>
        <translation>ممتاز!</translation>
    </message>
    <message>
        <source>Hooray!</source>
        <translation>مرحى!</translation>
    </message>
    <message>
        <source>That was clever!</source>
        <translation>يا للذكاء!</translation>
    </message>
    <message>
        <source>Well done!</source>
        <translation>عمل جميل!</translation>
    </message>
    <message>
        <source>Wonderful!</source>
        <translation>رائع!</translation>
    </message>
    <message>
        <source>You did it!</source>
        <translation>نجحنا!</translation>
    </message>
</context>
<context>
    <name>print</name>
    <message>
        <source>A challenge card goes to whoever won the last puzzle. The others choose a touch card. Feel it for 10 seconds without looking, and name it to win a piece. If nobody won the last puzzle, shuffle the challenge card back in.</source>
        <translation>بطاقة التحدي لمن ربح اللغز الأخير. يختار الآخرون بطاقة لمس. تحسسوها 10 ثوان دون نظر، وقولوا اسمها لتربحوا قطعة. إن لم يربح أحد اللغز الأخير فاخلطوا بطاقة التحدي مع البقية.</translation>
    </message>
    <message>
        <source>A4 paper</source>
        <translation>ورق A4</translation>
    </message>
    <message>
        <source>Answers</source>
        <translation>الإجابات</translation>
    </message>
    <message>
        <source>Cover the card, and name everything on it.</source>
        <translation>غطوا البطاقة، واذكروا كل ما فيها.</translation>
    </message>
    <message>
        <source>Cut out a brain for each player, and cut it into its four pieces.</source>
        <translation>قصوا دماغا لكل لاعب، ثم قصوه إلى قطعه الأربع.</translation>
    </message>
    <message>
        <source>Glue on something that feels like this.</source>
        <translation>ألصقوا هنا شيئا له هذا الملمس.</translation>
    </message>
    <message numerus="yes">
        <source>It is there %n time(s).</source>
        <translation>
            <numerusform>لا تظهر أبدا.</numerusform>
            <numerusform>تظهر مرة واحدة.</numerusform>
            <numerusform>تظهر مرتين.</numerusform>
            <numerusform>تظهر %n مرات.</numerusform>
            <numerusform>تظهر %n مرة.</numerusform>
            <numerusform>تظهر %n مرة.</numerusform>
        </translation>
    </message>
    <message>
        <source>It is there twice.</source>
        <translation>تظهر مرتين.</translation>
    </message>
    <message>
        <source>Look at and feel the ten touch cards for half a minute, and put them aside. Shuffle the other cards into one pile, face down. The youngest turns the first card.</source>
        <translation>انظروا إلى بطاقات اللمس العشر وتحسسوها نصف دقيقة، ثم ضعوها جانبا. اخلطوا بقية البطاقات في كومة واحدة، وجهها إلى الأسفل. يقلب أصغركم البطاقة الأولى.</translation>
    </message>
    <message>
        <source>Print a deck</source>
        <translation>طباعة البطاقات</translation>
    </message>
    <message>
        <source>The animal&apos;s string leads to it.</source>
        <translation>خيط الحيوان يصل إليها.</translation>
    </message>
    <message>
        <source>The deck has been saved as {file}.</source>
        <translation>حُفظت البطاقات باسم {file}.</translation>
    </message>
    <message>
        <source>The piece above it fills the hole.</source>
        <translation>القطعة التي فوقها تسد الفراغ.</translation>
    </message>
    <message>
        <source>This saves a PDF. Print it double-sided, turning on the long edge.</source>
        <translation>سنحفظ ملف PDF. اطبعوه على الوجهين، مع القلب على الحافة الطويلة.</translation>
    </message>
    <message>
        <source>Trade two cards of one type for a piece of your brain jigsaw. You may hold four cards at most. The first to have four pieces wins.</source>
        <translation>بدلوا بطاقتين من نوع واحد بقطعة دماغ. لكل لاعب أربع بطاقات على الأكثر. يفوز أول من يجمع أربع قطع.</translation>
    </message>
    <message>
        <source>US Letter paper</source>
        <translation>ورق US Letter</translation>
    </message>
    <message>
        <source>Whoever knows the answer covers the card with their hand, says the answer, and uncovers it. Right: keep the card. Wrong: it is discarded, and you sit out the next puzzle.</source>
        <translation>من يعرف الإجابة يغطي البطاقة بيده، ويقول الإجابة، ثم يكشفها. إن أصاب أخذ البطاقة. وإن أخطأ استُبعدت البطاقة واستراح في اللغز التالي.</translation>
    </message>
</context>
<context>
    <name>puzzle guide</name>
    <message>
        <source>A new kind of card! This one is just an example.</source>
        <translation>نوع جديد من البطاقات! هذه مثال فقط.</translation>
    </message>
    <message>
        <source>Got it!</source>
        <translation>فهمنا!</translation>
    </message>
    <message>
        <source>No more examples</source>
        <translation>تكفي الأمثلة</translation>
    </message>
    <message>
        <source>Now tap your answer.</source>
        <translation>الآن اضغطوا إجابتكم.</translation>
    </message>
    <message>
        <source>Press the green button to turn a card.</source>
        <translation>اضغطوا الزر الأخضر لقلب بطاقة.</translation>
    </message>
    <message>
        <source>Press the green button when everyone is ready.</source>
        <translation>اضغطوا الزر الأخضر حين يستعد الجميع.</translation>
    </message>
    <message>
        <source>Rub the card. Which one is it?</source>
        <translation>افركوا البطاقة. أي واحدة هي؟</translation>
    </message>
    <message>
        <source>Rub the cards. Later you must know one by touch.</source>
        <translation>افركوا البطاقات. بعد قليل ستعرفون إحداها باللمس.</translation>
    </message>
    <message>
        <source>The others: tap your key if it was right, or hold it if not.</source>
        <translation>للآخرين: ضغطة على المفتاح إن كانت الإجابة صحيحة، وضغطة طويلة إن كانت خاطئة.</translation>
    </message>
    <message>
        <source>The quicker you are, the more points you get!</source>
        <translation>كلما أسرعتم زادت نقاطكم!</translation>
    </message>
    <message>
        <source>Two cards of one type make a brain piece. Four pieces win!</source>
        <translation>بطاقتان من نوع واحد تصنعان قطعة دماغ. الفوز بأربع قطع!</translation>
    </message>
    <message>
        <source>When you know it, hit your key or your paw.</source>
        <translation>حين تعرفون الإجابة اضغطوا مفتاحكم أو كفكم.</translation>
    </message>
    <message>
        <source>When you know it, hold your key down and say it.</source>
        <translation>حين تعرفون الإجابة أبقوا مفتاحكم مضغوطا وقولوها.</translation>
    </message>
</context>
<context>
    <name>puzzle rules</name>
    <message>
        <source>A challenge card goes to whoever won the last puzzle. The others choose a touch card. Rub it for 10 seconds and name it, to win a brain piece.</source>
        <translation>بطاقة التحدي لمن ربح اللغز الأخير. يختار الآخرون بطاقة لمس. افركوها 10 ثوان وقولوا اسمها لتربحوا قطعة دماغ.</translation>
    </message>
    <message>
        <source>Beat your best</source>
        <translation>حطموا رقمكم القياسي</translation>
    </message>
    <message>
        <source>Blue circles are your left hand and orange squares your right. The thumb is 1. Put that finger on that spot, as in a mirror, and slap the card with your other hand.</source>
        <translation>الدوائر الزرقاء لليد اليسرى، والمربعات البرتقالية لليمنى. الإبهام رقم 1. ضعوا الإصبع في مكانها كما في المرآة، واخبطوا البطاقة باليد الأخرى.</translation>
    </message>
    <message>
        <source>Build your brain</source>
        <translation>ركّبوا الدماغ</translation>
    </message>
    <message>
        <source>Follow the animal&apos;s string with your eyes. What is at the other end?</source>
        <translation>تتبعوا خيط الحيوان بعيونكم. ماذا في طرفه الآخر؟</translation>
    </message>
    <message>
        <source>Hit your key or your paw. The quickest paw covers the card, and that player answers without looking again.</source>
        <translation>اضغطوا مفتاحكم أو كفكم. أسرع كف تغطي البطاقة، ويجيب صاحبها دون أن ينظر مرة أخرى.</translation>
    </message>
    <message>
        <source>If you are right, you keep the card. You can hold four at most. If you are wrong, you sit out the next puzzle.</source>
        <translation>إن أصبتم فالبطاقة لكم، حتى أربع بطاقات. وإن أخطأتم فلكم استراحة في اللغز التالي.</translation>
    </message>
    <message>
        <source>Just one picture is there twice. Which one?</source>
        <translation>صورة واحدة فقط تظهر مرتين. ما هي؟</translation>
    </message>
    <message>
        <source>Just one piece fills the hole exactly. Pick the picture that is under that piece.</source>
        <translation>قطعة واحدة فقط تسد الفراغ تماما. اختاروا الصورة التي تحتها.</translation>
    </message>
    <message>
        <source>Know it? Slap it!</source>
        <translation>عرفتموها؟ اخبطوها!</translation>
    </message>
    <message>
        <source>Look at the four things. Slap, then pick all four from memory.</source>
        <translation>انظروا إلى الأشياء الأربعة. اخبطوا، ثم اختاروها كلها من الذاكرة.</translation>
    </message>
    <message>
        <source>Press your answer on the card. The cards grow with you, and each one that you solve adds colour to your brain.</source>
        <translation>اضغطوا إجابتكم على البطاقة. البطاقات تكبر معكم، وكلما حللتم واحدة زادت ألوان الدماغ.</translation>
    </message>
    <message>
        <source>Right or wrong?</source>
        <translation>صح أم خطأ؟</translation>
    </message>
    <message>
        <source>The back of a card shows what kind of puzzle it is. When it turns over, everyone looks at once.</source>
        <translation>ظهر البطاقة يبين نوع اللغز. حين تنقلب ينظر الجميع معا.</translation>
    </message>
    <message>
        <source>There are ten cards. A right answer earns 10 points, and up to 10 more for a quick slap.</source>
        <translation>هناك عشر بطاقات. للإجابة الصحيحة 10 نقاط، وحتى 10 أخرى للخبطة السريعة.</translation>
    </message>
    <message>
        <source>Three things belong together. Pick the one that does not.</source>
        <translation>ثلاثة أشياء يجمعها شبه. اختاروا الشيء المختلف.</translation>
    </message>
    <message>
        <source>Turn a card</source>
        <translation>اقلبوا بطاقة</translation>
    </message>
    <message>
        <source>Two cards of one type make a piece of your brain jigsaw. The first to have all four pieces wins.</source>
        <translation>بطاقتان من نوع واحد تصنعان قطعة دماغ. يفوز أول من يجمع القطع الأربع.</translation>
    </message>
    <message>
        <source>Which picture is there more often than any other?</source>
        <translation>أي صورة تتكرر أكثر من غيرها؟</translation>
    </message>
</context>
<context>
    <name>puzzles</name>
    <message numerus="yes">
        <source>%n brain piece(s)</source>
        <translation>
            <numerusform>لا قطع دماغ</numerusform>
            <numerusform>قطعة دماغ واحدة</numerusform>
            <numerusform>قطعتا دماغ</numerusform>
            <numerusform>%n قطع دماغ</numerusform>
            <numerusform>%n قطعة دماغ</numerusform>
            <numerusform>%n قطعة دماغ</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n point(s)</source>
        <translation>
            <numerusform>لا نقاط</numerusform>
            <numerusform>نقطة واحدة</numerusform>
            <numerusform>نقطتان</numerusform>
            <numerusform>%n نقاط</numerusform>
            <numerusform>%n نقطة</numerusform>
            <numerusform>%n نقطة</numerusform>
        </translation>
    </message>
    <message>
        <source>A card can be skipped after 20 seconds.</source>
        <translation>يمكن تخطي البطاقة بعد 20 ثانية.</translation>
    </message>
    <message>
        <source>A pair! That makes a brain piece.</source>
        <translation>زوج! هذه قطعة دماغ.</translation>
    </message>
    <message>
        <source>A won challenge card</source>
        <translation>بطاقة التحدي بعد ربحها</translation>
    </message>
    <message>
        <source>Answers</source>
        <translation>الإجابات</translation>
    </message>
    <message>
        <source>Ask first</source>
        <translation>السؤال أولا</translation>
    </message>
    <message>
        <source>At once</source>
        <translation>فورا</translation>
    </message>
    <message>
        <source>Be quick, before the clock runs out!</source>
        <translation>أسرعوا قبل أن ينتهي الوقت!</translation>
    </message>
    <message>
        <source>Big player</source>
        <translation>من الكبار</translation>
    </message>
    <message>
        <source>Brain pieces to win</source>
        <translation>قطع الدماغ للفوز</translation>
    </message>
    <message>
        <source>Cards</source>
        <translation>البطاقات</translation>
    </message>
    <message>
        <source>Change the game</source>
        <translation>تغيير اللعبة</translation>
    </message>
    <message>
        <source>Choose a card for {name} to feel</source>
        <translation>اختاروا بطاقة لمس لتحدي {name}</translation>
    </message>
    <message>
        <source>Choose one of the pictures.</source>
        <translation>اختاروا إحدى الصور.</translation>
    </message>
    <message>
        <source>Comes by itself</source>
        <translation>تأتي وحدها</translation>
    </message>
    <message>
        <source>Count it as right</source>
        <comment>take the answer as right after all</comment>
        <translation>نحسبها</translation>
    </message>
    <message>
        <source>Count it as wrong</source>
        <comment>take the answer as wrong after all</comment>
        <translation>لا نحسبها</translation>
    </message>
    <message>
        <source>Did {name} get it right?</source>
        <translation>هل إجابة {name} صحيحة؟</translation>
    </message>
    <message>
        <source>Do it, and slap the card with your other hand!</source>
        <translation>افعلوها، واخبطوا البطاقة باليد الأخرى!</translation>
    </message>
    <message>
        <source>Does not wait</source>
        <comment>may slap as soon as the card shows</comment>
        <translation>بلا انتظار</translation>
    </message>
    <message>
        <source>Easy</source>
        <comment>cards</comment>
        <translation>سهلة</translation>
    </message>
    <message>
        <source>Everyone, on their own card</source>
        <translation>الجميع، ولكل لاعب بطاقته</translation>
    </message>
    <message>
        <source>Expert</source>
        <comment>cards</comment>
        <translation>للخبراء</translation>
    </message>
    <message>
        <source>First by 0.{hundredths} s!</source>
        <comment>use your own decimal sign</comment>
        <translation>أسرع بفارق 0.{hundredths} ثانية!</translation>
    </message>
    <message>
        <source>Four cards at most: give one up first.</source>
        <translation>أربع بطاقات على الأكثر: اتركوا واحدة أولا.</translation>
    </message>
    <message>
        <source>Four: a whole game</source>
        <translation>أربع: لعبة كاملة</translation>
    </message>
    <message>
        <source>Go on</source>
        <comment>to the other players&apos; cards</comment>
        <translation>متابعة</translation>
    </message>
    <message>
        <source>Goes back in</source>
        <comment>into the deck</comment>
        <translation>تعود إلى الكومة</translation>
    </message>
    <message>
        <source>Hands off! {name}, what was it?</source>
        <translation>ارفعوا الأيدي! ما الإجابة يا {name}؟</translation>
    </message>
    <message>
        <source>Hard</source>
        <comment>cards</comment>
        <translation>صعبة</translation>
    </message>
    <message>
        <source>Head start for the others</source>
        <translation>مهلة للآخرين</translation>
    </message>
    <message>
        <source>Hold your key and say it</source>
        <translation>ضغطة طويلة وقول الإجابة</translation>
    </message>
    <message>
        <source>Is {name} doing this?</source>
        <translation>هل حركة {name} مثل هذه؟</translation>
    </message>
    <message>
        <source>It only counts straight after a puzzle that was won.</source>
        <translation>تُحسب فقط بعد ربح لغز مباشرة.</translation>
    </message>
    <message>
        <source>Know it? Hit your key!</source>
        <translation>عرفتموها؟ اضغطوا مفتاحكم!</translation>
    </message>
    <message>
        <source>Know it? Hold your key down!</source>
        <translation>عرفتموها؟ أبقوا مفتاحكم مضغوطا!</translation>
    </message>
    <message>
        <source>Like a mirror</source>
        <translation>كما في المرآة</translation>
    </message>
    <message>
        <source>Little one</source>
        <translation>من الصغار</translation>
    </message>
    <message>
        <source>Little one: no clock</source>
        <translation>للصغار: بلا مؤقت</translation>
    </message>
    <message>
        <source>Look at the ten touch cards, and rub them!</source>
        <translation>انظروا إلى بطاقات اللمس العشر وافركوها!</translation>
    </message>
    <message>
        <source>Look at your own card. Know it? Hit your key!</source>
        <translation>انظروا إلى بطاقتكم. عرفتموها؟ اضغطوا مفتاحكم!</translation>
    </message>
    <message>
        <source>Medium</source>
        <comment>cards</comment>
        <translation>متوسطة</translation>
    </message>
    <message>
        <source>More time</source>
        <translation>وقت أطول</translation>
    </message>
    <message>
        <source>Next: {kind}</source>
        <translation>التالي: {kind}</translation>
    </message>
    <message>
        <source>Not quite!</source>
        <translation>ليس تماما!</translation>
    </message>
    <message>
        <source>Not quite, but nothing is lost.</source>
        <translation>ليس تماما، لكن لا خسارة.</translation>
    </message>
    <message>
        <source>Only two cards of one type make a brain piece.</source>
        <translation>قطعة الدماغ تحتاج إلى بطاقتين من نوع واحد.</translation>
    </message>
    <message>
        <source>Out of time!</source>
        <translation>انتهى الوقت!</translation>
    </message>
    <message>
        <source>Own cards</source>
        <translation>بطاقات خاصة</translation>
    </message>
    <message>
        <source>Press it on the card!</source>
        <translation>اضغطوا الإجابة على البطاقة!</translation>
    </message>
    <message>
        <source>Ready? Press the card!</source>
        <translation>مستعدون؟ اضغطوا البطاقة!</translation>
    </message>
    <message>
        <source>Right</source>
        <comment>the answer was</comment>
        <translation>صح</translation>
    </message>
    <message>
        <source>Right! {name} wins a brain piece.</source>
        <translation>صح! قطعة دماغ من نصيب {name}.</translation>
    </message>
    <message>
        <source>Right, {name}!</source>
        <translation>صح يا {name}!</translation>
    </message>
    <message>
        <source>Sitting out</source>
        <translation>استراحة</translation>
    </message>
    <message>
        <source>Sitting out means no slapping this time.</source>
        <translation>الاستراحة تعني: لا خبط هذه المرة.</translation>
    </message>
    <message>
        <source>Skip this one</source>
        <translation>تخطي هذه</translation>
    </message>
    <message>
        <source>Someone else was quicker.</source>
        <translation>كان هناك من هو أسرع.</translation>
    </message>
    <message>
        <source>Start!</source>
        <translation>هيا!</translation>
    </message>
    <message>
        <source>Stays out</source>
        <comment>of the deck</comment>
        <translation>تبقى خارج الكومة</translation>
    </message>
    <message>
        <source>Tap a picture</source>
        <translation>الضغط على صورة</translation>
    </message>
    <message>
        <source>That one was too tricky.</source>
        <translation>كانت هذه صعبة جدا.</translation>
    </message>
    <message>
        <source>The answer: {thing}</source>
        <translation>الإجابة: {thing}</translation>
    </message>
    <message>
        <source>The clock starts when you press it.</source>
        <translation>يبدأ المؤقت حين تضغطونها.</translation>
    </message>
    <message>
        <source>The discards come next</source>
        <translation>الآن دور البطاقات المستبعدة</translation>
    </message>
    <message>
        <source>The next card</source>
        <translation>البطاقة التالية</translation>
    </message>
    <message>
        <source>The others choose a touch card.</source>
        <translation>يختار الآخرون بطاقة لمس.</translation>
    </message>
    <message>
        <source>The others choose the touch card.</source>
        <translation>يختار الآخرون بطاقة اللمس.</translation>
    </message>
    <message>
        <source>The others say whether it was right.</source>
        <translation>يقول الآخرون هل الإجابة صحيحة.</translation>
    </message>
    <message>
        <source>The quickest</source>
        <translation>الأسرع</translation>
    </message>
    <message>
        <source>The touch card</source>
        <translation>بطاقة اللمس</translation>
    </message>
    <message>
        <source>The usual cards</source>
        <translation>البطاقات العادية</translation>
    </message>
    <message>
        <source>The youngest player turns the first card.</source>
        <translation>يقلب أصغر اللاعبين البطاقة الأولى.</translation>
    </message>
    <message>
        <source>The youngest starts.</source>
        <translation>البداية لأصغرنا.</translation>
    </message>
    <message>
        <source>Then let go of your key.</source>
        <translation>ثم اتركوا المفتاح.</translation>
    </message>
    <message>
        <source>This challenge card goes back in.</source>
        <translation>تعود بطاقة التحدي هذه إلى الكومة.</translation>
    </message>
    <message>
        <source>Three</source>
        <translation>ثلاث</translation>
    </message>
    <message>
        <source>Time is up. Is everyone ready?</source>
        <translation>انتهى الوقت. هل الجميع مستعدون؟</translation>
    </message>
    <message>
        <source>Too close to tell, so luck decides!</source>
        <translation>الفرق صغير جدا، فالقرعة تحكم!</translation>
    </message>
    <message>
        <source>Too early! That key is locked for a moment.</source>
        <translation>مبكر جدا! هذا المفتاح مقفل للحظة.</translation>
    </message>
    <message>
        <source>Trade</source>
        <translation>تبديل</translation>
    </message>
    <message>
        <source>Trading pairs</source>
        <translation>تبديل الأزواج</translation>
    </message>
    <message>
        <source>Turn a card</source>
        <translation>قلب بطاقة</translation>
    </message>
    <message>
        <source>Two cards of one type make a brain piece.</source>
        <translation>بطاقتان من نوع واحد تصنعان قطعة دماغ.</translation>
    </message>
    <message>
        <source>Two: a short game</source>
        <translation>اثنتان: لعبة قصيرة</translation>
    </message>
    <message>
        <source>Types</source>
        <translation>الأنواع</translation>
    </message>
    <message>
        <source>Uncover it</source>
        <translation>كشف البطاقة</translation>
    </message>
    <message>
        <source>Wait for it…</source>
        <translation>انتظروا…</translation>
    </message>
    <message numerus="yes">
        <source>Waits %n second(s)</source>
        <translation>
            <numerusform>بلا انتظار</numerusform>
            <numerusform>انتظار ثانية</numerusform>
            <numerusform>انتظار ثانيتين</numerusform>
            <numerusform>انتظار %n ثوان</numerusform>
            <numerusform>انتظار %n ثانية</numerusform>
            <numerusform>انتظار %n ثانية</numerusform>
        </translation>
    </message>
    <message>
        <source>Waits when ahead</source>
        <translation>انتظار عند التقدم</translation>
    </message>
    <message>
        <source>We turn it</source>
        <translation>نقلبها نحن</translation>
    </message>
    <message>
        <source>Where does that finger go? Tap the spot.</source>
        <translation>أين نضع هذه الإصبع؟ اضغطوا المكان.</translation>
    </message>
    <message>
        <source>Who answers</source>
        <translation>من يجيب</translation>
    </message>
    <message>
        <source>Wrong</source>
        <comment>the answer was</comment>
        <translation>خطأ</translation>
    </message>
    <message>
        <source>You have had your card. Now the others try theirs.</source>
        <translation>انتهى دور بطاقتكم. الآن يجرب الآخرون بطاقاتهم.</translation>
    </message>
    <message>
        <source>Youngest</source>
        <comment>a badge on the youngest player, of any gender</comment>
        <translation>أصغرنا</translation>
    </message>
    <message>
        <source>Youngest?</source>
        <comment>a button: is this the youngest player?</comment>
        <translation>أصغرنا؟</translation>
    </message>
    <message>
        <source>{name} chose: {things}</source>
        <translation>اختيار {name}: {things}</translation>
    </message>
    <message numerus="yes">
        <source>{name} has %n brain piece(s)</source>
        <translation>
            <numerusform>رصيد {name}: لا قطع دماغ</numerusform>
            <numerusform>رصيد {name}: قطعة دماغ واحدة</numerusform>
            <numerusform>رصيد {name}: قطعتا دماغ</numerusform>
            <numerusform>رصيد {name}: %n قطع دماغ</numerusform>
            <numerusform>رصيد {name}: %n قطعة دماغ</numerusform>
            <numerusform>رصيد {name}: %n قطعة دماغ</numerusform>
        </translation>
    </message>
    <message>
        <source>{name} has five cards, and gives one up.</source>
        <translation>مع {name} خمس بطاقات، ويجب ترك واحدة.</translation>
    </message>
    <message>
        <source>{name} is feeling the card…</source>
        <translation>دور {name} في تحسس البطاقة…</translation>
    </message>
    <message>
        <source>{name} sits out the next puzzle.</source>
        <translation>استراحة في اللغز التالي يا {name}.</translation>
    </message>
    <message>
        <source>{name} was first!</source>
        <translation>أسرع كف: {name}!</translation>
    </message>
    <message>
        <source>{name}, five cards! Give one up.</source>
        <translation>خمس بطاقات يا {name}! هيا نترك واحدة.</translation>
    </message>
    <message>
        <source>{name}, keep your finger there!</source>
        <translation>الإصبع تبقى في مكانها يا {name}!</translation>
    </message>
    <message>
        <source>{name}, look away!</source>
        <translation>ممنوع النظر الآن يا {name}!</translation>
    </message>
    <message>
        <source>{name}, rub the dark card!</source>
        <translation>هيا نفرك البطاقة الداكنة يا {name}!</translation>
    </message>
    <message>
        <source>{name}, say the answer out loud!</source>
        <translation>نريد الإجابة بصوت عال يا {name}!</translation>
    </message>
    <message>
        <source>{name}, turn the first card!</source>
        <translation>هيا نقلب البطاقة الأولى يا {name}!</translation>
    </message>
    <message>
        <source>{name}, what is it?</source>
        <translation>ما هذا يا {name}؟</translation>
    </message>
    <message>
        <source>{name}, which finger, and where?</source>
        <translation>أي إصبع، وأين يا {name}؟</translation>
    </message>
    <message>
        <source>{name}, which five?</source>
        <translation>ما الأشياء الخمسة يا {name}؟</translation>
    </message>
    <message>
        <source>{name}, which four?</source>
        <translation>ما الأشياء الأربعة يا {name}؟</translation>
    </message>
    <message>
        <source>{name}, which one?</source>
        <translation>أي واحدة يا {name}؟</translation>
    </message>
    <message>
        <source>{name}, which six?</source>
        <translation>ما الأشياء الستة يا {name}؟</translation>
    </message>
    <message>
        <source>{name}, your lock gives the others a head start.</source>
        <translation>{name}، هذا القفل يعطي الآخرين مهلة.</translation>
    </message>
</context>
<context>
    <name>recording</name>
    <message>
        <source>Erase</source>
        <translation>مسح</translation>
    </message>
    <message>
        <source>Keep it, or press the red button to record it again.</source>
        <translation>احتفظوا بالتسجيل، أو اضغطوا الزر الأحمر لإعادته.</translation>
    </message>
    <message>
        <source>Listen</source>
        <translation>استماع</translation>
    </message>
    <message>
        <source>No microphone was found. Plug one in, or let the app use it, and try again.</source>
        <translation>لم نجد ميكروفونا. صِلوا واحدا، أو اسمحوا للتطبيق باستخدامه، ثم حاولوا مرة أخرى.</translation>
    </message>
    <message>
        <source>Nothing was heard. Check that a microphone is on, and try again.</source>
        <translation>لم نسمع شيئا. تأكدوا أن الميكروفون يعمل، ثم حاولوا مرة أخرى.</translation>
    </message>
    <message>
        <source>Press the red button, and say it.</source>
        <translation>اضغطوا الزر الأحمر وتكلموا.</translation>
    </message>
    <message>
        <source>Record</source>
        <translation>تسجيل</translation>
    </message>
    <message>
        <source>Say it now…</source>
        <translation>تكلموا الآن…</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>إيقاف</translation>
    </message>
</context>
<context>
    <name>results</name>
    <message numerus="yes">
        <source>%n player(s) win together!</source>
        <translation>
            <numerusform>لا فائز!</numerusform>
            <numerusform>فائز واحد!</numerusform>
            <numerusform>فوز مشترك بين لاعبَين!</numerusform>
            <numerusform>فوز مشترك بين %n لاعبين!</numerusform>
            <numerusform>فوز مشترك بين %n لاعبا!</numerusform>
            <numerusform>فوز مشترك بين %n لاعب!</numerusform>
        </translation>
    </message>
    <message>
        <source>A new best, {name}!</source>
        <translation>رقم قياسي جديد يا {name}!</translation>
    </message>
    <message>
        <source>A tie! You all share first place.</source>
        <translation>تعادل! كلكم في المركز الأول.</translation>
    </message>
    <message>
        <source>Change players</source>
        <translation>تغيير اللاعبين</translation>
    </message>
    <message>
        <source>Keep practising, {name}!</source>
        <translation>لنواصل التدريب يا {name}!</translation>
    </message>
    <message>
        <source>New in your village: {things}</source>
        <translation>جديد في قريتك: {things}</translation>
    </message>
    <message>
        <source>Place {place}: {name}</source>
        <translation>المركز {place}: {name}</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>نلعب مرة أخرى</translation>
    </message>
    <message>
        <source>Press the green button to play again, or the house to go home.</source>
        <translation>اضغطوا الزر الأخضر للعب مرة أخرى، أو البيت للعودة إلى الرئيسية.</translation>
    </message>
    <message>
        <source>Your best so far is {score}.</source>
        <translation>أفضل نتيجة لك حتى الآن {score}.</translation>
    </message>
    <message>
        <source>{name} wins!</source>
        <translation>الفوز من نصيب {name}!</translation>
    </message>
    <message>
        <source>{one} and {other} win together!</source>
        <translation>الفوز من نصيب {one} و{other} معا!</translation>
    </message>
</context>
<context>
    <name>rules</name>
    <message>
        <source>It is someone else&apos;s turn.</source>
        <translation>الدور الآن للاعب آخر.</translation>
    </message>
    <message>
        <source>That cannot be done just now.</source>
        <translation>لا يمكن فعل هذا الآن.</translation>
    </message>
</context>
<context>
    <name>scores</name>
    <message numerus="yes">
        <source>%n game(s)</source>
        <translation>
            <numerusform>لا ألعاب</numerusform>
            <numerusform>لعبة واحدة</numerusform>
            <numerusform>لعبتان</numerusform>
            <numerusform>%n ألعاب</numerusform>
            <numerusform>%n لعبة</numerusform>
            <numerusform>%n لعبة</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n win(s)</source>
        <translation>
            <numerusform>لا فوز بعد</numerusform>
            <numerusform>فوز واحد</numerusform>
            <numerusform>فوزان</numerusform>
            <numerusform>%n انتصارات</numerusform>
            <numerusform>%n فوزا</numerusform>
            <numerusform>%n فوز</numerusform>
        </translation>
    </message>
    <message>
        <source>Best: {score}</source>
        <translation>الأفضل: {score}</translation>
    </message>
    <message>
        <source>Play a game, and your cups will stand here.</source>
        <translation>العبوا لعبة، وستجدون كؤوسكم هنا.</translation>
    </message>
    <message>
        <source>Scoreboard</source>
        <translation>لوحة النتائج</translation>
    </message>
</context>
<context>
    <name>screen reader</name>
    <message numerus="yes">
        <source>%n step(s) left</source>
        <translation>
            <numerusform>الباقي: 0 خطوة</numerusform>
            <numerusform>الباقي: خطوة واحدة</numerusform>
            <numerusform>الباقي: خطوتان</numerusform>
            <numerusform>الباقي: %n خطوات</numerusform>
            <numerusform>الباقي: %n خطوة</numerusform>
            <numerusform>الباقي: %n خطوة</numerusform>
        </translation>
    </message>
    <message>
        <source>Press the feel mat, and then a pattern, to hear if they sound alike.</source>
        <translation>اضغطوا بساط اللمس ثم نقشة، لتسمعوا هل يتشابه صوتاهما.</translation>
    </message>
    <message>
        <source>blank</source>
        <comment>a letter that is still hidden</comment>
        <translation>فراغ</translation>
    </message>
</context>
<context>
    <name>settings</name>
    <message>
        <source>Ask for a grown-up</source>
        <translation>طلب أحد الكبار</translation>
    </message>
    <message>
        <source>Bring back</source>
        <comment>restore a removed player or list</comment>
        <translation>استعادة</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>ملء الشاشة</translation>
    </message>
    <message>
        <source>Larger text</source>
        <translation>خط أكبر</translation>
    </message>
    <message>
        <source>Less motion</source>
        <translation>حركة أقل</translation>
    </message>
    <message>
        <source>Longer clocks</source>
        <translation>وقت أطول</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>خروج</translation>
    </message>
    <message>
        <source>Read aloud</source>
        <translation>قراءة مسموعة</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>الصوت</translation>
    </message>
    <message>
        <source>Volume {level} of {most}</source>
        <translation>قوة الصوت {level} من {most}</translation>
    </message>
</context>
<context>
    <name>setup</name>
    <message>
        <source>Easy computer</source>
        <translation>لاعب آلي سهل</translation>
    </message>
    <message>
        <source>Every seat is taken. Press a face to free its seat.</source>
        <translation>كل المقاعد مشغولة. اضغطوا وجها لإخلاء مقعده.</translation>
    </message>
    <message>
        <source>Everyone with a tick is playing. Press a face to change that, or the green button to start.</source>
        <translation>كل من عليه علامة صح سيلعب. اضغطوا وجها لتغيير ذلك، أو الزر الأخضر للبدء.</translation>
    </message>
    <message>
        <source>For grown-ups</source>
        <translation>للكبار</translation>
    </message>
    <message>
        <source>Guest</source>
        <translation>ضيف</translation>
    </message>
    <message>
        <source>Hard computer</source>
        <translation>لاعب آلي صعب</translation>
    </message>
    <message>
        <source>Medium computer</source>
        <translation>لاعب آلي متوسط</translation>
    </message>
    <message>
        <source>More options</source>
        <translation>خيارات أخرى</translation>
    </message>
    <message>
        <source>New player</source>
        <translation>لاعب جديد</translation>
    </message>
    <message>
        <source>Play!</source>
        <translation>هيا نلعب!</translation>
    </message>
    <message>
        <source>Take {name} out of this game</source>
        <translation>إخراج {name} من هذه اللعبة</translation>
    </message>
    <message>
        <source>There is no computer player “{level}”. Choose from: {known}.</source>
        <translation>لا يوجد لاعب آلي «{level}». اختاروا من: {known}.</translation>
    </message>
    <message>
        <source>Who else is playing?</source>
        <translation>من يلعب أيضا؟</translation>
    </message>
    <message>
        <source>Who is playing?</source>
        <translation>من سيلعب؟</translation>
    </message>
    <message>
        <source>{game} has no computer players.</source>
        <translation>لا لاعبين آليين في لعبة {game}.</translation>
    </message>
    <message>
        <source>{game} is for {fewest} to {most} players.</source>
        <translation>عدد اللاعبين في لعبة {game} من {fewest} إلى {most}.</translation>
    </message>
    <message>
        <source>{name} is not playing</source>
        <translation>{name} خارج اللعبة</translation>
    </message>
    <message>
        <source>{name} is playing</source>
        <translation>{name} في اللعبة</translation>
    </message>
</context>
<context>
    <name>sound</name>
    <message>
        <source>Nothing can be read aloud, because this computer has no voice.</source>
        <translation>لا قراءة مسموعة، لأن هذا الحاسوب ليس فيه صوت ناطق.</translation>
    </message>
    <message>
        <source>The app&apos;s own voice is speaking. It is synthetic.</source>
        <translation>هذا صوت التطبيق، وهو صوت اصطناعي.</translation>
    </message>
    <message>
        <source>The computer&apos;s voice is speaking.</source>
        <translation>هذا صوت الحاسوب.</translation>
    </message>
    <message>
        <source>The voice of espeak-ng is speaking.</source>
        <translation>هذا صوت espeak-ng.</translation>
    </message>
    <message>
        <source>There is no sound, because no speakers or headphones were found.</source>
        <translation>لا صوت، لأننا لم نجد مكبرات صوت أو سماعات.</translation>
    </message>
    <message>
        <source>There is no sound, because this computer lacks a sound library.</source>
        <translation>لا صوت، لأن هذا الحاسوب تنقصه مكتبة صوتية.</translation>
    </message>
    <message>
        <source>This computer has no voice for this language.</source>
        <translation>ليس في هذا الحاسوب صوت ناطق بهذه اللغة.</translation>
    </message>
    <message>
        <source>{trouble} Add one in the computer&apos;s speech settings, or install espeak-ng.</source>
        <translation>{trouble} أضيفوا صوتا من إعدادات النطق في الحاسوب، أو ثبتوا espeak-ng.</translation>
    </message>
</context>
<context>
    <name>spelling</name>
    <message numerus="yes">
        <source>%n word(s) right</source>
        <translation>
            <numerusform>لا كلمات صحيحة</numerusform>
            <numerusform>كلمة صحيحة</numerusform>
            <numerusform>كلمتان صحيحتان</numerusform>
            <numerusform>%n كلمات صحيحة</numerusform>
            <numerusform>%n كلمة صحيحة</numerusform>
            <numerusform>%n كلمة صحيحة</numerusform>
        </translation>
    </message>
    <message>
        <source>A word that you miss comes back, until you know it.</source>
        <translation>الكلمة التي نخطئ فيها تعود حتى نتقنها.</translation>
    </message>
    <message>
        <source>Check it</source>
        <translation>تحقق</translation>
    </message>
    <message>
        <source>Cover it</source>
        <translation>تغطية</translation>
    </message>
    <message>
        <source>First guess each word. Next time, look at it, cover it and write it. Then hear it and spell it. A word that you miss comes back.</source>
        <translation>في البداية نخمن كل كلمة. في المرة التالية ننظر إليها ونغطيها ونكتبها. ثم نسمعها ونكتبها. والكلمة التي نخطئ فيها تعود.</translation>
    </message>
    <message>
        <source>Hangman with help</source>
        <translation>الكلمة المخفية مع مساعدة</translation>
    </message>
    <message>
        <source>Hear it and spell it</source>
        <translation>نسمع ونكتب</translation>
    </message>
    <message>
        <source>Here is the word. Have a good look.</source>
        <translation>هذه هي الكلمة. انظروا إليها جيدا.</translation>
    </message>
    <message>
        <source>How to practise</source>
        <translation>طريقة التدريب</translation>
    </message>
    <message>
        <source>Listen, and write the word.</source>
        <translation>استمعوا واكتبوا الكلمة.</translation>
    </message>
    <message>
        <source>Look at the word. Then cover it.</source>
        <translation>انظروا إلى الكلمة، ثم غطوها.</translation>
    </message>
    <message>
        <source>Look, cover, write</source>
        <translation>ننظر ونغطي ونكتب</translation>
    </message>
    <message>
        <source>My spellings</source>
        <translation>كلمات إملائي</translation>
    </message>
    <message>
        <source>Nearly! Look at the capital letters.</source>
        <translation>اقتربنا! انظروا إلى الحروف الكبيرة.</translation>
    </message>
    <message>
        <source>Not quite. Look at the marked letters.</source>
        <translation>ليس تماما. انظروا إلى الحروف المميزة.</translation>
    </message>
    <message>
        <source>Now write the word.</source>
        <translation>الآن اكتبوا الكلمة.</translation>
    </message>
    <message>
        <source>Show me the word</source>
        <translation>إظهار الكلمة</translation>
    </message>
    <message>
        <source>Steps that grow with the child</source>
        <translation>خطوات تكبر مع الطفل</translation>
    </message>
    <message>
        <source>That was the last word!</source>
        <translation>كانت هذه آخر كلمة!</translation>
    </message>
    <message>
        <source>This one again</source>
        <translation>هذه مرة أخرى</translation>
    </message>
    <message>
        <source>Which letters are in the word?</source>
        <translation>ما الحروف التي في الكلمة؟</translation>
    </message>
    <message>
        <source>Word {number} of {count}</source>
        <translation>الكلمة {number} من {count}</translation>
    </message>
    <message>
        <source>Words</source>
        <translation>الكلمات</translation>
    </message>
    <message>
        <source>Write the word first.</source>
        <translation>اكتبوا الكلمة أولا.</translation>
    </message>
    <message>
        <source>Yes, that is how it is spelled!</source>
        <translation>نعم، هكذا تُكتب!</translation>
    </message>
</context>
<context>
    <name>storage</name>
    <message>
        <source>Everything is saved now.</source>
        <translation>كل شيء محفوظ الآن.</translation>
    </message>
    <message>
        <source>Not saved yet: {things} ({cause}).</source>
        <translation>لم يُحفظ بعد: {things} ({cause}).</translation>
    </message>
    <message>
        <source>Nothing can be saved in {folder} ({cause}). You can play on.</source>
        <translation>لا يمكن حفظ شيء في {folder} ({cause}). يمكنكم متابعة اللعب.</translation>
    </message>
    <message>
        <source>Quit without saving?</source>
        <translation>خروج دون حفظ؟</translation>
    </message>
    <message>
        <source>Quit, and lose it</source>
        <translation>خروج وفقدان التغييرات</translation>
    </message>
    <message>
        <source>Stay, and keep trying</source>
        <translation>البقاء والمحاولة</translation>
    </message>
    <message>
        <source>The file {file} cannot be read ({cause}), so it is left alone.</source>
        <translation>تعذرت قراءة الملف {file} ({cause})، فتركناه كما هو.</translation>
    </message>
    <message>
        <source>The file {file} is from a newer Pixie Parlour, so it is left alone.</source>
        <translation>الملف {file} من إصدار أحدث من Pixie Parlour، فتركناه كما هو.</translation>
    </message>
    <message>
        <source>The file {file} was damaged, so its last good copy was opened.</source>
        <translation>الملف {file} تالف، ففتحنا آخر نسخة سليمة منه.</translation>
    </message>
    <message>
        <source>The file {file} was damaged. It has been set aside in {folder}.</source>
        <translation>الملف {file} تالف. وضعناه جانبا في {folder}.</translation>
    </message>
    <message>
        <source>players and scores</source>
        <comment>in a list of what is not saved</comment>
        <translation>اللاعبون والنتائج</translation>
    </message>
    <message>
        <source>recordings</source>
        <comment>in a list of what is not saved</comment>
        <translation>التسجيلات</translation>
    </message>
    <message>
        <source>settings</source>
        <comment>in a list of what is not saved</comment>
        <translation>الإعدادات</translation>
    </message>
    <message>
        <source>spelling practice</source>
        <comment>in a list of what is not saved</comment>
        <translation>تدريب الإملاء</translation>
    </message>
    <message>
        <source>the computer does not allow it</source>
        <comment>a cause, in brackets</comment>
        <translation>الحاسوب لا يسمح بذلك</translation>
    </message>
    <message>
        <source>the disk is full</source>
        <comment>a cause, in brackets</comment>
        <translation>القرص ممتلئ</translation>
    </message>
    <message>
        <source>the file cannot be read</source>
        <comment>a cause, in brackets</comment>
        <translation>تعذرت قراءة الملف</translation>
    </message>
    <message>
        <source>the file is from a newer Pixie Parlour</source>
        <comment>a cause, in brackets</comment>
        <translation>الملف من إصدار أحدث من Pixie Parlour</translation>
    </message>
    <message>
        <source>the game</source>
        <comment>in a list of what is not saved</comment>
        <translation>اللعبة</translation>
    </message>
    <message>
        <source>word lists</source>
        <comment>in a list of what is not saved</comment>
        <translation>قوائم الكلمات</translation>
    </message>
</context>
<context>
    <name>themes</name>
    <message>
        <source>Animals</source>
        <translation>الحيوانات</translation>
    </message>
    <message>
        <source>At home</source>
        <translation>في البيت</translation>
    </message>
    <message>
        <source>Describing words</source>
        <translation>الصفات</translation>
    </message>
    <message>
        <source>Doing words</source>
        <translation>الأفعال</translation>
    </message>
    <message>
        <source>Food and drink</source>
        <translation>الطعام والشراب</translation>
    </message>
    <message>
        <source>Nature</source>
        <translation>الطبيعة</translation>
    </message>
    <message>
        <source>People and bodies</source>
        <translation>الناس والجسم</translation>
    </message>
    <message>
        <source>Places and travel</source>
        <translation>الأماكن والسفر</translation>
    </message>
    <message>
        <source>Play and music</source>
        <translation>اللعب والموسيقى</translation>
    </message>
    <message>
        <source>School</source>
        <translation>المدرسة</translation>
    </message>
    <message>
        <source>Things to wear</source>
        <translation>الملابس</translation>
    </message>
</context>
<context>
    <name>touch cards</name>
    <message>
        <source>candy</source>
        <translation>حلوى</translation>
    </message>
    <message>
        <source>cow</source>
        <translation>بقرة</translation>
    </message>
    <message>
        <source>footprint</source>
        <translation>أثر قدم</translation>
    </message>
    <message>
        <source>sand</source>
        <translation>رمل</translation>
    </message>
    <message>
        <source>sea</source>
        <translation>بحر</translation>
    </message>
    <message>
        <source>snake</source>
        <translation>ثعبان</translation>
    </message>
    <message>
        <source>strawberry</source>
        <translation>فراولة</translation>
    </message>
    <message>
        <source>tennis ball</source>
        <translation>كرة تنس</translation>
    </message>
    <message>
        <source>towel</source>
        <translation>منشفة</translation>
    </message>
    <message>
        <source>turtle</source>
        <translation>سلحفاة</translation>
    </message>
</context>
<context>
    <name>village</name>
    <message>
        <source>Acorn house</source>
        <translation>بيت البلوطة</translation>
    </message>
    <message>
        <source>Apple tree</source>
        <translation>شجرة تفاح</translation>
    </message>
    <message>
        <source>Bakery</source>
        <translation>مخبز</translation>
    </message>
    <message>
        <source>Bee</source>
        <translation>نحلة</translation>
    </message>
    <message>
        <source>Bluebells</source>
        <translation>زهور الجرس</translation>
    </message>
    <message>
        <source>Boot house</source>
        <translation>بيت الجزمة</translation>
    </message>
    <message>
        <source>Butterfly</source>
        <translation>فراشة</translation>
    </message>
    <message>
        <source>Campfire</source>
        <translation>نار المخيم</translation>
    </message>
    <message>
        <source>Carrots</source>
        <translation>جزر</translation>
    </message>
    <message>
        <source>Cart</source>
        <translation>عربة</translation>
    </message>
    <message>
        <source>Castle</source>
        <translation>قلعة</translation>
    </message>
    <message>
        <source>Cat</source>
        <translation>قطة</translation>
    </message>
    <message>
        <source>Cherry tree</source>
        <translation>شجرة كرز</translation>
    </message>
    <message>
        <source>Cloud</source>
        <translation>غيمة</translation>
    </message>
    <message>
        <source>Dandelion</source>
        <translation>هندباء</translation>
    </message>
    <message>
        <source>Deer</source>
        <translation>غزال</translation>
    </message>
    <message>
        <source>Dog</source>
        <translation>كلب</translation>
    </message>
    <message>
        <source>Duck</source>
        <translation>بطة</translation>
    </message>
    <message>
        <source>Fir tree</source>
        <translation>شجرة صنوبر</translation>
    </message>
    <message>
        <source>Fountain</source>
        <translation>نافورة</translation>
    </message>
    <message>
        <source>Hat tree</source>
        <translation>شجرة القبعات</translation>
    </message>
    <message>
        <source>Hedgehog</source>
        <translation>قنفذ</translation>
    </message>
    <message>
        <source>Hen</source>
        <translation>دجاجة</translation>
    </message>
    <message>
        <source>Hot-air balloon</source>
        <translation>منطاد</translation>
    </message>
    <message>
        <source>Jigsaw tower</source>
        <translation>برج الأحجية</translation>
    </message>
    <message>
        <source>Kite</source>
        <translation>طائرة ورقية</translation>
    </message>
    <message>
        <source>Ladybird</source>
        <translation>دعسوقة</translation>
    </message>
    <message>
        <source>Lantern</source>
        <translation>فانوس</translation>
    </message>
    <message>
        <source>Letter blocks</source>
        <translation>مكعبات الحروف</translation>
    </message>
    <message>
        <source>Merry-go-round</source>
        <translation>دوامة الخيول</translation>
    </message>
    <message>
        <source>Mushrooms</source>
        <translation>فطر</translation>
    </message>
    <message>
        <source>My village</source>
        <translation>قريتي</translation>
    </message>
    <message>
        <source>Picnic</source>
        <translation>نزهة</translation>
    </message>
    <message>
        <source>Pig</source>
        <translation>خنزير</translation>
    </message>
    <message>
        <source>Poke things, and move them about. Every game brings something new.</source>
        <translation>المسوا الأشياء وحركوها. كل لعبة تأتي بشيء جديد.</translation>
    </message>
    <message>
        <source>Pond</source>
        <translation>بِركة</translation>
    </message>
    <message>
        <source>Pumpkin house</source>
        <translation>بيت اليقطينة</translation>
    </message>
    <message>
        <source>Rainbow</source>
        <translation>قوس قزح</translation>
    </message>
    <message>
        <source>School</source>
        <translation>مدرسة</translation>
    </message>
    <message>
        <source>Seesaw</source>
        <translation>أرجوحة التوازن</translation>
    </message>
    <message>
        <source>Sheep</source>
        <translation>خروف</translation>
    </message>
    <message>
        <source>Slide</source>
        <translation>زحليقة</translation>
    </message>
    <message>
        <source>Snail</source>
        <translation>حلزون</translation>
    </message>
    <message>
        <source>Squirrel</source>
        <translation>سنجاب</translation>
    </message>
    <message>
        <source>Strawberries</source>
        <translation>فراولة</translation>
    </message>
    <message>
        <source>Sunflower</source>
        <translation>دوار الشمس</translation>
    </message>
    <message>
        <source>Swing</source>
        <translation>أرجوحة</translation>
    </message>
    <message>
        <source>Teapot house</source>
        <translation>بيت الإبريق</translation>
    </message>
    <message>
        <source>Telescope</source>
        <translation>تلسكوب</translation>
    </message>
    <message>
        <source>Tent</source>
        <translation>خيمة</translation>
    </message>
    <message>
        <source>The arrow keys move it. Press Enter to put it down.</source>
        <translation>حركوه بمفاتيح الأسهم، واضغطوا Enter لوضعه.</translation>
    </message>
    <message>
        <source>Toadstool house</source>
        <translation>بيت الفطر</translation>
    </message>
    <message>
        <source>Tortoise</source>
        <translation>سلحفاة</translation>
    </message>
    <message>
        <source>Tree house</source>
        <translation>بيت الشجرة</translation>
    </message>
    <message>
        <source>Tree stump house</source>
        <translation>بيت الجذع</translation>
    </message>
    <message>
        <source>Tulips</source>
        <translation>زهور التوليب</translation>
    </message>
    <message>
        <source>Unicorn</source>
        <translation>حصان بقرن</translation>
    </message>
    <message>
        <source>Well</source>
        <translation>بئر</translation>
    </message>
    <message>
        <source>Wild flower</source>
        <translation>زهرة برية</translation>
    </message>
    <message>
        <source>Windmill</source>
        <translation>طاحونة هواء</translation>
    </message>
    <message>
        <source>{name}, this is your village!</source>
        <translation>هذه قريتك يا {name}!</translation>
    </message>
</context>
<context>
    <name>window</name>
    <message>
        <source>Game</source>
        <comment>a menu</comment>
        <translation>اللعبة</translation>
    </message>
    <message>
        <source>Help</source>
        <comment>a menu</comment>
        <translation>مساعدة</translation>
    </message>
    <message>
        <source>Keyboard shortcuts</source>
        <translation>اختصارات لوحة المفاتيح</translation>
    </message>
    <message>
        <source>Minimise</source>
        <translation>تصغير</translation>
    </message>
    <message>
        <source>Say it again</source>
        <translation>إعادة النطق</translation>
    </message>
    <message>
        <source>Sound on or off</source>
        <translation>تشغيل الصوت أو إيقافه</translation>
    </message>
    <message>
        <source>Window</source>
        <comment>a menu</comment>
        <translation>النافذة</translation>
    </message>
    <message>
        <source>{game} – Pixie Parlour</source>
        <translation>{game} – Pixie Parlour</translation>
    </message>
</context>
</TS>
