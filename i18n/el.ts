<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="el">
<context>
    <name>about</name>
    <message>
        <source>About</source>
        <translation>Σχετικά</translation>
    </message>
    <message>
        <source>Its source code is beside this download, as pixie-parlour-{version}.tar.gz.</source>
        <translation>Ο πηγαίος κώδικας βρίσκεται δίπλα σε αυτή τη λήψη, ως pixie-parlour-{version}.tar.gz.</translation>
    </message>
    <message>
        <source>Licences</source>
        <translation>Άδειες</translation>
    </message>
    <message>
        <source>Made with Python, Qt for Python and Pillow.</source>
        <translation>Φτιάχτηκε με Python, Qt for Python και Pillow.</translation>
    </message>
    <message>
        <source>Open the data folder</source>
        <translation>Άνοιγμα φακέλου δεδομένων</translation>
    </message>
    <message>
        <source>Pictures: Fluent Emoji by Microsoft. Font: Andika by SIL International.</source>
        <translation>Εικόνες: Fluent Emoji της Microsoft. Γραμματοσειρά: Andika της SIL International.</translation>
    </message>
    <message>
        <source>Pixie Parlour {version} is free software (GPL 3 or later).</source>
        <translation>Το Pixie Parlour {version} είναι ελεύθερο λογισμικό (GPL 3 ή νεότερη).</translation>
    </message>
    <message>
        <source>Spelling: Hunspell, with dictionaries by the people named under Licences.</source>
        <translation>Ορθογραφία: Hunspell, με λεξικά από όσους αναφέρονται στις Άδειες.</translation>
    </message>
    <message>
        <source>The family&apos;s data is in {folder}</source>
        <translation>Τα δεδομένα της οικογένειας είναι στον φάκελο {folder}</translation>
    </message>
    <message>
        <source>The translations and built-in words were written by a language model.</source>
        <translation>Οι μεταφράσεις και οι ενσωματωμένες λέξεις γράφτηκαν από γλωσσικό μοντέλο.</translation>
    </message>
    <message>
        <source>The voices are synthetic: Kokoro, SVOX Pico and RHVoice.</source>
        <translation>Οι φωνές είναι συνθετικές: Kokoro, SVOX Pico και RHVoice.</translation>
    </message>
    <message>
        <source>Word frequencies: wordfreq by Robyn Speer. Word filter: Shutterstock&apos;s list.</source>
        <translation>Συχνότητες λέξεων: wordfreq, Robyn Speer. Φίλτρο λέξεων: λίστα της Shutterstock.</translation>
    </message>
</context>
<context>
    <name>animals</name>
    <message>
        <source>Bear</source>
        <translation>Αρκούδα</translation>
    </message>
    <message>
        <source>Chick</source>
        <translation>Πουλάκι</translation>
    </message>
    <message>
        <source>Dragon</source>
        <translation>Δράκος</translation>
    </message>
    <message>
        <source>Fox</source>
        <translation>Αλεπού</translation>
    </message>
    <message>
        <source>Frog</source>
        <translation>Βάτραχος</translation>
    </message>
    <message>
        <source>Mouse</source>
        <translation>Ποντίκι</translation>
    </message>
    <message>
        <source>Owl</source>
        <translation>Κουκουβάγια</translation>
    </message>
    <message>
        <source>Penguin</source>
        <translation>Πιγκουίνος</translation>
    </message>
    <message>
        <source>Rabbit</source>
        <translation>Κουνέλι</translation>
    </message>
</context>
<context>
    <name>body</name>
    <message>
        <source>chin</source>
        <translation>πιγούνι</translation>
    </message>
    <message>
        <source>forehead</source>
        <translation>μέτωπο</translation>
    </message>
    <message>
        <source>left cheek</source>
        <translation>αριστερό μάγουλο</translation>
    </message>
    <message>
        <source>left ear</source>
        <translation>αριστερό αυτί</translation>
    </message>
    <message>
        <source>left little finger</source>
        <translation>αριστερό μικρό δάχτυλο</translation>
    </message>
    <message>
        <source>left middle finger</source>
        <translation>αριστερό μεσαίο δάχτυλο</translation>
    </message>
    <message>
        <source>left pointing finger</source>
        <translation>αριστερός δείκτης</translation>
    </message>
    <message>
        <source>left ring finger</source>
        <translation>αριστερός παράμεσος</translation>
    </message>
    <message>
        <source>left shoulder</source>
        <translation>αριστερός ώμος</translation>
    </message>
    <message>
        <source>left thumb</source>
        <translation>αριστερός αντίχειρας</translation>
    </message>
    <message>
        <source>nose</source>
        <translation>μύτη</translation>
    </message>
    <message>
        <source>right cheek</source>
        <translation>δεξί μάγουλο</translation>
    </message>
    <message>
        <source>right ear</source>
        <translation>δεξί αυτί</translation>
    </message>
    <message>
        <source>right little finger</source>
        <translation>δεξί μικρό δάχτυλο</translation>
    </message>
    <message>
        <source>right middle finger</source>
        <translation>δεξί μεσαίο δάχτυλο</translation>
    </message>
    <message>
        <source>right pointing finger</source>
        <translation>δεξιός δείκτης</translation>
    </message>
    <message>
        <source>right ring finger</source>
        <translation>δεξιός παράμεσος</translation>
    </message>
    <message>
        <source>right shoulder</source>
        <translation>δεξιός ώμος</translation>
    </message>
    <message>
        <source>right thumb</source>
        <translation>δεξιός αντίχειρας</translation>
    </message>
    <message>
        <source>top of the head</source>
        <translation>κορυφή του κεφαλιού</translation>
    </message>
    <message>
        <source>{finger}: {spot}</source>
        <translation>{finger}: {spot}</translation>
    </message>
    <message>
        <source>{one}; {other}</source>
        <translation>{one}, και {other}</translation>
    </message>
</context>
<context>
    <name>buttons</name>
    <message>
        <source>Back</source>
        <translation>Πίσω</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Κλείσιμο</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Έτοιμο</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Αρχική</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Επόμενο</translation>
    </message>
    <message>
        <source>No, keep it</source>
        <translation>Όχι, να μείνει</translation>
    </message>
    <message>
        <source>Press the green button to play on.</source>
        <translation>Πάτα το πράσινο κουμπί για να συνεχίσεις.</translation>
    </message>
</context>
<context>
    <name>card types</name>
    <message>
        <source>Coordination</source>
        <translation>Συντονισμός</translation>
    </message>
    <message>
        <source>Find the pair</source>
        <translation>Βρες το ζευγάρι</translation>
    </message>
    <message>
        <source>Frequency</source>
        <translation>Συχνότητα</translation>
    </message>
    <message>
        <source>Labyrinth</source>
        <translation>Λαβύρινθος</translation>
    </message>
    <message>
        <source>Logic</source>
        <translation>Λογική</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>Μνήμη</translation>
    </message>
    <message>
        <source>Odd one out</source>
        <translation>Το αταίριαστο</translation>
    </message>
    <message>
        <source>Remember all four!</source>
        <translation>Θυμήσου και τα τέσσερα!</translation>
    </message>
    <message>
        <source>Remember them all!</source>
        <translation>Θυμήσου τα όλα!</translation>
    </message>
    <message>
        <source>Rub it. What is it?</source>
        <translation>Τρίψε. Τι είναι;</translation>
    </message>
    <message>
        <source>Touch challenge</source>
        <translation>Πρόκληση αφής</translation>
    </message>
    <message>
        <source>What is on the animal&apos;s string?</source>
        <translation>Πού οδηγεί το σκοινί του ζώου;</translation>
    </message>
    <message>
        <source>Which do you see most often?</source>
        <translation>Ποιο βλέπεις πιο πολλές φορές;</translation>
    </message>
    <message>
        <source>Which finger goes where?</source>
        <translation>Ποιο δάχτυλο πάει πού;</translation>
    </message>
    <message>
        <source>Which one does not belong?</source>
        <translation>Ποιο δεν ταιριάζει;</translation>
    </message>
    <message>
        <source>Which one is there twice?</source>
        <translation>Ποιο υπάρχει δύο φορές;</translation>
    </message>
    <message>
        <source>Which piece fills the hole?</source>
        <translation>Ποιο κομμάτι κλείνει την τρύπα;</translation>
    </message>
</context>
<context>
    <name>command help</name>
    <message>
        <source>add a list from a text, Word, PDF, spreadsheet or flashcard file</source>
        <translation>προσθήκη λίστας από αρχείο κειμένου, Word, PDF, υπολογιστικού φύλλου ή καρτών μάθησης</translation>
    </message>
    <message>
        <source>by default, the country&apos;s own</source>
        <translation>από προεπιλογή, αυτό που συνηθίζεται στη χώρα</translation>
    </message>
    <message>
        <source>commands</source>
        <translation>εντολές</translation>
    </message>
    <message>
        <source>for --game: Ana,Ben,bot:hard</source>
        <translation>για το --game: Ana,Ben,bot:hard</translation>
    </message>
    <message>
        <source>for --game: the same deal each time</source>
        <translation>για το --game: η ίδια μοιρασιά κάθε φορά</translation>
    </message>
    <message>
        <source>for each line of stdin: ok, unknown or unplayable</source>
        <translation>για κάθε γραμμή του stdin: ok, unknown ή unplayable</translation>
    </message>
    <message>
        <source>for each line of stdin: the words that may have been meant</source>
        <translation>για κάθε γραμμή του stdin: οι λέξεις που ίσως εννοούνται</translation>
    </message>
    <message>
        <source>for each word of stdin: the misses that the hard guesser needs</source>
        <translation>για κάθε λέξη του stdin: πόσα λάθη κάνει ο δύσκολος υπολογιστής ώσπου να τη βρει</translation>
    </message>
    <message>
        <source>for the long rack, with spaces, hyphens and apostrophes</source>
        <translation>για τη μακριά βάση, με κενά, παύλες και αποστρόφους</translation>
    </message>
    <message>
        <source>from 1; 0 takes every column</source>
        <translation>από το 1· με 0 διαβάζονται όλες οι στήλες</translation>
    </message>
    <message>
        <source>go straight to a new game: {known}</source>
        <translation>κατευθείαν σε νέο παιχνίδι: {known}</translation>
    </message>
    <message>
        <source>holds all user data</source>
        <translation>περιέχει όλα τα δεδομένα του χρήστη</translation>
    </message>
    <message>
        <source>keep a list for each week</source>
        <translation>χωριστή λίστα για κάθε εβδομάδα</translation>
    </message>
    <message>
        <source>let computer players play, and print the tally as JSON</source>
        <translation>παιχνίδια μεταξύ υπολογιστών, με τα αποτελέσματα σε JSON</translation>
    </message>
    <message>
        <source>list, check, solve or import Hangman words</source>
        <translation>προβολή, έλεγχος, λύση ή εισαγωγή λέξεων της Κρεμάλας</translation>
    </message>
    <message>
        <source>load every resource and draw each game off screen</source>
        <translation>φόρτωση όλων των πόρων και σχεδίαση κάθε παιχνιδιού εκτός οθόνης</translation>
    </message>
    <message>
        <source>print the built-in words</source>
        <translation>εμφάνιση των ενσωματωμένων λέξεων</translation>
    </message>
    <message>
        <source>print the words, and keep nothing</source>
        <translation>εμφάνιση των λέξεων, χωρίς αποθήκευση</translation>
    </message>
    <message>
        <source>the language for this run: {known}</source>
        <translation>η γλώσσα για αυτή την εκτέλεση: {known}</translation>
    </message>
    <message>
        <source>write a new Brain Race deck, with its answers, as a PDF</source>
        <translation>νέα τράπουλα για το Ράλι μυαλού, με τις απαντήσεις της, σε PDF</translation>
    </message>
    <message>
        <source>write what the app would say as a WAV file</source>
        <translation>αποθήκευση όσων θα έλεγε η εφαρμογή σε αρχείο WAV</translation>
    </message>
</context>
<context>
    <name>command line</name>
    <message>
        <source>--games needs a number from 1 to {most}.</source>
        <translation>Το --games θέλει έναν αριθμό από 1 έως {most}.</translation>
    </message>
    <message>
        <source>--players and --seed need --game.</source>
        <translation>Τα --players και --seed χρειάζονται το --game.</translation>
    </message>
    <message>
        <source>Each name in --players needs 1 to {most} characters.</source>
        <translation>Κάθε όνομα στο --players θέλει από 1 έως {most} χαρακτήρες.</translation>
    </message>
    <message>
        <source>Pixie Parlour cannot start ({cause}). Installing it again may help.</source>
        <translation>Το Pixie Parlour δεν μπορεί να ξεκινήσει ({cause}). Ίσως βοηθήσει μια νέα εγκατάσταση.</translation>
    </message>
    <message>
        <source>Pixie Parlour is open already.</source>
        <translation>Το Pixie Parlour είναι ήδη ανοιχτό.</translation>
    </message>
    <message>
        <source>That is too long to say. The limit is {most} characters.</source>
        <translation>Είναι πολύ μεγάλο για εκφώνηση. Το όριο είναι {most} χαρακτήρες.</translation>
    </message>
    <message>
        <source>The app has no clip of that, and no other voice was found. Install espeak-ng.</source>
        <translation>Η εφαρμογή δεν έχει ηχητικό γι’ αυτό και δεν βρέθηκε άλλη φωνή. Εγκατάστησε το espeak-ng.</translation>
    </message>
    <message>
        <source>The command was not understood ({details}). Try --help.</source>
        <translation>Η εντολή δεν έγινε κατανοητή ({details}). Δοκίμασε το --help.</translation>
    </message>
    <message>
        <source>There is no display to open the window on.</source>
        <translation>Δεν υπάρχει οθόνη για να ανοίξει το παράθυρο.</translation>
    </message>
    <message>
        <source>There is no game “{given}”. Choose from: {known}.</source>
        <translation>Δεν υπάρχει παιχνίδι «{given}». Διάλεξε από: {known}.</translation>
    </message>
    <message>
        <source>There is no language “{given}”. Choose from: {known}.</source>
        <translation>Δεν υπάρχει γλώσσα «{given}». Διάλεξε από: {known}.</translation>
    </message>
    <message>
        <source>There is nothing to say: give some words.</source>
        <translation>Δεν υπάρχει κάτι για εκφώνηση: δώσε μερικές λέξεις.</translation>
    </message>
    <message>
        <source>simulate takes computer players only, such as bot:easy.</source>
        <translation>Το simulate δέχεται μόνο παίκτες-υπολογιστές, όπως bot:easy.</translation>
    </message>
    <message>
        <source>{path} is a file, and --data-dir needs a folder.</source>
        <translation>Το {path} είναι αρχείο, ενώ το --data-dir θέλει φάκελο.</translation>
    </message>
</context>
<context>
    <name>daily</name>
    <message numerus="yes">
        <source>%n bronze medal(s)</source>
        <translation>
            <numerusform>%n χάλκινο μετάλλιο</numerusform>
            <numerusform>%n χάλκινα μετάλλια</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n card(s) solved</source>
        <translation>
            <numerusform>%n λυμένη κάρτα</numerusform>
            <numerusform>%n λυμένες κάρτες</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n gold medal(s)</source>
        <translation>
            <numerusform>%n χρυσό μετάλλιο</numerusform>
            <numerusform>%n χρυσά μετάλλια</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n silver medal(s)</source>
        <translation>
            <numerusform>%n ασημένιο μετάλλιο</numerusform>
            <numerusform>%n ασημένια μετάλλια</numerusform>
        </translation>
    </message>
    <message>
        <source>A bronze medal!</source>
        <translation>Χάλκινο μετάλλιο!</translation>
    </message>
    <message>
        <source>A gold medal!</source>
        <translation>Χρυσό μετάλλιο!</translation>
    </message>
    <message>
        <source>A silver medal!</source>
        <translation>Ασημένιο μετάλλιο!</translation>
    </message>
    <message>
        <source>Every puzzle that you solve adds colour to your brain.</source>
        <translation>Κάθε γρίφος που λύνεις δίνει χρώμα στο μυαλό σου.</translation>
    </message>
    <message>
        <source>Press the green button to play.</source>
        <translation>Πάτα το πράσινο κουμπί για να παίξεις.</translation>
    </message>
    <message>
        <source>Race a ghost</source>
        <translation>Κόντρα με φάντασμα</translation>
    </message>
    <message numerus="yes">
        <source>The ghost has %n point(s).</source>
        <translation>
            <numerusform>Το φάντασμα έχει %n πόντο.</numerusform>
            <numerusform>Το φάντασμα έχει %n πόντους.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The ghost of {name} has %n point(s).</source>
        <translation>
            <numerusform>Το φάντασμα «{name}» έχει %n πόντο.</numerusform>
            <numerusform>Το φάντασμα «{name}» έχει %n πόντους.</numerusform>
        </translation>
    </message>
    <message>
        <source>The ghost was ahead this time.</source>
        <translation>Αυτή τη φορά το φάντασμα βγήκε μπροστά.</translation>
    </message>
    <message>
        <source>Today&apos;s puzzles</source>
        <translation>Οι σημερινοί γρίφοι</translation>
    </message>
    <message>
        <source>You beat the ghost!</source>
        <translation>Νίκησες το φάντασμα!</translation>
    </message>
    <message>
        <source>You have done today&apos;s puzzles. There is a new medal tomorrow.</source>
        <translation>Τελείωσες τους σημερινούς γρίφους. Αύριο σε περιμένει νέο μετάλλιο.</translation>
    </message>
    <message>
        <source>level {level}</source>
        <translation>επίπεδο {level}</translation>
    </message>
    <message>
        <source>{number} of {total}</source>
        <translation>{number} από {total}</translation>
    </message>
</context>
<context>
    <name>endings</name>
    <message>
        <source>A hat did not fit, and you kept trying.</source>
        <translation>Ένας σκούφος δεν ταίριαξε, αλλά δεν τα παράτησες.</translation>
    </message>
    <message>
        <source>Every pixie is home before the moon!</source>
        <translation>Όλα τα ξωτικά γύρισαν σπίτι πριν βγει το φεγγάρι!</translation>
    </message>
    <message>
        <source>Nobody could guess your word: {word}</source>
        <translation>Κανείς δεν βρήκε τη λέξη σου: {word}</translation>
    </message>
    <message>
        <source>The moon is up, and the pixies say thank you!</source>
        <translation>Βγήκε το φεγγάρι και τα ξωτικά λένε ευχαριστώ!</translation>
    </message>
    <message>
        <source>You did well in this game: {game}</source>
        <translation>Τα πήγες καλά σε αυτό το παιχνίδι: {game}</translation>
    </message>
    <message>
        <source>You earned a star in every game that you played.</source>
        <translation>Κέρδισες αστέρι σε κάθε παιχνίδι που έπαιξες.</translation>
    </message>
    <message numerus="yes">
        <source>You found %n right hat(s) in a row.</source>
        <translation>
            <numerusform>Βρήκες %n σωστό σκούφο στη σειρά.</numerusform>
            <numerusform>Βρήκες %n σωστούς σκούφους στη σειρά.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You found %n right letter(s).</source>
        <translation>
            <numerusform>Βρήκες %n σωστό γράμμα.</numerusform>
            <numerusform>Βρήκες %n σωστά γράμματα.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You got %n card(s) right.</source>
        <translation>
            <numerusform>Έλυσες σωστά %n κάρτα.</numerusform>
            <numerusform>Έλυσες σωστά %n κάρτες.</numerusform>
        </translation>
    </message>
    <message>
        <source>You got every word right the first time.</source>
        <translation>Βρήκες όλες τις λέξεις με την πρώτη.</translation>
    </message>
    <message>
        <source>You joined in.</source>
        <translation>Έπαιξες κι εσύ μαζί μας.</translation>
    </message>
    <message>
        <source>You knew a card just by feeling it.</source>
        <translation>Κατάλαβες μια κάρτα μόνο με την αφή.</translation>
    </message>
    <message>
        <source>You never gave a pixie the wrong hat.</source>
        <translation>Δεν έδωσες λάθος σκούφο σε κανένα ξωτικό.</translation>
    </message>
    <message>
        <source>You played to the very end.</source>
        <translation>Έπαιξες ως το τέλος.</translation>
    </message>
    <message>
        <source>You solved this puzzle: {puzzle}</source>
        <translation>Έλυσες αυτόν τον γρίφο: {puzzle}</translation>
    </message>
    <message>
        <source>You swapped two hats, and you were right.</source>
        <translation>Άλλαξες θέση σε δύο σκούφους και είχες δίκιο.</translation>
    </message>
    <message>
        <source>You tried again, and got this word: {word}</source>
        <translation>Ξαναδοκίμασες και πέτυχες αυτή τη λέξη: {word}</translation>
    </message>
    <message>
        <source>You were brave, and had a go.</source>
        <translation>Είχες θάρρος και δοκίμασες.</translation>
    </message>
    <message>
        <source>You worked out this word: {word}</source>
        <translation>Βρήκες αυτή τη λέξη: {word}</translation>
    </message>
    <message>
        <source>Yours was the quickest right answer.</source>
        <translation>Έδωσες την πιο γρήγορη σωστή απάντηση.</translation>
    </message>
    <message>
        <source>{pixie} has the right hat, thanks to you.</source>
        <translation>Χάρη σε σένα, το ξωτικό {pixie} φοράει τον σωστό σκούφο.</translation>
    </message>
</context>
<context>
    <name>files</name>
    <message>
        <source>All files</source>
        <translation>Όλα τα αρχεία</translation>
    </message>
</context>
<context>
    <name>games</name>
    <message>
        <source>A Right Muddle!</source>
        <translation>Σκουφομπέρδεμα!</translation>
    </message>
    <message>
        <source>Brain Race</source>
        <translation>Ράλι μυαλού</translation>
    </message>
    <message>
        <source>Daily puzzles</source>
        <translation>Γρίφοι της ημέρας</translation>
    </message>
    <message>
        <source>Hangman</source>
        <translation>Κρεμάλα</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Προπόνηση</translation>
    </message>
    <message>
        <source>Spellings</source>
        <translation>Ορθογραφία</translation>
    </message>
    <message>
        <source>Three table games for the whole family</source>
        <translation>Τρία επιτραπέζια για όλη την οικογένεια</translation>
    </message>
</context>
<context>
    <name>gate</name>
    <message>
        <source>Press these numbers, and then the tick:</source>
        <translation>Πάτα αυτούς τους αριθμούς και μετά το τικ:</translation>
    </message>
    <message>
        <source>eight</source>
        <translation>οκτώ</translation>
    </message>
    <message>
        <source>five</source>
        <translation>πέντε</translation>
    </message>
    <message>
        <source>four</source>
        <translation>τέσσερα</translation>
    </message>
    <message>
        <source>nine</source>
        <translation>εννέα</translation>
    </message>
    <message>
        <source>one</source>
        <translation>ένα</translation>
    </message>
    <message>
        <source>seven</source>
        <translation>επτά</translation>
    </message>
    <message>
        <source>six</source>
        <translation>έξι</translation>
    </message>
    <message>
        <source>three</source>
        <translation>τρία</translation>
    </message>
    <message>
        <source>two</source>
        <translation>δύο</translation>
    </message>
</context>
<context>
    <name>guide</name>
    <message>
        <source>First time? A hand can show you what to do.</source>
        <translation>Πρώτη φορά; Ένα χεράκι θα σου δείξει τι να κάνεις.</translation>
    </message>
    <message>
        <source>Show me a turn</source>
        <translation>Δείξε μου πώς</translation>
    </message>
    <message>
        <source>Stop showing me</source>
        <translation>Μη μου δείχνεις άλλο</translation>
    </message>
    <message>
        <source>We know how</source>
        <translation>Ξέρουμε πώς</translation>
    </message>
</context>
<context>
    <name>hangman</name>
    <message numerus="yes">
        <source>%n peg(s)</source>
        <comment>a small pin that counts one round won; a point</comment>
        <translation>
            <numerusform>%n πόντος</numerusform>
            <numerusform>%n πόντοι</numerusform>
        </translation>
    </message>
    <message>
        <source>A picture</source>
        <translation>Μια εικόνα</translation>
    </message>
    <message>
        <source>A picture of the word</source>
        <translation>Μια εικόνα της λέξης</translation>
    </message>
    <message numerus="yes">
        <source>A word needs at least %n letter(s).</source>
        <translation>
            <numerusform>Μια λέξη θέλει τουλάχιστον %n γράμμα.</numerusform>
            <numerusform>Μια λέξη θέλει τουλάχιστον %n γράμματα.</numerusform>
        </translation>
    </message>
    <message>
        <source>All sorts</source>
        <translation>Λίγο απ’ όλα</translation>
    </message>
    <message>
        <source>Always the computer</source>
        <translation>Πάντα ο υπολογιστής</translation>
    </message>
    <message>
        <source>Ask “Is that right?”</source>
        <translation>Ερώτηση «Είναι σωστό;»</translation>
    </message>
    <message>
        <source>Call a letter instead</source>
        <translation>Πες καλύτερα ένα γράμμα</translation>
    </message>
    <message>
        <source>Call one letter at a time.</source>
        <translation>Λέγε ένα γράμμα τη φορά.</translation>
    </message>
    <message>
        <source>Capital letters</source>
        <translation>Κεφαλαία</translation>
    </message>
    <message>
        <source>Cover the letters</source>
        <comment>with dots, as for a password</comment>
        <translation>Κρύψε τα γράμματα</translation>
    </message>
    <message>
        <source>Did {name} spell the word right?</source>
        <translation>{name}: έγραψε σωστά τη λέξη;</translation>
    </message>
    <message>
        <source>Each team needs at least one player.</source>
        <translation>Κάθε ομάδα θέλει τουλάχιστον έναν παίκτη.</translation>
    </message>
    <message>
        <source>Everyone alone</source>
        <comment>each player for themselves, with no teams</comment>
        <translation>Χωρίς ομάδες</translation>
    </message>
    <message>
        <source>Everyone but {name}, look away!</source>
        <translation>{name}: κοιτάς μόνο εσύ. Οι άλλοι, κλείστε τα μάτια!</translation>
    </message>
    <message>
        <source>Everyone in turn</source>
        <translation>Όλοι με τη σειρά</translation>
    </message>
    <message>
        <source>First press the green button, when nobody is looking.</source>
        <translation>Πάτα πρώτα το πράσινο κουμπί, όταν δεν κοιτάζει κανείς.</translation>
    </message>
    <message>
        <source>First words</source>
        <translation>Πρώτες λέξεις</translation>
    </message>
    <message>
        <source>From the list</source>
        <translation>Από τη λίστα</translation>
    </message>
    <message>
        <source>From the other side, it reads the right way round.</source>
        <translation>Από την άλλη πλευρά διαβάζεται κανονικά.</translation>
    </message>
    <message>
        <source>Hear the word</source>
        <translation>Άκου τη λέξη</translation>
    </message>
    <message>
        <source>Hide first?</source>
        <translation>Ξεκινάς εσύ;</translation>
    </message>
    <message>
        <source>Hides first</source>
        <translation>Κρύβει πρώτα</translation>
    </message>
    <message>
        <source>How hard the computer&apos;s words are</source>
        <translation>Δυσκολία λέξεων</translation>
    </message>
    <message>
        <source>I know the word!</source>
        <translation>Ξέρω τη λέξη!</translation>
    </message>
    <message>
        <source>Is that right?</source>
        <translation>Είναι σωστό;</translation>
    </message>
    <message>
        <source>It is written “{word}”, but an accent alone is no misspelling.</source>
        <translation>Γράφεται «{word}», αλλά ο τόνος μόνος του δεν μετράει για λάθος.</translation>
    </message>
    <message>
        <source>Keep it as it is</source>
        <translation>Να μείνει έτσι</translation>
    </message>
    <message>
        <source>Language of the words</source>
        <translation>Γλώσσα των λέξεων</translation>
    </message>
    <message>
        <source>Length of the words</source>
        <translation>Μήκος των λέξεων</translation>
    </message>
    <message>
        <source>Let me change it</source>
        <translation>Θα την αλλάξω</translation>
    </message>
    <message>
        <source>Letters or pictures</source>
        <comment>how one player chooses and guesses words</comment>
        <translation>Γράμματα ή εικόνες</translation>
    </message>
    <message>
        <source>Longer words</source>
        <translation>Πιο μεγάλες λέξεις</translation>
    </message>
    <message>
        <source>Misspelled! {name} wins the round.</source>
        <translation>Ορθογραφικό λάθος! Τον γύρο κερδίζει: {name}.</translation>
    </message>
    <message>
        <source>Misspelled: a peg for {name}</source>
        <translation>Λάθος γραμμένη. Πόντος: {name}</translation>
    </message>
    <message>
        <source>Mistakes until you lose</source>
        <translation>Λάθη ώσπου να χάσεις</translation>
    </message>
    <message>
        <source>Mistakes: {step} of {steps}</source>
        <translation>Λάθη: {step} από {steps}</translation>
    </message>
    <message>
        <source>Nearly! The dictionary has it with other accents.</source>
        <translation>Παραλίγο! Το λεξικό την τονίζει αλλιώς.</translation>
    </message>
    <message>
        <source>Next round</source>
        <translation>Επόμενος γύρος</translation>
    </message>
    <message>
        <source>No hint</source>
        <translation>Χωρίς στοιχείο</translation>
    </message>
    <message>
        <source>No peeking, {name}!</source>
        <translation>{name}: μην κρυφοκοιτάς!</translation>
    </message>
    <message>
        <source>No, it is not {word}.</source>
        <translation>Όχι, δεν είναι {word}.</translation>
    </message>
    <message>
        <source>Nobody is looking</source>
        <translation>Δεν κοιτάζει κανείς</translation>
    </message>
    <message>
        <source>Pegs to win</source>
        <translation>Πόντοι για τη νίκη</translation>
    </message>
    <message>
        <source>Pick a picture</source>
        <translation>Διάλεξε εικόνα</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Εικόνα</translation>
    </message>
    <message>
        <source>Picture {number}</source>
        <translation>Εικόνα {number}</translation>
    </message>
    <message>
        <source>Play it in this language: {language}</source>
        <translation>Παίξε τη σε αυτή τη γλώσσα: {language}</translation>
    </message>
    <message>
        <source>Plays with letters</source>
        <translation>Παίζει με γράμματα</translation>
    </message>
    <message>
        <source>Plays with pictures</source>
        <translation>Παίζει με εικόνες</translation>
    </message>
    <message>
        <source>Ready!</source>
        <translation>Έτοιμο!</translation>
    </message>
    <message>
        <source>Remember this word</source>
        <translation>Θυμήσου αυτή τη λέξη</translation>
    </message>
    <message>
        <source>Show the letters</source>
        <translation>Δείξε τα γράμματα</translation>
    </message>
    <message>
        <source>Show the suggestions</source>
        <translation>Δείξε τις προτάσεις</translation>
    </message>
    <message>
        <source>Small letters</source>
        <translation>Μικρά γράμματα</translation>
    </message>
    <message>
        <source>Spell the whole word. A wrong word counts as one mistake.</source>
        <translation>Γράψε όλη τη λέξη. Η λάθος λέξη μετράει για ένα λάθος.</translation>
    </message>
    <message>
        <source>Spelled right: a peg for {name}</source>
        <translation>Σωστά γραμμένη. Πόντος: {name}</translation>
    </message>
    <message>
        <source>Stick figure</source>
        <translation>Ανθρωπάκι</translation>
    </message>
    <message>
        <source>Suggestion {number}</source>
        <translation>Πρόταση {number}</translation>
    </message>
    <message>
        <source>Swing</source>
        <translation>Κούνια</translation>
    </message>
    <message>
        <source>Team</source>
        <translation>Ομάδα</translation>
    </message>
    <message>
        <source>Teams, or everyone alone</source>
        <translation>Με ή χωρίς ομάδες</translation>
    </message>
    <message>
        <source>That is a rare word or a name. Did you mean one of these?</source>
        <translation>Είναι σπάνια λέξη ή όνομα. Μήπως εννοείς κάποια από αυτές;</translation>
    </message>
    <message>
        <source>That is a rare word or a name. Perhaps you meant: {words}</source>
        <translation>Είναι σπάνια λέξη ή όνομα. Ίσως εννοείς: {words}</translation>
    </message>
    <message>
        <source>That was the last peg!</source>
        <translation>Αυτός ήταν ο τελευταίος πόντος!</translation>
    </message>
    <message>
        <source>That&apos;s it!</source>
        <translation>Αυτό είναι!</translation>
    </message>
    <message>
        <source>The Flags</source>
        <comment>a team, whose sign is a flag</comment>
        <translation>Οι Σημαίες</translation>
    </message>
    <message>
        <source>The Stars</source>
        <comment>a team, whose sign is a star</comment>
        <translation>Τα Αστέρια</translation>
    </message>
    <message>
        <source>The computer&apos;s hint</source>
        <translation>Στοιχείο υπολογιστή</translation>
    </message>
    <message>
        <source>The computer&apos;s words</source>
        <translation>Λέξεις υπολογιστή</translation>
    </message>
    <message>
        <source>The dictionary does not know it. Is it one of these?</source>
        <translation>Το λεξικό δεν την ξέρει. Μήπως είναι κάποια από αυτές;</translation>
    </message>
    <message>
        <source>The dictionary does not know it. Perhaps you meant: {words}</source>
        <translation>Το λεξικό δεν την ξέρει. Ίσως εννοείς: {words}</translation>
    </message>
    <message>
        <source>The dictionary does not know this word.</source>
        <translation>Το λεξικό δεν ξέρει αυτή τη λέξη.</translation>
    </message>
    <message>
        <source>The dictionary knows this word.</source>
        <translation>Το λεξικό ξέρει αυτή τη λέξη.</translation>
    </message>
    <message numerus="yes">
        <source>The rack holds %n letter(s) at most.</source>
        <translation>
            <numerusform>Η βάση χωράει το πολύ %n γράμμα.</numerusform>
            <numerusform>Η βάση χωράει το πολύ %n γράμματα.</numerusform>
        </translation>
    </message>
    <message>
        <source>The theme, or a hint from the word list</source>
        <translation>Το θέμα ή ένα στοιχείο από τη λίστα λέξεων</translation>
    </message>
    <message numerus="yes">
        <source>The word has %n letter(s).</source>
        <translation>
            <numerusform>Η λέξη έχει %n γράμμα.</numerusform>
            <numerusform>Η λέξη έχει %n γράμματα.</numerusform>
        </translation>
    </message>
    <message>
        <source>The word was to be in this language: {language}. It is a good word in another: {other}.</source>
        <translation>Η λέξη έπρεπε να είναι σε αυτή τη γλώσσα: {language}. Είναι σωστή σε μια άλλη: {other}.</translation>
    </message>
    <message>
        <source>The word&apos;s language: {language}</source>
        <translation>Γλώσσα της λέξης: {language}</translation>
    </message>
    <message>
        <source>Theme: {theme}</source>
        <translation>Θέμα: {theme}</translation>
    </message>
    <message>
        <source>This computer has no spelling checker, so only the built-in vocabulary is used.</source>
        <translation>Αυτός ο υπολογιστής δεν έχει ορθογράφο, γι’ αυτό χρησιμοποιείται μόνο το ενσωματωμένο λεξιλόγιο.</translation>
    </message>
    <message>
        <source>This is one of your family&apos;s own words.</source>
        <translation>Είναι μια από τις λέξεις της οικογένειάς σου.</translation>
    </message>
    <message>
        <source>This word is in one of your lists.</source>
        <translation>Αυτή η λέξη είναι σε μια λίστα σου.</translation>
    </message>
    <message>
        <source>Tile {number}</source>
        <translation>Πλακίδιο {number}</translation>
    </message>
    <message>
        <source>Tiles</source>
        <translation>Πλακίδια</translation>
    </message>
    <message>
        <source>To suit the computer player</source>
        <comment>an easy computer player hides easy words</comment>
        <translation>Ανάλογα με τον αντίπαλο</translation>
    </message>
    <message>
        <source>Tricky words</source>
        <translation>Δύσκολες λέξεις</translation>
    </message>
    <message>
        <source>Two teams</source>
        <translation>Δύο ομάδες</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Αναίρεση</translation>
    </message>
    <message>
        <source>Up to 24, with spaces</source>
        <translation>Έως 24, με κενά</translation>
    </message>
    <message>
        <source>Up to 8 letters</source>
        <translation>Έως 8 γράμματα</translation>
    </message>
    <message>
        <source>While spelling the secret</source>
        <translation>Όταν γράφεται η κρυφή λέξη</translation>
    </message>
    <message>
        <source>Who hides the words</source>
        <translation>Ποιος κρύβει τις λέξεις</translation>
    </message>
    <message>
        <source>Word {number}</source>
        <translation>Λέξη {number}</translation>
    </message>
    <message>
        <source>hid the word</source>
        <comment>under a player&apos;s name</comment>
        <translation>έκρυψε τη λέξη</translation>
    </message>
    <message>
        <source>is guessing</source>
        <comment>under a player&apos;s name</comment>
        <translation>μαντεύει</translation>
    </message>
    <message>
        <source>{letter} has been called already. That costs nothing.</source>
        <translation>Το {letter} το έχουμε ξαναπεί. Δεν χάνεις τίποτα.</translation>
    </message>
    <message>
        <source>{letter} is in the word</source>
        <translation>Το {letter} υπάρχει στη λέξη</translation>
    </message>
    <message>
        <source>{letter} is not in the word</source>
        <translation>Το {letter} δεν υπάρχει στη λέξη</translation>
    </message>
    <message>
        <source>{name} and team, look away!</source>
        <translation>{name} και ομάδα, κλείστε τα μάτια!</translation>
    </message>
    <message>
        <source>{name} got the word!</source>
        <translation>{name}: βρήκε τη λέξη!</translation>
    </message>
    <message numerus="yes">
        <source>{name} has %n peg(s)</source>
        <translation>
            <numerusform>{name}: %n πόντος</numerusform>
            <numerusform>{name}: %n πόντοι</numerusform>
        </translation>
    </message>
    <message>
        <source>{name} is guessing…</source>
        <translation>Μαντεύει: {name}…</translation>
    </message>
    <message>
        <source>{name} is thinking of a word…</source>
        <translation>{name}: σκέφτεται μια λέξη…</translation>
    </message>
    <message>
        <source>{name} wins the round!</source>
        <translation>Τον γύρο κερδίζει: {name}!</translation>
    </message>
    <message>
        <source>{name}, look away!</source>
        <translation>{name}: κλείσε τα μάτια!</translation>
    </message>
    <message>
        <source>{name}, pick a letter!</source>
        <translation>{name}: διάλεξε ένα γράμμα!</translation>
    </message>
    <message>
        <source>{name}, pick a secret picture!</source>
        <translation>{name}: διάλεξε μια κρυφή εικόνα!</translation>
    </message>
    <message>
        <source>{name}, spell your secret word</source>
        <translation>{name}: γράψε την κρυφή σου λέξη</translation>
    </message>
    <message>
        <source>{name}, what is the word?</source>
        <translation>{name}: ποια είναι η λέξη;</translation>
    </message>
    <message>
        <source>{word} has been tried already. That costs nothing.</source>
        <translation>Τη λέξη {word} την έχουμε ξαναπεί. Δεν χάνεις τίποτα.</translation>
    </message>
</context>
<context>
    <name>hangman guide</name>
    <message>
        <source>Get the word with few mistakes, and win a peg!</source>
        <translation>Βρες τη λέξη με λίγα λάθη και κέρδισε έναν πόντο!</translation>
    </message>
    <message>
        <source>Know the whole word? Tap here.</source>
        <translation>Ξέρεις όλη τη λέξη; Πάτα εδώ.</translation>
    </message>
    <message>
        <source>Or pick a picture, and it is spelled for you.</source>
        <translation>Ή διάλεξε μια εικόνα και η λέξη θα γραφτεί μόνη της.</translation>
    </message>
    <message>
        <source>Tap here for the next round.</source>
        <translation>Πάτα εδώ για τον επόμενο γύρο.</translation>
    </message>
    <message>
        <source>Tap here when the others are looking away.</source>
        <translation>Πάτα εδώ όταν οι άλλοι δεν κοιτάζουν.</translation>
    </message>
    <message>
        <source>Tap here, and pick a secret picture.</source>
        <translation>Πάτα εδώ και διάλεξε μια κρυφή εικόνα.</translation>
    </message>
    <message>
        <source>Tap or type a letter that may be in the word.</source>
        <translation>Πάτα ή γράψε ένα γράμμα που μπορεί να έχει η λέξη.</translation>
    </message>
    <message>
        <source>Tap or type the letters of a secret word.</source>
        <translation>Πάτα ή γράψε τα γράμματα μιας κρυφής λέξης.</translation>
    </message>
    <message>
        <source>Then tap here to hide the word.</source>
        <translation>Μετά πάτα εδώ για να κρύψεις τη λέξη.</translation>
    </message>
    <message>
        <source>What is in the picture? Tap a letter that may be in its name.</source>
        <translation>Τι δείχνει η εικόνα; Πάτα ένα γράμμα που μπορεί να έχει το όνομά του.</translation>
    </message>
</context>
<context>
    <name>hangman rules</name>
    <message>
        <source>A round won is a peg, and then you swap sides. If the word was misspelled, the guesser gets the peg. The first to fill every hole wins.</source>
        <translation>Κάθε γύρος δίνει έναν πόντο και μετά αλλάζετε ρόλους. Αν η λέξη ήταν λάθος γραμμένη, τον πόντο παίρνει όποιος μάντευε. Νικάει όποιος γεμίσει πρώτος όλες τις τρύπες.</translation>
    </message>
    <message>
        <source>A wrong letter is a mistake</source>
        <translation>Το λάθος γράμμα μετράει</translation>
    </message>
    <message>
        <source>Call a letter</source>
        <translation>Πες ένα γράμμα</translation>
    </message>
    <message>
        <source>Each mistake adds a part to the picture. When the picture is complete, whoever hid the word wins the round.</source>
        <translation>Κάθε λάθος προσθέτει κάτι στη ζωγραφιά. Όταν η ζωγραφιά τελειώσει, τον γύρο κερδίζει όποιος έκρυψε τη λέξη.</translation>
    </message>
    <message>
        <source>Get the word, all at once or letter by letter, and you win the round. A wrong word counts as one mistake.</source>
        <translation>Βρες τη λέξη, ολόκληρη ή γράμμα γράμμα, και κερδίζεις τον γύρο. Η λάθος λέξη μετράει για ένα λάθος.</translation>
    </message>
    <message>
        <source>Hide a word</source>
        <translation>Κρύψε μια λέξη</translation>
    </message>
    <message>
        <source>If it is in the word, every tile with that letter turns round. Calling a letter again costs nothing.</source>
        <translation>Αν υπάρχει στη λέξη, γυρίζουν όλα τα πλακίδια με αυτό το γράμμα. Αν ξαναπείς ένα γράμμα, δεν χάνεις τίποτα.</translation>
    </message>
    <message>
        <source>Know the word? Say it!</source>
        <translation>Ξέρεις τη λέξη; Πες την!</translation>
    </message>
    <message>
        <source>One side spells a word of {fewest} to {most} letters while the other looks away. The tiles go up back to front, so that they read the right way from the other side.</source>
        <translation>Η μία πλευρά γράφει μια λέξη με {fewest} έως {most} γράμματα, ενώ η άλλη δεν κοιτάζει. Τα πλακίδια μπαίνουν ανάποδα, για να διαβάζονται σωστά από απέναντι.</translation>
    </message>
    <message>
        <source>PIXIE</source>
        <comment>any child&apos;s word of five tiles, whose second and fourth are the same</comment>
        <translation>ΚΑΚΑΟ</translation>
    </message>
    <message>
        <source>Win the pegs</source>
        <translation>Μάζεψε πόντους</translation>
    </message>
</context>
<context>
    <name>hat guide</name>
    <message>
        <source>Each right hat wins its pixie. Whoever has most pixies wins!</source>
        <translation>Με κάθε σωστό σκούφο κερδίζεις το ξωτικό του. Νικάει όποιος έχει τα πιο πολλά!</translation>
    </message>
    <message>
        <source>Find the pixie with that pattern, and put the hat on it.</source>
        <translation>Βρες το ξωτικό με αυτό το σχέδιο και φόρεσέ του τον σκούφο.</translation>
    </message>
    <message>
        <source>Get every pixie home before the moon is up!</source>
        <translation>Στείλτε όλα τα ξωτικά σπίτι πριν βγει το φεγγάρι!</translation>
    </message>
    <message>
        <source>Is it like this pixie&apos;s pattern?</source>
        <translation>Μοιάζει με το σχέδιο αυτού του ξωτικού;</translation>
    </message>
    <message>
        <source>Not the same? Put the hats back.</source>
        <translation>Δεν είναι ίδιο; Βάλε πίσω τους σκούφους.</translation>
    </message>
    <message>
        <source>Not the same? Try one more pixie.</source>
        <translation>Δεν είναι ίδιο; Δοκίμασε άλλο ένα ξωτικό.</translation>
    </message>
    <message>
        <source>Rub here to feel inside the hat.</source>
        <translation>Τρίψε εδώ για να ψηλαφίσεις τον σκούφο από μέσα.</translation>
    </message>
    <message>
        <source>Tap here when the others are looking away.</source>
        <translation>Πάτα εδώ όταν οι άλλοι δεν κοιτάζουν.</translation>
    </message>
    <message>
        <source>The hats are muddled up! Tap one to lift it.</source>
        <translation>Οι σκούφοι μπερδεύτηκαν! Πάτα έναν για να τον σηκώσεις.</translation>
    </message>
    <message>
        <source>The same? Put the hat on the pixie.</source>
        <translation>Είναι ίδιο; Φόρεσε τον σκούφο στο ξωτικό.</translation>
    </message>
    <message>
        <source>You still feel the first hat here.</source>
        <translation>Εδώ ψηλαφείς ακόμα τον πρώτο σκούφο.</translation>
    </message>
</context>
<context>
    <name>hat rules</name>
    <message>
        <source>Does it fit?</source>
        <translation>Ταιριάζει;</translation>
    </message>
    <message>
        <source>Help each other, or play on your own. When a turn brings no pixie home, the moon rises a little. Get every pixie home before it is up!</source>
        <translation>Παίξτε όλοι μαζί ή παίξε χωρίς παρέα. Κάθε φορά που δεν γυρίζει σπίτι κανένα ξωτικό, το φεγγάρι ανεβαίνει λίγο. Στείλτε τα όλα σπίτι πριν φτάσει ψηλά!</translation>
    </message>
    <message>
        <source>If it feels like the pixie&apos;s head, put it on. If you are right, you keep the hat and the pixie. If you are wrong, the hat goes back.</source>
        <translation>Αν μοιάζει με το κεφάλι του ξωτικού, φόρεσέ του τον σκούφο. Αν έχεις δίκιο, κρατάς τον σκούφο και το ξωτικό. Αν όχι, ο σκούφος γυρίζει πίσω.</translation>
    </message>
    <message>
        <source>If not, try one more pixie</source>
        <translation>Αν όχι, δοκίμασε άλλο ένα ξωτικό</translation>
    </message>
    <message>
        <source>Lift a hat and feel it</source>
        <translation>Σήκωσε και ψηλάφισε έναν σκούφο</translation>
    </message>
    <message>
        <source>On your turn, lift any hat. Rub the dark mat to feel what is inside. The others must not peek!</source>
        <translation>Στη σειρά σου, σήκωσε όποιον σκούφο θέλεις. Τρίψε το σκούρο χαλάκι για να νιώσεις τι έχει μέσα. Οι άλλοι δεν κρυφοκοιτάζουν!</translation>
    </message>
    <message>
        <source>Playing together</source>
        <translation>Παίζουμε όλοι μαζί</translation>
    </message>
    <message>
        <source>Put a second hat on the grass. If your hat fits that pixie, you keep them both, and the hat on the grass goes to the first pixie. If not, both hats go back.</source>
        <translation>Άφησε έναν δεύτερο σκούφο στο γρασίδι. Αν ο δικός σου ταιριάζει σε εκείνο το ξωτικό, κρατάς και τα δύο, και ο σκούφος από το γρασίδι πάει στο πρώτο ξωτικό. Αν όχι, οι δύο σκούφοι γυρίζουν πίσω.</translation>
    </message>
    <message>
        <source>The easy version</source>
        <translation>Η εύκολη παραλλαγή</translation>
    </message>
    <message>
        <source>The most pixies wins</source>
        <translation>Τα πιο πολλά ξωτικά νικούν</translation>
    </message>
    <message>
        <source>The pixies have put on the wrong hats. Each pixie&apos;s head has its own pattern, and just one hat has the same pattern inside.</source>
        <translation>Τα ξωτικά φόρεσαν λάθος σκούφους. Κάθε ξωτικό έχει στο κεφάλι το δικό του σχέδιο, και μόνο ένας σκούφος έχει μέσα το ίδιο.</translation>
    </message>
    <message>
        <source>The pixies stand bare and the hats lie on the grass. Feel a hat, look at the pixies, and give it to one. If you are right, you keep them both.</source>
        <translation>Τα ξωτικά δεν φορούν σκούφο: οι σκούφοι είναι στο γρασίδι. Ψηλάφισε έναν, κοίτα τα ξωτικά και δώσε τον σε ένα. Αν έχεις δίκιο, κρατάς και τα δύο.</translation>
    </message>
    <message>
        <source>Then it is the next player&apos;s turn. Remember what you have seen! The game ends when every pixie has the right hat.</source>
        <translation>Μετά παίζει ο επόμενος. Να θυμάσαι τι είδες! Το παιχνίδι τελειώνει όταν κάθε ξωτικό φοράει τον σωστό σκούφο.</translation>
    </message>
    <message>
        <source>What a muddle!</source>
        <translation>Τι μπέρδεμα!</translation>
    </message>
</context>
<context>
    <name>hats</name>
    <message numerus="yes">
        <source>%n pixie(s)</source>
        <translation>
            <numerusform>%n ξωτικό</numerusform>
            <numerusform>%n ξωτικά</numerusform>
        </translation>
    </message>
    <message>
        <source>Big fingertip: easier</source>
        <translation>Μεγάλο δαχτυλάκι: πιο εύκολο</translation>
    </message>
    <message>
        <source>Choose another pixie, and its hat comes off.</source>
        <translation>Διάλεξε άλλο ξωτικό και θα βγει ο σκούφος του.</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>Κλασική</translation>
    </message>
    <message>
        <source>Does it fit?</source>
        <translation>Ταιριάζει;</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Εύκολη</translation>
    </message>
    <message>
        <source>Every pixie has the right hat!</source>
        <translation>Όλα τα ξωτικά φορούν τον σωστό σκούφο!</translation>
    </message>
    <message>
        <source>Everyone but {name}, look away!</source>
        <translation>{name}: κοιτάς μόνο εσύ. Οι άλλοι, κλείστε τα μάτια!</translation>
    </message>
    <message>
        <source>Feel mat</source>
        <translation>Χαλάκι αφής</translation>
    </message>
    <message>
        <source>Find the pixie for the hat in your hand.</source>
        <translation>Βρες το ξωτικό για τον σκούφο που κρατάς.</translation>
    </message>
    <message>
        <source>Fingertip</source>
        <translation>Δαχτυλάκι</translation>
    </message>
    <message>
        <source>Go first?</source>
        <translation>Ξεκινάς εσύ;</translation>
    </message>
    <message>
        <source>Goes first</source>
        <translation>Ξεκινάει</translation>
    </message>
    <message>
        <source>Hat {number}</source>
        <translation>Σκούφος {number}</translation>
    </message>
    <message>
        <source>If the hat fits, drag it onto this pixie.</source>
        <translation>Αν ο σκούφος ταιριάζει, σύρε τον σε αυτό το ξωτικό.</translation>
    </message>
    <message>
        <source>It fits!</source>
        <translation>Ταιριάζει!</translation>
    </message>
    <message>
        <source>It fits! {name} wins the pixie.</source>
        <translation>Ταιριάζει! {name}: κερδίζει το ξωτικό.</translation>
    </message>
    <message>
        <source>It fits! {pixie} can go home.</source>
        <translation>Ταιριάζει! Το ξωτικό {pixie} γυρίζει σπίτι.</translation>
    </message>
    <message>
        <source>Lift a hat first.</source>
        <translation>Σήκωσε πρώτα έναν σκούφο.</translation>
    </message>
    <message>
        <source>Lift a hat to feel inside it</source>
        <translation>Σήκωσε έναν σκούφο και ψηλάφισέ τον</translation>
    </message>
    <message>
        <source>Lift a second hat before you give up.</source>
        <translation>Σήκωσε και δεύτερο σκούφο πριν τα παρατήσεις.</translation>
    </message>
    <message>
        <source>No, put them back</source>
        <translation>Όχι, βάλε τους πίσω</translation>
    </message>
    <message>
        <source>No, try another pixie</source>
        <translation>Όχι, άλλο ξωτικό</translation>
    </message>
    <message>
        <source>Nobody is looking</source>
        <translation>Δεν κοιτάζει κανείς</translation>
    </message>
    <message>
        <source>Oh no, that is not the right hat.</source>
        <translation>Ωχ, δεν είναι αυτός ο σωστός σκούφος.</translation>
    </message>
    <message>
        <source>Only two hats in one turn!</source>
        <translation>Μόνο δύο σκούφοι κάθε φορά!</translation>
    </message>
    <message>
        <source>Oops, take it back</source>
        <translation>Ουπς, άκυρο</translation>
    </message>
    <message>
        <source>Others: no peeking!</source>
        <translation>Μην κοιτάτε!</translation>
    </message>
    <message>
        <source>Pixies</source>
        <translation>Ξωτικά</translation>
    </message>
    <message>
        <source>Rub to feel inside the hat</source>
        <translation>Τρίψε για να ψηλαφίσεις τον σκούφο</translation>
    </message>
    <message>
        <source>Secret feeling</source>
        <translation>Κρυφό ψηλάφισμα</translation>
    </message>
    <message>
        <source>Skip the story</source>
        <translation>Χωρίς την ιστορία</translation>
    </message>
    <message>
        <source>That hat waits on the grass. Nobody feels it.</source>
        <translation>Αυτός ο σκούφος περιμένει στο γρασίδι. Δεν τον ψηλαφεί κανείς.</translation>
    </message>
    <message>
        <source>The hat can only go on a bare pixie.</source>
        <translation>Ο σκούφος μπαίνει μόνο σε ξωτικό που δεν φοράει άλλον.</translation>
    </message>
    <message>
        <source>The hat on the grass</source>
        <translation>Ο σκούφος στο γρασίδι</translation>
    </message>
    <message>
        <source>The lifted hat</source>
        <translation>Ο σηκωμένος σκούφος</translation>
    </message>
    <message numerus="yes">
        <source>The moon has %n step(s) to go</source>
        <translation>
            <numerusform>Το φεγγάρι θέλει ακόμα %n βήμα</numerusform>
            <numerusform>Το φεγγάρι θέλει ακόμα %n βήματα</numerusform>
        </translation>
    </message>
    <message>
        <source>The moon is up. Mama Pixie sorts out the last hats.</source>
        <translation>Βγήκε το φεγγάρι. Η Μαμά Ξωτικίνα τακτοποιεί τους τελευταίους σκούφους.</translation>
    </message>
    <message>
        <source>The most pixies wins</source>
        <translation>Τα πιο πολλά ξωτικά νικούν</translation>
    </message>
    <message>
        <source>The others look away</source>
        <translation>Οι άλλοι δεν κοιτάζουν</translation>
    </message>
    <message>
        <source>The pattern of {pixie}</source>
        <translation>Το σχέδιο του ξωτικού {pixie}</translation>
    </message>
    <message>
        <source>There is no hat to lift there.</source>
        <translation>Εκεί δεν έχει σκούφο να σηκώσεις.</translation>
    </message>
    <message>
        <source>This is the last pixie, so it must fit!</source>
        <translation>Είναι το τελευταίο ξωτικό, άρα σίγουρα ταιριάζει!</translation>
    </message>
    <message>
        <source>Tiny fingertip: harder</source>
        <translation>Μικρό δαχτυλάκι: πιο δύσκολο</translation>
    </message>
    <message>
        <source>Together, before the moon is up</source>
        <translation>Όλοι μαζί, πριν βγει το φεγγάρι</translation>
    </message>
    <message>
        <source>Usual fingertip</source>
        <translation>Κανονικό δαχτυλάκι</translation>
    </message>
    <message>
        <source>Version</source>
        <translation>Παραλλαγή</translation>
    </message>
    <message>
        <source>Wait until the others look away</source>
        <translation>Περίμενε να κλείσουν οι άλλοι τα μάτια</translation>
    </message>
    <message>
        <source>Wait until the others look away.</source>
        <translation>Περίμενε να κλείσουν οι άλλοι τα μάτια.</translation>
    </message>
    <message>
        <source>Watch which hat is tried</source>
        <translation>Δες ποιος σκούφος δοκιμάζεται</translation>
    </message>
    <message>
        <source>Watch which pixies are uncovered</source>
        <translation>Δες ποια ξωτικά μένουν χωρίς σκούφο</translation>
    </message>
    <message>
        <source>Way to play</source>
        <translation>Τρόπος παιχνιδιού</translation>
    </message>
    <message>
        <source>Whoosh! The hats are in a muddle. What will Mama Pixie say?</source>
        <translation>Φσσσς! Οι σκούφοι έγιναν άνω κάτω. Τι θα πει η Μαμά Ξωτικίνα;</translation>
    </message>
    <message>
        <source>Whose is it?</source>
        <translation>Ποιανού είναι;</translation>
    </message>
    <message>
        <source>You have already said no to that pixie.</source>
        <translation>Σε αυτό το ξωτικό είπες ήδη όχι.</translation>
    </message>
    <message>
        <source>Your turn</source>
        <translation>Σειρά σου</translation>
    </message>
    <message>
        <source>{name} had the wrong hat.</source>
        <translation>{name}: είχε λάθος σκούφο.</translation>
    </message>
    <message numerus="yes">
        <source>{name} has %n pixie(s)</source>
        <translation>
            <numerusform>{name}: %n ξωτικό</numerusform>
            <numerusform>{name}: %n ξωτικά</numerusform>
        </translation>
    </message>
    <message>
        <source>{name} is choosing a hat…</source>
        <translation>{name}: διαλέγει σκούφο…</translation>
    </message>
    <message>
        <source>{name} is feeling the hat…</source>
        <translation>{name}: ψηλαφεί τον σκούφο…</translation>
    </message>
    <message>
        <source>{name}, does it go with this one?</source>
        <translation>{name}: μήπως ταιριάζει σε αυτό;</translation>
    </message>
    <message>
        <source>{name}, does the hat go with this pixie?</source>
        <translation>{name}: ταιριάζει ο σκούφος σε αυτό το ξωτικό;</translation>
    </message>
    <message>
        <source>{name}, lift a hat!</source>
        <translation>{name}: σήκωσε έναν σκούφο!</translation>
    </message>
    <message>
        <source>{name}, whose hat is this?</source>
        <translation>{name}: ποιανού είναι ο σκούφος;</translation>
    </message>
</context>
<context>
    <name>helps</name>
    <message numerus="yes">
        <source>%n day(s) left</source>
        <translation>
            <numerusform>Μένει %n ημέρα</numerusform>
            <numerusform>Μένουν %n ημέρες</numerusform>
        </translation>
    </message>
    <message>
        <source>A player or a word list that is removed waits here for 30 days.</source>
        <translation>Οι παίκτες και οι λίστες λέξεων που αφαιρούνται περιμένουν εδώ για 30 ημέρες.</translation>
    </message>
    <message>
        <source>Age, which sets the other helps</source>
        <translation>Ηλικία, που ορίζει τις άλλες βοήθειες</translation>
    </message>
    <message>
        <source>Changes hold from the next card on.</source>
        <translation>Οι αλλαγές ισχύουν από την επόμενη κάρτα.</translation>
    </message>
    <message>
        <source>For 30 days, Settings can bring them back, with their scores.</source>
        <translation>Για 30 ημέρες γίνεται επαναφορά από τις Ρυθμίσεις, μαζί με τα σκορ.</translation>
    </message>
    <message>
        <source>Helps</source>
        <translation>Βοήθειες</translation>
    </message>
    <message>
        <source>Not chosen</source>
        <translation>Χωρίς επιλογή</translation>
    </message>
    <message>
        <source>The family is full. Remove someone else first.</source>
        <translation>Η οικογένεια γέμισε. Αφαίρεσε πρώτα κάποιο άλλο μέλος.</translation>
    </message>
    <message>
        <source>The voice reads aloud</source>
        <translation>Η φωνή διαβάζει δυνατά</translation>
    </message>
</context>
<context>
    <name>home</name>
    <message>
        <source>My brain</source>
        <translation>Το μυαλό μου</translation>
    </message>
    <message>
        <source>Pick a game!</source>
        <translation>Διάλεξε παιχνίδι!</translation>
    </message>
    <message>
        <source>Press your own face, or pick a game!</source>
        <translation>Πάτα το πρόσωπό σου ή διάλεξε παιχνίδι!</translation>
    </message>
    <message>
        <source>{fewest}–{most} players</source>
        <translation>{fewest}–{most} παίκτες</translation>
    </message>
    <message>
        <source>{name} will play with you.</source>
        <translation>Μαζί σου θα παίξει: {name}.</translation>
    </message>
    <message>
        <source>{name}, what shall we play?</source>
        <translation>{name}: τι θα παίξουμε;</translation>
    </message>
</context>
<context>
    <name>import</name>
    <message>
        <source>Doubtful: “{entry}”, taken as this: {reason}</source>
        <translation>Αμφίβολο: «{entry}», καταχωρίστηκε ως: {reason}</translation>
    </message>
    <message>
        <source>Kept, though the dictionary does not know it: {word}</source>
        <translation>Κρατήθηκε, αν και το λεξικό δεν την ξέρει: {word}</translation>
    </message>
    <message>
        <source>No words were found.</source>
        <translation>Δεν βρέθηκαν λέξεις.</translation>
    </message>
    <message>
        <source>Skipped “{entry}”: {reason}</source>
        <translation>Παραλείφθηκε το «{entry}»: {reason}</translation>
    </message>
    <message>
        <source>Some words are in {language}. For those, use --lang {code}.</source>
        <translation>Μερικές λέξεις είναι σε άλλη γλώσσα: {language}. Γι’ αυτές, χρησιμοποίησε --lang {code}.</translation>
    </message>
    <message>
        <source>That JSON file is damaged or cut off.</source>
        <translation>Αυτό το αρχείο JSON είναι χαλασμένο ή κομμένο.</translation>
    </message>
    <message>
        <source>That KVTML file is damaged or cut off.</source>
        <translation>Αυτό το αρχείο KVTML είναι χαλασμένο ή κομμένο.</translation>
    </message>
    <message>
        <source>That PDF is a scan or a picture, and holds no text. Type its words in instead.</source>
        <translation>Αυτό το PDF είναι σάρωση ή εικόνα και δεν έχει κείμενο. Πληκτρολόγησε τις λέξεις του.</translation>
    </message>
    <message>
        <source>That PDF is too long. The limit is {most} pages.</source>
        <translation>Αυτό το PDF είναι πολύ μεγάλο. Το όριο είναι {most} σελίδες.</translation>
    </message>
    <message>
        <source>That file is damaged, cut off or locked with a password.</source>
        <translation>Αυτό το αρχείο είναι χαλασμένο, κομμένο ή κλειδωμένο με κωδικό.</translation>
    </message>
    <message>
        <source>That file is packed, and holds more than {most} MB of text once it is unpacked. Copy its words, and paste them instead.</source>
        <translation>Αυτό το αρχείο είναι συμπιεσμένο και περιέχει πάνω από {most} MB κειμένου. Αντίγραψε τις λέξεις του και επικόλλησέ τες.</translation>
    </message>
    <message>
        <source>That is an old or locked Office file. Save it as docx or xlsx, with no password.</source>
        <translation>Είναι παλιό ή κλειδωμένο αρχείο του Office. Αποθήκευσέ το ως docx ή xlsx, χωρίς κωδικό.</translation>
    </message>
    <message>
        <source>That is too big for a word list. The limit is {most} MB.</source>
        <translation>Είναι πολύ μεγάλο για λίστα λέξεων. Το όριο είναι {most} MB.</translation>
    </message>
    <message>
        <source>That kind of file cannot be read. Copy its words, and paste them instead.</source>
        <translation>Αυτό το είδος αρχείου δεν διαβάζεται. Αντίγραψε τις λέξεις του και επικόλλησέ τες.</translation>
    </message>
    <message>
        <source>That list is too long. The limit is {most} rows.</source>
        <translation>Αυτή η λίστα είναι πολύ μεγάλη. Το όριο είναι {most} γραμμές.</translation>
    </message>
    <message>
        <source>The file {file} cannot be read ({cause}).</source>
        <translation>Το αρχείο {file} δεν διαβάζεται ({cause}).</translation>
    </message>
    <message>
        <source>The file {file} cannot be written ({cause}).</source>
        <translation>Το αρχείο {file} δεν μπορεί να γραφτεί ({cause}).</translation>
    </message>
    <message>
        <source>The list cannot be saved in {folder} ({cause}).</source>
        <translation>Η λίστα δεν μπορεί να αποθηκευτεί στον φάκελο {folder} ({cause}).</translation>
    </message>
    <message>
        <source>There is no column {column}. The last is {last}.</source>
        <translation>Δεν υπάρχει στήλη {column}. Η τελευταία είναι η {last}.</translation>
    </message>
    <message>
        <source>There is no file {file}.</source>
        <translation>Δεν υπάρχει αρχείο {file}.</translation>
    </message>
    <message>
        <source>With --split, each of these is a list of its own: {names}</source>
        <translation>Με το --split, καθένα από αυτά γίνεται χωριστή λίστα: {names}</translation>
    </message>
    <message>
        <source>a hint</source>
        <translation>στοιχείο</translation>
    </message>
    <message>
        <source>a hint with no word</source>
        <translation>στοιχείο χωρίς λέξη</translation>
    </message>
    <message>
        <source>a label or a total</source>
        <translation>ετικέτα ή σύνολο</translation>
    </message>
    <message>
        <source>a title or heading</source>
        <translation>τίτλος ή επικεφαλίδα</translation>
    </message>
    <message>
        <source>a word</source>
        <translation>λέξη</translation>
    </message>
    <message>
        <source>in another column</source>
        <translation>σε άλλη στήλη</translation>
    </message>
    <message>
        <source>left out</source>
        <translation>εκτός λίστας</translation>
    </message>
    <message>
        <source>letters of another alphabet</source>
        <translation>γράμματα άλλου αλφαβήτου</translation>
    </message>
    <message numerus="yes">
        <source>more than %n letter(s)</source>
        <translation>
            <numerusform>πάνω από %n γράμμα</numerusform>
            <numerusform>πάνω από %n γράμματα</numerusform>
        </translation>
    </message>
    <message>
        <source>not in the dictionary</source>
        <translation>δεν είναι στο λεξικό</translation>
    </message>
    <message>
        <source>not only letters</source>
        <translation>δεν έχει μόνο γράμματα</translation>
    </message>
    <message>
        <source>only one letter</source>
        <translation>μόνο ένα γράμμα</translation>
    </message>
    <message>
        <source>part of a message</source>
        <translation>μέρος μηνύματος</translation>
    </message>
    <message>
        <source>repeated</source>
        <translation>επανάληψη</translation>
    </message>
    <message>
        <source>{file} is a folder. Choose a file.</source>
        <translation>Το {file} είναι φάκελος. Διάλεξε ένα αρχείο.</translation>
    </message>
</context>
<context>
    <name>installer</name>
    <message>
        <source>Feel the pixies&apos; hats, slap the puzzle cards and guess the word. Children and grown-ups play together on one computer, in their own language.</source>
        <translation>Ψηλαφίστε τους σκούφους των ξωτικών, χτυπήστε τις κάρτες με τους γρίφους και μαντέψτε τη λέξη. Μικροί και μεγάλοι παίζουν μαζί σε έναν υπολογιστή, στη γλώσσα τους.</translation>
    </message>
    <message>
        <source>Pixie Parlour is open. Close it, and then try again.</source>
        <translation>Το Pixie Parlour είναι ανοιχτό. Κλείσε το και δοκίμασε ξανά.</translation>
    </message>
</context>
<context>
    <name>keyboard</name>
    <message>
        <source>Apostrophe</source>
        <translation>Απόστροφος</translation>
    </message>
    <message>
        <source>Capital letter</source>
        <translation>Κεφαλαίο</translation>
    </message>
    <message>
        <source>Hyphen</source>
        <translation>Παύλα</translation>
    </message>
    <message>
        <source>Next word</source>
        <translation>Επόμενη λέξη</translation>
    </message>
    <message>
        <source>Rub out</source>
        <translation>Σβήσιμο</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>Κενό</translation>
    </message>
</context>
<context>
    <name>keys</name>
    <message>
        <source>All the keys work together!</source>
        <translation>Όλα τα πλήκτρα δουλεύουν μαζί!</translation>
    </message>
    <message>
        <source>Choose a letter, a number or a sign.</source>
        <translation>Διάλεξε γράμμα, αριθμό ή σύμβολο.</translation>
    </message>
    <message>
        <source>Everyone hold down your key at the same time. Or tap a key to change it.</source>
        <translation>Κρατήστε όλοι μαζί πατημένο το πλήκτρο σας. Ή πατήστε ένα πλήκτρο για να το αλλάξετε.</translation>
    </message>
    <message>
        <source>Hold your key</source>
        <translation>Κράτα το πλήκτρο σου</translation>
    </message>
    <message>
        <source>If everyone was pressing, the keyboard blocks the keys with a cross.</source>
        <translation>Αν πατούσατε όλοι, το πληκτρολόγιο μπλοκάρει τα πλήκτρα που έχουν Χ.</translation>
    </message>
    <message>
        <source>Players&apos; keys</source>
        <comment>the keys with which they slap</comment>
        <translation>Πλήκτρα παικτών</translation>
    </message>
    <message>
        <source>Someone else has that key.</source>
        <translation>Αυτό το πλήκτρο είναι πιασμένο.</translation>
    </message>
    <message>
        <source>Tap your key</source>
        <translation>Πάτα το πλήκτρο σου</translation>
    </message>
    <message>
        <source>Tap your key to move, hold it to choose</source>
        <translation>Πάτα για κίνηση, κράτα για επιλογή</translation>
    </message>
    <message>
        <source>This gamepad is for {name}.</source>
        <translation>Αυτό το χειριστήριο το έχει: {name}.</translation>
    </message>
    <message>
        <source>Try other keys</source>
        <translation>Άλλα πλήκτρα</translation>
    </message>
    <message>
        <source>{name}, press your new key, or a button on your gamepad.</source>
        <translation>{name}: πάτα το νέο σου πλήκτρο ή ένα κουμπί στο χειριστήριό σου.</translation>
    </message>
</context>
<context>
    <name>letters</name>
    <message>
        <source>A space or a hyphen needs a letter on each side.</source>
        <translation>Το κενό και η παύλα θέλουν γράμμα και από τις δύο μεριές.</translation>
    </message>
    <message>
        <source>Letters only: there are no tiles for numbers.</source>
        <translation>Μόνο γράμματα: δεν υπάρχουν πλακίδια για αριθμούς.</translation>
    </message>
    <message>
        <source>Letters only: there is no tile for “{sign}”.</source>
        <translation>Μόνο γράμματα: δεν υπάρχει πλακίδιο για το «{sign}».</translation>
    </message>
    <message>
        <source>One word only: there is no tile for a space.</source>
        <translation>Μόνο μία λέξη: δεν υπάρχει πλακίδιο για το κενό.</translation>
    </message>
    <message>
        <source>“{letter}” is not in this language&apos;s alphabet.</source>
        <translation>Το «{letter}» δεν είναι στο αλφάβητο αυτής της γλώσσας.</translation>
    </message>
</context>
<context>
    <name>lists</name>
    <message numerus="yes">
        <source>%n separate list(s)</source>
        <translation>
            <numerusform>%n χωριστή λίστα</numerusform>
            <numerusform>%n χωριστές λίστες</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n word(s)</source>
        <translation>
            <numerusform>%n λέξη</numerusform>
            <numerusform>%n λέξεις</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n word(s) taken</source>
        <translation>
            <numerusform>Μπήκε %n λέξη</numerusform>
            <numerusform>Μπήκαν %n λέξεις</numerusform>
        </translation>
    </message>
    <message>
        <source>A sheet to print</source>
        <translation>Φύλλο για εκτύπωση</translation>
    </message>
    <message>
        <source>Add a player on the home screen, and their progress will be kept.</source>
        <translation>Πρόσθεσε έναν παίκτη στην αρχική οθόνη, για να κρατιέται η πρόοδός του.</translation>
    </message>
    <message>
        <source>Add this week&apos;s spelling words, and your child can practise them. You can also drop a file on this window.</source>
        <translation>Πρόσθεσε την ορθογραφία της εβδομάδας, για να εξασκηθεί το παιδί σου. Μπορείς και να σύρεις ένα αρχείο σε αυτό το παράθυρο.</translation>
    </message>
    <message>
        <source>All in one list</source>
        <translation>Όλες σε μία λίστα</translation>
    </message>
    <message>
        <source>Being learned</source>
        <translation>Τη μαθαίνει</translation>
    </message>
    <message>
        <source>Change column {number}</source>
        <translation>Αλλαγή στήλης {number}</translation>
    </message>
    <message>
        <source>Change this row</source>
        <translation>Αλλαγή αυτής της γραμμής</translation>
    </message>
    <message>
        <source>Check the words</source>
        <translation>Έλεγχος λέξεων</translation>
    </message>
    <message>
        <source>Close this sheet first, and then drop the file.</source>
        <translation>Κλείσε πρώτα αυτή την καρτέλα και μετά σύρε το αρχείο.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Διαγραφή</translation>
    </message>
    <message>
        <source>Doubtful: {count}</source>
        <translation>Αμφίβολες: {count}</translation>
    </message>
    <message>
        <source>Edit the words</source>
        <translation>Αλλαγή λέξεων</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Εξαγωγή</translation>
    </message>
    <message>
        <source>Family words</source>
        <translation>Δικές μας λέξεις</translation>
    </message>
    <message>
        <source>For 30 days, Settings can bring it back.</source>
        <translation>Για 30 ημέρες γίνεται επαναφορά από τις Ρυθμίσεις.</translation>
    </message>
    <message>
        <source>Forget “{word}”</source>
        <translation>Ξέχνα το «{word}»</translation>
    </message>
    <message>
        <source>Go on with it</source>
        <translation>Συνέχεια</translation>
    </message>
    <message>
        <source>How it went</source>
        <translation>Πώς πήγε</translation>
    </message>
    <message>
        <source>Known</source>
        <translation>Την ξέρει</translation>
    </message>
    <message>
        <source>Known: {known} of {count}. Still wrong: {missed}.</source>
        <translation>Ξέρει: {known} από {count}. Ακόμα λάθος: {missed}.</translation>
    </message>
    <message>
        <source>Leave it out</source>
        <comment>a word, of a list</comment>
        <translation>Να μείνει εκτός</translation>
    </message>
    <message>
        <source>List {number}</source>
        <translation>Λίστα {number}</translation>
    </message>
    <message>
        <source>More columns</source>
        <translation>Κι άλλες στήλες</translation>
    </message>
    <message>
        <source>Name this list</source>
        <translation>Όνομα της λίστας</translation>
    </message>
    <message>
        <source>Not practised yet</source>
        <translation>Χωρίς εξάσκηση ακόμα</translation>
    </message>
    <message>
        <source>Not saved as a list yet</source>
        <translation>Δεν αποθηκεύτηκε ακόμα ως λίστα</translation>
    </message>
    <message>
        <source>One word to a line, or with commas. A hint can follow: cat = it purrs</source>
        <translation>Μία λέξη σε κάθε γραμμή ή με κόμματα. Μπορεί να ακολουθεί στοιχείο: γάτα = νιαουρίζει</translation>
    </message>
    <message>
        <source>Open a file</source>
        <translation>Άνοιγμα αρχείου</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Επικόλληση</translation>
    </message>
    <message>
        <source>Play Hangman with these</source>
        <translation>Κρεμάλα με αυτές</translation>
    </message>
    <message>
        <source>Practise</source>
        <translation>Εξάσκηση</translation>
    </message>
    <message>
        <source>Practise the missed ones</source>
        <translation>Εξάσκηση στα λάθη</translation>
    </message>
    <message>
        <source>Press a word to record it.</source>
        <translation>Πάτα μια λέξη για να την ηχογραφήσεις.</translation>
    </message>
    <message>
        <source>Press anything to make it a word, a hint or left out.</source>
        <translation>Πάτα οτιδήποτε για να γίνει λέξη, στοιχείο ή να μείνει εκτός.</translation>
    </message>
    <message>
        <source>Reading the list: {percent} of 100</source>
        <translation>Ανάγνωση λίστας: {percent} στα 100</translation>
    </message>
    <message>
        <source>Reading the list…</source>
        <translation>Ανάγνωση λίστας…</translation>
    </message>
    <message>
        <source>Record the words</source>
        <translation>Ηχογράφηση λέξεων</translation>
    </message>
    <message>
        <source>Rename or edit</source>
        <translation>Όνομα και αλλαγές</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Αποθήκευση</translation>
    </message>
    <message>
        <source>Save and play</source>
        <translation>Αποθήκευση και πάμε</translation>
    </message>
    <message>
        <source>Still wrong</source>
        <comment>words that the child still misspells</comment>
        <translation>Ακόμα λάθος</translation>
    </message>
    <message>
        <source>The list could not be saved yet. Keep the app open: it will try again.</source>
        <translation>Η λίστα δεν αποθηκεύτηκε ακόμα. Άφησε την εφαρμογή ανοιχτή: θα ξαναδοκιμάσει.</translation>
    </message>
    <message>
        <source>The list has been saved as {file}.</source>
        <translation>Η λίστα αποθηκεύτηκε ως {file}.</translation>
    </message>
    <message>
        <source>The others become their hints.</source>
        <translation>Οι άλλες γίνονται τα στοιχεία τους.</translation>
    </message>
    <message>
        <source>The sheet has been saved as {file}.</source>
        <translation>Το φύλλο αποθηκεύτηκε ως {file}.</translation>
    </message>
    <message>
        <source>This list will be gone for good.</source>
        <translation>Αυτή η λίστα θα χαθεί για πάντα.</translation>
    </message>
    <message>
        <source>Type or paste</source>
        <translation>Γράψε ή επικόλλησε</translation>
    </message>
    <message>
        <source>When you say that a word is spelled right, such as a pet&apos;s name, it is remembered here. Tap one to forget it.</source>
        <translation>Όταν λες ότι μια λέξη είναι σωστά γραμμένη, όπως το όνομα του σκύλου σας, φυλάγεται εδώ. Πάτα μία για να ξεχαστεί.</translation>
    </message>
    <message>
        <source>Which words are to be spelled?</source>
        <translation>Ποιες λέξεις είναι για ορθογραφία;</translation>
    </message>
    <message>
        <source>Word lists</source>
        <translation>Λίστες λέξεων</translation>
    </message>
    <message>
        <source>Your own words go in under Word lists.</source>
        <translation>Οι δικές σου λέξεις μπαίνουν στις «Λίστες λέξεων».</translation>
    </message>
    <message>
        <source>a hint for: {words}</source>
        <translation>στοιχείο για: {words}</translation>
    </message>
    <message>
        <source>doubtful</source>
        <translation>αμφίβολο</translation>
    </message>
    <message>
        <source>taken as: {words}</source>
        <translation>μπήκε ως: {words}</translation>
    </message>
    <message>
        <source>{standing}. Next step: {step}</source>
        <translation>{standing}. Επόμενο βήμα: {step}</translation>
    </message>
    <message>
        <source>{standing}. Written as: {spellings}</source>
        <translation>{standing}. Γράφτηκε: {spellings}</translation>
    </message>
</context>
<context>
    <name>menus</name>
    <message>
        <source>A game is still on the table. A new one with the same players takes its place.</source>
        <translation>Ένα παιχνίδι είναι ακόμα στο τραπέζι. Στη θέση του θα μπει ένα νέο με τους ίδιους παίκτες.</translation>
    </message>
    <message>
        <source>Available languages</source>
        <translation>Διαθέσιμες γλώσσες</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Συνέχεια</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>Πώς παίζεται</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>Νέο παιχνίδι</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Ρυθμίσεις</translation>
    </message>
    <message>
        <source>Sound is off</source>
        <translation>Ο ήχος είναι κλειστός</translation>
    </message>
    <message>
        <source>Sound is on</source>
        <translation>Ο ήχος είναι ανοιχτός</translation>
    </message>
    <message>
        <source>This is for a grown-up</source>
        <translation>Αυτό είναι για μεγάλους</translation>
    </message>
</context>
<context>
    <name>mishap</name>
    <message>
        <source>Oops, the pixies dropped something! Your game is safe: press Continue.</source>
        <translation>Ουπς, κάτι έπεσε από τα ξωτικά! Το παιχνίδι σου δεν χάθηκε: πάτα Συνέχεια.</translation>
    </message>
    <message>
        <source>Something in {folder} stopped the start, so the players and settings are left alone.</source>
        <translation>Κάτι στον φάκελο {folder} εμπόδισε την εκκίνηση, γι’ αυτό οι παίκτες και οι ρυθμίσεις μένουν ως έχουν.</translation>
    </message>
</context>
<context>
    <name>night</name>
    <message numerus="yes">
        <source>%n star(s)</source>
        <translation>
            <numerusform>%n αστέρι</numerusform>
            <numerusform>%n αστέρια</numerusform>
        </translation>
    </message>
    <message>
        <source>Count the stars</source>
        <translation>Μετράμε τα αστέρια</translation>
    </message>
    <message>
        <source>Game night</source>
        <translation>Βραδιά παιχνιδιών</translation>
    </message>
    <message>
        <source>Game {number} of {count}: {game}</source>
        <translation>Παιχνίδι {number} από {count}: {game}</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Παιχνίδια</translation>
    </message>
    <message>
        <source>Good night, {name}!</source>
        <translation>{name}: όνειρα γλυκά!</translation>
    </message>
    <message>
        <source>How long</source>
        <translation>Διάρκεια</translation>
    </message>
    <message>
        <source>Long: about 15 minutes a game</source>
        <translation>Μεγάλη: περίπου 15 λεπτά το παιχνίδι</translation>
    </message>
    <message>
        <source>Medium: about 10 minutes a game</source>
        <translation>Μεσαία: περίπου 10 λεπτά το παιχνίδι</translation>
    </message>
    <message>
        <source>Next: {game}</source>
        <translation>Ακολουθεί: {game}</translation>
    </message>
    <message>
        <source>Nobody gets a star for it.</source>
        <translation>Κανείς δεν παίρνει αστέρι γι’ αυτό.</translation>
    </message>
    <message>
        <source>None of the chosen games has room for so many players.</source>
        <translation>Κανένα από τα παιχνίδια που διαλέξατε δεν χωράει τόσους παίκτες.</translation>
    </message>
    <message>
        <source>Play every game, one after another. You get a star for playing, and one more for each player you beat. The most stars wins the night.</source>
        <translation>Παίξτε όλα τα παιχνίδια στη σειρά. Παίρνεις ένα αστέρι επειδή έπαιξες και άλλο ένα για κάθε παίκτη που νικάς. Τα πιο πολλά αστέρια κερδίζουν τη βραδιά.</translation>
    </message>
    <message>
        <source>Short: about 5 minutes a game</source>
        <translation>Μικρή: περίπου 5 λεπτά το παιχνίδι</translation>
    </message>
    <message>
        <source>Skip this game</source>
        <translation>Παράλειψη παιχνιδιού</translation>
    </message>
    <message>
        <source>Someone is going to bed</source>
        <translation>Κάποιος πάει για ύπνο</translation>
    </message>
    <message>
        <source>The stars so far</source>
        <translation>Τα αστέρια ως τώρα</translation>
    </message>
    <message>
        <source>They keep their stars, and the others play on.</source>
        <translation>Κρατάει τα αστέρια που κέρδισε και οι άλλοι συνεχίζουν.</translation>
    </message>
    <message>
        <source>They keep their stars. This game starts again without them.</source>
        <translation>Κρατάει τα αστέρια που κέρδισε. Οι άλλοι ξαναρχίζουν αυτό το παιχνίδι.</translation>
    </message>
    <message>
        <source>Who is going to bed?</source>
        <translation>Ποιος πάει για ύπνο;</translation>
    </message>
    <message>
        <source>Youngest</source>
        <comment>a badge on the youngest player, of any gender</comment>
        <translation>Το πιο μικρό</translation>
    </message>
    <message>
        <source>Youngest?</source>
        <comment>a button: is this the youngest player?</comment>
        <translation>Το πιο μικρό;</translation>
    </message>
</context>
<context>
    <name>options</name>
    <message>
        <source>Off</source>
        <translation>Όχι</translation>
    </message>
    <message>
        <source>On</source>
        <translation>Ναι</translation>
    </message>
</context>
<context>
    <name>pause</name>
    <message>
        <source>A gamepad has been unplugged.</source>
        <translation>Αποσυνδέθηκε ένα χειριστήριο.</translation>
    </message>
    <message>
        <source>Leave the table</source>
        <translation>Φεύγω από το τραπέζι</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Παύση</translation>
    </message>
    <message>
        <source>Play on</source>
        <translation>Συνεχίζουμε</translation>
    </message>
    <message>
        <source>Your game is saved after every move.</source>
        <translation>Το παιχνίδι σου αποθηκεύεται μετά από κάθε κίνηση.</translation>
    </message>
</context>
<context>
    <name>people</name>
    <message>
        <source>A little one who does not read yet</source>
        <translation>Μικράκι που δεν διαβάζει ακόμα</translation>
    </message>
    <message>
        <source>A young reader</source>
        <translation>Μαθαίνω να διαβάζω</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Προσθήκη</translation>
    </message>
    <message>
        <source>Big</source>
        <comment>an older child or a grown-up</comment>
        <translation>Μεγάλο παιδί ή ενήλικας</translation>
    </message>
    <message>
        <source>Change this player</source>
        <translation>Αλλαγή παίκτη</translation>
    </message>
    <message>
        <source>How big are you?</source>
        <translation>Πόσο έχεις μεγαλώσει;</translation>
    </message>
    <message>
        <source>My language</source>
        <translation>Η γλώσσα μου</translation>
    </message>
    <message>
        <source>No photo</source>
        <translation>Χωρίς φωτογραφία</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>Εικόνες</translation>
    </message>
    <message>
        <source>Record the name</source>
        <translation>Ηχογράφηση ονόματος</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Αφαίρεση</translation>
    </message>
    <message>
        <source>The family&apos;s language</source>
        <translation>Η γλώσσα της οικογένειας</translation>
    </message>
    <message>
        <source>Type your name</source>
        <translation>Γράψε το όνομά σου</translation>
    </message>
    <message>
        <source>Use a photo</source>
        <translation>Με φωτογραφία</translation>
    </message>
    <message>
        <source>Who are you?</source>
        <translation>Πώς σε λένε;</translation>
    </message>
</context>
<context>
    <name>photo</name>
    <message>
        <source>Closer</source>
        <translation>Πιο κοντά</translation>
    </message>
    <message>
        <source>Further away</source>
        <translation>Πιο μακριά</translation>
    </message>
    <message>
        <source>Put the face in the circle</source>
        <translation>Βάλε το πρόσωπο στον κύκλο</translation>
    </message>
    <message>
        <source>The photo cannot be saved in {folder} ({cause}).</source>
        <translation>Η φωτογραφία δεν μπορεί να αποθηκευτεί στον φάκελο {folder} ({cause}).</translation>
    </message>
    <message>
        <source>The photo. Drag it, or move it with the arrow keys.</source>
        <translation>Η φωτογραφία. Σύρε την ή μετακίνησέ τη με τα βελάκια.</translation>
    </message>
    <message>
        <source>{file} is not a picture that can be read. Try a JPEG or a PNG.</source>
        <translation>Το {file} δεν διαβάζεται ως εικόνα. Δοκίμασε ένα JPEG ή PNG.</translation>
    </message>
    <message>
        <source>{file} is too big. The limit is {megabytes} MB, or {pixels} megapixels.</source>
        <translation>Το {file} είναι πολύ μεγάλο. Το όριο είναι {megabytes} MB ή {pixels} megapixel.</translation>
    </message>
</context>
<context>
    <name>picture groups</name>
    <message>
        <source>Three are animals.</source>
        <translation>Τα τρία είναι ζώα.</translation>
    </message>
    <message>
        <source>Three are big wild animals.</source>
        <translation>Τα τρία είναι μεγάλα άγρια ζώα.</translation>
    </message>
    <message>
        <source>Three are birds.</source>
        <translation>Τα τρία είναι πουλιά.</translation>
    </message>
    <message>
        <source>Three are bugs.</source>
        <translation>Τα τρία είναι ζουζούνια.</translation>
    </message>
    <message>
        <source>Three are clothes.</source>
        <translation>Τα τρία είναι ρούχα.</translation>
    </message>
    <message>
        <source>Three are drinks.</source>
        <translation>Τα τρία πίνονται.</translation>
    </message>
    <message>
        <source>Three are fast food.</source>
        <translation>Τα τρία είναι γρήγορο φαγητό.</translation>
    </message>
    <message>
        <source>Three are flying machines.</source>
        <translation>Τα τρία είναι μηχανές που πετούν.</translation>
    </message>
    <message>
        <source>Three are for drawing and painting.</source>
        <translation>Τα τρία είναι για ζωγραφική.</translation>
    </message>
    <message>
        <source>Three are for setting the table.</source>
        <translation>Τα τρία είναι για να στρώνουμε τραπέζι.</translation>
    </message>
    <message>
        <source>Three are fruit.</source>
        <translation>Τα τρία είναι φρούτα.</translation>
    </message>
    <message>
        <source>Three are furniture.</source>
        <translation>Τα τρία είναι έπιπλα.</translation>
    </message>
    <message>
        <source>Three are made of metal.</source>
        <translation>Τα τρία είναι από μέταλλο.</translation>
    </message>
    <message>
        <source>Three are pets.</source>
        <translation>Τα τρία είναι κατοικίδια.</translation>
    </message>
    <message>
        <source>Three are places to sleep in.</source>
        <translation>Τα τρία είναι μέρη για ύπνο.</translation>
    </message>
    <message>
        <source>Three are plants.</source>
        <translation>Τα τρία είναι φυτά.</translation>
    </message>
    <message>
        <source>Three are sweet treats.</source>
        <translation>Τα τρία είναι γλυκά.</translation>
    </message>
    <message>
        <source>Three are things to eat.</source>
        <translation>Τα τρία τρώγονται.</translation>
    </message>
    <message>
        <source>Three are things to ride.</source>
        <translation>Τα τρία μάς πάνε βόλτα.</translation>
    </message>
    <message>
        <source>Three are tools.</source>
        <translation>Τα τρία είναι εργαλεία.</translation>
    </message>
    <message>
        <source>Three are toys.</source>
        <translation>Τα τρία είναι παιχνίδια.</translation>
    </message>
    <message>
        <source>Three are up in the sky.</source>
        <translation>Τα τρία είναι ψηλά στον ουρανό.</translation>
    </message>
    <message>
        <source>Three are vegetables.</source>
        <translation>Τα τρία είναι λαχανικά.</translation>
    </message>
    <message>
        <source>Three belong at a birthday party.</source>
        <translation>Τα τρία τα βρίσκεις σε πάρτι γενεθλίων.</translation>
    </message>
    <message>
        <source>Three belong at the beach.</source>
        <translation>Τα τρία τα βρίσκεις στην παραλία.</translation>
    </message>
    <message>
        <source>Three belong in the bathroom.</source>
        <translation>Τα τρία τα βρίσκεις στο μπάνιο.</translation>
    </message>
    <message>
        <source>Three belong to winter.</source>
        <translation>Τα τρία είναι του χειμώνα.</translation>
    </message>
    <message>
        <source>Three can fly.</source>
        <translation>Τα τρία πετούν.</translation>
    </message>
    <message>
        <source>Three come from the bakery.</source>
        <translation>Τα τρία τα παίρνουμε από τον φούρνο.</translation>
    </message>
    <message>
        <source>Three drive on the road.</source>
        <translation>Τα τρία κινούνται στον δρόμο.</translation>
    </message>
    <message>
        <source>Three eat plants.</source>
        <translation>Τα τρία τρώνε φυτά.</translation>
    </message>
    <message>
        <source>Three give light.</source>
        <translation>Τα τρία δίνουν φως.</translation>
    </message>
    <message>
        <source>Three go on your feet.</source>
        <translation>Τα τρία τα φοράμε στα πόδια.</translation>
    </message>
    <message>
        <source>Three grow close to the ground.</source>
        <translation>Τα τρία φυτρώνουν κοντά στο χώμα.</translation>
    </message>
    <message>
        <source>Three have a shell.</source>
        <translation>Τα τρία έχουν καβούκι ή κέλυφος.</translation>
    </message>
    <message>
        <source>Three have four legs.</source>
        <translation>Τα τρία έχουν τέσσερα πόδια.</translation>
    </message>
    <message>
        <source>Three have fur.</source>
        <translation>Τα τρία έχουν τρίχωμα.</translation>
    </message>
    <message>
        <source>Three have hooves.</source>
        <translation>Τα τρία έχουν οπλές.</translation>
    </message>
    <message>
        <source>Three have wheels.</source>
        <translation>Τα τρία έχουν ρόδες.</translation>
    </message>
    <message>
        <source>Three hunt other animals.</source>
        <translation>Τα τρία κυνηγούν άλλα ζώα.</translation>
    </message>
    <message>
        <source>Three lay eggs.</source>
        <translation>Τα τρία γεννούν αυγά.</translation>
    </message>
    <message>
        <source>Three live in the sea.</source>
        <translation>Τα τρία ζουν στη θάλασσα.</translation>
    </message>
    <message>
        <source>Three live in the woods.</source>
        <translation>Τα τρία ζουν στο δάσος.</translation>
    </message>
    <message>
        <source>Three live on a farm.</source>
        <translation>Τα τρία ζουν στο αγρόκτημα.</translation>
    </message>
    <message>
        <source>Three make music.</source>
        <translation>Τα τρία παίζουν μουσική.</translation>
    </message>
    <message>
        <source>Three need electricity.</source>
        <translation>Τα τρία θέλουν ρεύμα.</translation>
    </message>
</context>
<context>
    <name>pictures</name>
    <message>
        <source>T-shirt</source>
        <translation>μπλουζάκι</translation>
    </message>
    <message>
        <source>TV</source>
        <translation>τηλεόραση</translation>
    </message>
    <message>
        <source>ant</source>
        <translation>μυρμήγκι</translation>
    </message>
    <message>
        <source>apple</source>
        <translation>μήλο</translation>
    </message>
    <message>
        <source>backpack</source>
        <translation>σακίδιο</translation>
    </message>
    <message>
        <source>ball</source>
        <translation>μπάλα</translation>
    </message>
    <message>
        <source>balloon</source>
        <translation>μπαλόνι</translation>
    </message>
    <message>
        <source>banana</source>
        <translation>μπανάνα</translation>
    </message>
    <message>
        <source>basketball</source>
        <translation>μπάλα του μπάσκετ</translation>
    </message>
    <message>
        <source>bath</source>
        <translation>μπανιέρα</translation>
    </message>
    <message>
        <source>bear</source>
        <translation>αρκούδα</translation>
    </message>
    <message>
        <source>bed</source>
        <translation>κρεβάτι</translation>
    </message>
    <message>
        <source>bee</source>
        <translation>μέλισσα</translation>
    </message>
    <message>
        <source>bell</source>
        <translation>καμπάνα</translation>
    </message>
    <message>
        <source>bike</source>
        <translation>ποδήλατο</translation>
    </message>
    <message>
        <source>boat</source>
        <translation>βάρκα</translation>
    </message>
    <message>
        <source>book</source>
        <translation>βιβλίο</translation>
    </message>
    <message>
        <source>boot</source>
        <translation>μπότα</translation>
    </message>
    <message>
        <source>bowl</source>
        <translation>μπολ</translation>
    </message>
    <message>
        <source>bread</source>
        <translation>ψωμί</translation>
    </message>
    <message>
        <source>broccoli</source>
        <translation>μπρόκολο</translation>
    </message>
    <message>
        <source>burger</source>
        <translation>μπέργκερ</translation>
    </message>
    <message>
        <source>bus</source>
        <translation>λεωφορείο</translation>
    </message>
    <message>
        <source>butterfly</source>
        <translation>πεταλούδα</translation>
    </message>
    <message>
        <source>cactus</source>
        <translation>κάκτος</translation>
    </message>
    <message>
        <source>cake</source>
        <translation>τούρτα</translation>
    </message>
    <message>
        <source>camel</source>
        <translation>καμήλα</translation>
    </message>
    <message>
        <source>candle</source>
        <translation>κερί</translation>
    </message>
    <message>
        <source>candy</source>
        <translation>καραμέλα</translation>
    </message>
    <message>
        <source>cap</source>
        <translation>τζόκεϊ</translation>
    </message>
    <message>
        <source>car</source>
        <translation>αυτοκίνητο</translation>
    </message>
    <message>
        <source>carrot</source>
        <translation>καρότο</translation>
    </message>
    <message>
        <source>castle</source>
        <translation>κάστρο</translation>
    </message>
    <message>
        <source>cat</source>
        <translation>γάτα</translation>
    </message>
    <message>
        <source>caterpillar</source>
        <translation>κάμπια</translation>
    </message>
    <message>
        <source>chair</source>
        <translation>καρέκλα</translation>
    </message>
    <message>
        <source>cheese</source>
        <translation>τυρί</translation>
    </message>
    <message>
        <source>cherries</source>
        <translation>κεράσια</translation>
    </message>
    <message>
        <source>chick</source>
        <translation>κοτοπουλάκι</translation>
    </message>
    <message>
        <source>chicken</source>
        <translation>κότα</translation>
    </message>
    <message>
        <source>chocolate</source>
        <translation>σοκολάτα</translation>
    </message>
    <message>
        <source>clock</source>
        <translation>ρολόι</translation>
    </message>
    <message>
        <source>cloud</source>
        <translation>σύννεφο</translation>
    </message>
    <message>
        <source>coat</source>
        <translation>παλτό</translation>
    </message>
    <message>
        <source>coffee</source>
        <translation>καφές</translation>
    </message>
    <message>
        <source>computer</source>
        <translation>υπολογιστής</translation>
    </message>
    <message>
        <source>cookie</source>
        <translation>μπισκότο</translation>
    </message>
    <message>
        <source>corn</source>
        <translation>καλαμπόκι</translation>
    </message>
    <message>
        <source>cow</source>
        <translation>αγελάδα</translation>
    </message>
    <message>
        <source>crab</source>
        <translation>καβούρι</translation>
    </message>
    <message>
        <source>crayon</source>
        <translation>κηρομπογιά</translation>
    </message>
    <message>
        <source>crocodile</source>
        <translation>κροκόδειλος</translation>
    </message>
    <message>
        <source>crown</source>
        <translation>κορόνα</translation>
    </message>
    <message>
        <source>cucumber</source>
        <translation>αγγούρι</translation>
    </message>
    <message>
        <source>cupcake</source>
        <translation>κεκάκι</translation>
    </message>
    <message>
        <source>dinosaur</source>
        <translation>δεινόσαυρος</translation>
    </message>
    <message>
        <source>dog</source>
        <translation>σκύλος</translation>
    </message>
    <message>
        <source>dolphin</source>
        <translation>δελφίνι</translation>
    </message>
    <message>
        <source>doughnut</source>
        <translation>ντόνατ</translation>
    </message>
    <message>
        <source>dress</source>
        <translation>φόρεμα</translation>
    </message>
    <message>
        <source>drum</source>
        <translation>τύμπανο</translation>
    </message>
    <message>
        <source>duck</source>
        <translation>πάπια</translation>
    </message>
    <message>
        <source>egg</source>
        <translation>αυγό</translation>
    </message>
    <message>
        <source>elephant</source>
        <translation>ελέφαντας</translation>
    </message>
    <message>
        <source>fir tree</source>
        <translation>έλατο</translation>
    </message>
    <message>
        <source>fire</source>
        <translation>φωτιά</translation>
    </message>
    <message>
        <source>fire engine</source>
        <translation>πυροσβεστικό</translation>
    </message>
    <message>
        <source>fish</source>
        <translation>ψάρι</translation>
    </message>
    <message>
        <source>flamingo</source>
        <translation>φλαμίνγκο</translation>
    </message>
    <message>
        <source>flip-flop</source>
        <translation>σαγιονάρα</translation>
    </message>
    <message>
        <source>flower</source>
        <translation>λουλούδι</translation>
    </message>
    <message>
        <source>fox</source>
        <translation>αλεπού</translation>
    </message>
    <message>
        <source>fries</source>
        <translation>τηγανητές πατάτες</translation>
    </message>
    <message>
        <source>frog</source>
        <translation>βάτραχος</translation>
    </message>
    <message>
        <source>giraffe</source>
        <translation>καμηλοπάρδαλη</translation>
    </message>
    <message>
        <source>glasses</source>
        <translation>γυαλιά</translation>
    </message>
    <message>
        <source>gloves</source>
        <translation>γάντια</translation>
    </message>
    <message>
        <source>goat</source>
        <translation>κατσίκα</translation>
    </message>
    <message>
        <source>grapes</source>
        <translation>σταφύλι</translation>
    </message>
    <message>
        <source>guitar</source>
        <translation>κιθάρα</translation>
    </message>
    <message>
        <source>hammer</source>
        <translation>σφυρί</translation>
    </message>
    <message>
        <source>hat</source>
        <translation>καπέλο</translation>
    </message>
    <message>
        <source>heart</source>
        <translation>καρδιά</translation>
    </message>
    <message>
        <source>hedgehog</source>
        <translation>σκαντζόχοιρος</translation>
    </message>
    <message>
        <source>helicopter</source>
        <translation>ελικόπτερο</translation>
    </message>
    <message>
        <source>hippo</source>
        <translation>ιπποπόταμος</translation>
    </message>
    <message>
        <source>horse</source>
        <translation>άλογο</translation>
    </message>
    <message>
        <source>hot dog</source>
        <translation>χοτ ντογκ</translation>
    </message>
    <message>
        <source>house</source>
        <translation>σπίτι</translation>
    </message>
    <message>
        <source>ice cream</source>
        <translation>παγωτό</translation>
    </message>
    <message>
        <source>jellyfish</source>
        <translation>μέδουσα</translation>
    </message>
    <message>
        <source>juice</source>
        <translation>χυμός</translation>
    </message>
    <message>
        <source>kangaroo</source>
        <translation>καγκουρό</translation>
    </message>
    <message>
        <source>key</source>
        <translation>κλειδί</translation>
    </message>
    <message>
        <source>kite</source>
        <translation>χαρταετός</translation>
    </message>
    <message>
        <source>knife and fork</source>
        <translation>μαχαιροπίρουνα</translation>
    </message>
    <message>
        <source>ladybird</source>
        <translation>πασχαλίτσα</translation>
    </message>
    <message>
        <source>leaf</source>
        <translation>φύλλο</translation>
    </message>
    <message>
        <source>lemon</source>
        <translation>λεμόνι</translation>
    </message>
    <message>
        <source>light bulb</source>
        <translation>λάμπα</translation>
    </message>
    <message>
        <source>lion</source>
        <translation>λιοντάρι</translation>
    </message>
    <message>
        <source>lollipop</source>
        <translation>γλειφιτζούρι</translation>
    </message>
    <message>
        <source>milk</source>
        <translation>γάλα</translation>
    </message>
    <message>
        <source>monkey</source>
        <translation>μαϊμού</translation>
    </message>
    <message>
        <source>moon</source>
        <translation>φεγγάρι</translation>
    </message>
    <message>
        <source>motorbike</source>
        <translation>μηχανή</translation>
    </message>
    <message>
        <source>mouse</source>
        <translation>ποντίκι</translation>
    </message>
    <message>
        <source>mushroom</source>
        <translation>μανιτάρι</translation>
    </message>
    <message>
        <source>octopus</source>
        <translation>χταπόδι</translation>
    </message>
    <message>
        <source>orange</source>
        <translation>πορτοκάλι</translation>
    </message>
    <message>
        <source>owl</source>
        <translation>κουκουβάγια</translation>
    </message>
    <message>
        <source>paintbrush</source>
        <translation>πινέλο</translation>
    </message>
    <message>
        <source>paints</source>
        <translation>μπογιές</translation>
    </message>
    <message>
        <source>palm tree</source>
        <translation>φοίνικας</translation>
    </message>
    <message>
        <source>panda</source>
        <translation>πάντα</translation>
    </message>
    <message>
        <source>parrot</source>
        <translation>παπαγάλος</translation>
    </message>
    <message>
        <source>pear</source>
        <translation>αχλάδι</translation>
    </message>
    <message>
        <source>peas</source>
        <translation>αρακάς</translation>
    </message>
    <message>
        <source>pen</source>
        <translation>στιλό</translation>
    </message>
    <message>
        <source>pencil</source>
        <translation>μολύβι</translation>
    </message>
    <message>
        <source>penguin</source>
        <translation>πιγκουίνος</translation>
    </message>
    <message>
        <source>phone</source>
        <translation>κινητό</translation>
    </message>
    <message>
        <source>piano</source>
        <translation>πιάνο</translation>
    </message>
    <message>
        <source>pig</source>
        <translation>γουρούνι</translation>
    </message>
    <message>
        <source>pineapple</source>
        <translation>ανανάς</translation>
    </message>
    <message>
        <source>pizza</source>
        <translation>πίτσα</translation>
    </message>
    <message>
        <source>plane</source>
        <translation>αεροπλάνο</translation>
    </message>
    <message>
        <source>potato</source>
        <translation>πατάτα</translation>
    </message>
    <message>
        <source>present</source>
        <translation>δώρο</translation>
    </message>
    <message>
        <source>puzzle</source>
        <translation>παζλ</translation>
    </message>
    <message>
        <source>rabbit</source>
        <translation>κουνέλι</translation>
    </message>
    <message>
        <source>rainbow</source>
        <translation>ουράνιο τόξο</translation>
    </message>
    <message>
        <source>robot</source>
        <translation>ρομπότ</translation>
    </message>
    <message>
        <source>rocket</source>
        <translation>πύραυλος</translation>
    </message>
    <message>
        <source>rose</source>
        <translation>τριαντάφυλλο</translation>
    </message>
    <message>
        <source>sandwich</source>
        <translation>σάντουιτς</translation>
    </message>
    <message>
        <source>saw</source>
        <translation>πριόνι</translation>
    </message>
    <message>
        <source>scarf</source>
        <translation>κασκόλ</translation>
    </message>
    <message>
        <source>scissors</source>
        <translation>ψαλίδι</translation>
    </message>
    <message>
        <source>scooter</source>
        <translation>πατίνι</translation>
    </message>
    <message>
        <source>screwdriver</source>
        <translation>κατσαβίδι</translation>
    </message>
    <message>
        <source>seal</source>
        <translation>φώκια</translation>
    </message>
    <message>
        <source>shark</source>
        <translation>καρχαρίας</translation>
    </message>
    <message>
        <source>sheep</source>
        <translation>πρόβατο</translation>
    </message>
    <message>
        <source>shell</source>
        <translation>κοχύλι</translation>
    </message>
    <message>
        <source>ship</source>
        <translation>πλοίο</translation>
    </message>
    <message>
        <source>shoe</source>
        <translation>παπούτσι</translation>
    </message>
    <message>
        <source>snail</source>
        <translation>σαλιγκάρι</translation>
    </message>
    <message>
        <source>snake</source>
        <translation>φίδι</translation>
    </message>
    <message>
        <source>snowflake</source>
        <translation>χιονονιφάδα</translation>
    </message>
    <message>
        <source>snowman</source>
        <translation>χιονάνθρωπος</translation>
    </message>
    <message>
        <source>soap</source>
        <translation>σαπούνι</translation>
    </message>
    <message>
        <source>socks</source>
        <translation>κάλτσες</translation>
    </message>
    <message>
        <source>sofa</source>
        <translation>καναπές</translation>
    </message>
    <message>
        <source>spanner</source>
        <translation>γαλλικό κλειδί</translation>
    </message>
    <message>
        <source>spider</source>
        <translation>αράχνη</translation>
    </message>
    <message>
        <source>spoon</source>
        <translation>κουτάλι</translation>
    </message>
    <message>
        <source>squirrel</source>
        <translation>σκίουρος</translation>
    </message>
    <message>
        <source>star</source>
        <translation>αστέρι</translation>
    </message>
    <message>
        <source>strawberry</source>
        <translation>φράουλα</translation>
    </message>
    <message>
        <source>sun</source>
        <translation>ήλιος</translation>
    </message>
    <message>
        <source>sunflower</source>
        <translation>ηλιοτρόπιο</translation>
    </message>
    <message>
        <source>swan</source>
        <translation>κύκνος</translation>
    </message>
    <message>
        <source>teapot</source>
        <translation>τσαγιέρα</translation>
    </message>
    <message>
        <source>teddy</source>
        <translation>αρκουδάκι</translation>
    </message>
    <message>
        <source>tent</source>
        <translation>σκηνή</translation>
    </message>
    <message>
        <source>tiger</source>
        <translation>τίγρη</translation>
    </message>
    <message>
        <source>toilet</source>
        <translation>τουαλέτα</translation>
    </message>
    <message>
        <source>tomato</source>
        <translation>ντομάτα</translation>
    </message>
    <message>
        <source>toothbrush</source>
        <translation>οδοντόβουρτσα</translation>
    </message>
    <message>
        <source>torch</source>
        <translation>φακός</translation>
    </message>
    <message>
        <source>tractor</source>
        <translation>τρακτέρ</translation>
    </message>
    <message>
        <source>train</source>
        <translation>τρένο</translation>
    </message>
    <message>
        <source>tree</source>
        <translation>δέντρο</translation>
    </message>
    <message>
        <source>trousers</source>
        <translation>παντελόνι</translation>
    </message>
    <message>
        <source>truck</source>
        <translation>φορτηγό</translation>
    </message>
    <message>
        <source>trumpet</source>
        <translation>τρομπέτα</translation>
    </message>
    <message>
        <source>tulip</source>
        <translation>τουλίπα</translation>
    </message>
    <message>
        <source>turtle</source>
        <translation>χελώνα</translation>
    </message>
    <message>
        <source>umbrella</source>
        <translation>ομπρέλα</translation>
    </message>
    <message>
        <source>violin</source>
        <translation>βιολί</translation>
    </message>
    <message>
        <source>watermelon</source>
        <translation>καρπούζι</translation>
    </message>
    <message>
        <source>whale</source>
        <translation>φάλαινα</translation>
    </message>
    <message>
        <source>zebra</source>
        <translation>ζέβρα</translation>
    </message>
</context>
<context>
    <name>pixies</name>
    <message>
        <source>Bruno</source>
        <comment>a pixie&apos;s name</comment>
        <translation>Μπρούνο</translation>
    </message>
    <message>
        <source>Fino</source>
        <comment>a pixie&apos;s name</comment>
        <translation>Φίνο</translation>
    </message>
    <message>
        <source>Kofi</source>
        <comment>a pixie&apos;s name</comment>
        <translation>Κόφι</translation>
    </message>
    <message>
        <source>Lotti</source>
        <comment>a pixie&apos;s name</comment>
        <translation>Λότι</translation>
    </message>
    <message>
        <source>Luna</source>
        <comment>a pixie&apos;s name</comment>
        <translation>Λούνα</translation>
    </message>
    <message>
        <source>Mama Pixie</source>
        <translation>Μαμά Ξωτικίνα</translation>
    </message>
    <message>
        <source>Milo</source>
        <comment>a pixie&apos;s name</comment>
        <translation>Μίκο</translation>
    </message>
    <message>
        <source>Nona</source>
        <comment>a pixie&apos;s name</comment>
        <translation>Νόνα</translation>
    </message>
    <message>
        <source>Otto</source>
        <comment>a pixie&apos;s name</comment>
        <translation>Ότο</translation>
    </message>
    <message>
        <source>Rosa</source>
        <comment>a pixie&apos;s name</comment>
        <translation>Ρόζα</translation>
    </message>
    <message>
        <source>Tilli</source>
        <comment>a pixie&apos;s name</comment>
        <translation>Τίλι</translation>
    </message>
    <message>
        <source>Timo</source>
        <comment>a pixie&apos;s name</comment>
        <translation>Τίμο</translation>
    </message>
    <message>
        <source>Zuzu</source>
        <comment>a pixie&apos;s name</comment>
        <translation>Ζουζού</translation>
    </message>
</context>
<context>
    <name>praise</name>
    <message>
        <source>Brilliant!</source>
        <translation>Τέλεια!</translation>
    </message>
    <message>
        <source>Hooray!</source>
        <translation>Ζήτω!</translation>
    </message>
    <message>
        <source>That was clever!</source>
        <translation>Πολύ έξυπνο!</translation>
    </message>
    <message>
        <source>Well done!</source>
        <translation>Μπράβο!</translation>
    </message>
    <message>
        <source>Wonderful!</source>
        <translation>Υπέροχα!</translation>
    </message>
    <message>
        <source>You did it!</source>
        <translation>Τα κατάφερες!</translation>
    </message>
</context>
<context>
    <name>print</name>
    <message>
        <source>A challenge card goes to whoever won the last puzzle. The others choose a touch card. Feel it for 10 seconds without looking, and name it to win a piece. If nobody won the last puzzle, shuffle the challenge card back in.</source>
        <translation>Η κάρτα πρόκλησης πάει σε όποιον κέρδισε τον τελευταίο γρίφο. Οι άλλοι διαλέγουν μια κάρτα αφής. Ψηλάφισέ τη για 10 δευτερόλεπτα χωρίς να κοιτάς και πες τι είναι, για να κερδίσεις ένα κομμάτι. Αν δεν κέρδισε κανείς τον τελευταίο γρίφο, ανακατέψτε την πρόκληση ξανά στην τράπουλα.</translation>
    </message>
    <message>
        <source>A4 paper</source>
        <translation>Χαρτί A4</translation>
    </message>
    <message>
        <source>Answers</source>
        <translation>Απαντήσεις</translation>
    </message>
    <message>
        <source>Cover the card, and name everything on it.</source>
        <translation>Σκέπασε την κάρτα και πες όλα όσα δείχνει.</translation>
    </message>
    <message>
        <source>Cut out a brain for each player, and cut it into its four pieces.</source>
        <translation>Κόψτε ένα μυαλό για κάθε παίκτη και χωρίστε το στα τέσσερα κομμάτια του.</translation>
    </message>
    <message>
        <source>Glue on something that feels like this.</source>
        <translation>Κόλλησε κάτι που έχει τέτοια υφή.</translation>
    </message>
    <message numerus="yes">
        <source>It is there %n time(s).</source>
        <translation>
            <numerusform>Υπάρχει %n φορά.</numerusform>
            <numerusform>Υπάρχει %n φορές.</numerusform>
        </translation>
    </message>
    <message>
        <source>It is there twice.</source>
        <translation>Υπάρχει δύο φορές.</translation>
    </message>
    <message>
        <source>Look at and feel the ten touch cards for half a minute, and put them aside. Shuffle the other cards into one pile, face down. The youngest turns the first card.</source>
        <translation>Δείτε και ψηλαφίστε τις δέκα κάρτες αφής για μισό λεπτό και αφήστε τες στην άκρη. Ανακατέψτε τις άλλες κάρτες σε μία στοίβα, κλειστές. Το πιο μικρό παιδί γυρίζει την πρώτη.</translation>
    </message>
    <message>
        <source>Print a deck</source>
        <translation>Εκτύπωση τράπουλας</translation>
    </message>
    <message>
        <source>The animal&apos;s string leads to it.</source>
        <translation>Εκεί οδηγεί το σκοινί του ζώου.</translation>
    </message>
    <message>
        <source>The deck has been saved as {file}.</source>
        <translation>Η τράπουλα αποθηκεύτηκε ως {file}.</translation>
    </message>
    <message>
        <source>The piece above it fills the hole.</source>
        <translation>Το κομμάτι από πάνω του κλείνει την τρύπα.</translation>
    </message>
    <message>
        <source>This saves a PDF. Print it double-sided, turning on the long edge.</source>
        <translation>Θα αποθηκευτεί ένα PDF. Τύπωσέ το διπλής όψης, με γύρισμα στη μεγάλη πλευρά.</translation>
    </message>
    <message>
        <source>Trade two cards of one type for a piece of your brain jigsaw. You may hold four cards at most. The first to have four pieces wins.</source>
        <translation>Αντάλλαξε δύο κάρτες ίδιου είδους με ένα κομμάτι μυαλού. Κρατάς το πολύ τέσσερις κάρτες. Νικάει όποιος μαζέψει πρώτος τέσσερα κομμάτια.</translation>
    </message>
    <message>
        <source>US Letter paper</source>
        <translation>Χαρτί US Letter</translation>
    </message>
    <message>
        <source>Whoever knows the answer covers the card with their hand, says the answer, and uncovers it. Right: keep the card. Wrong: it is discarded, and you sit out the next puzzle.</source>
        <translation>Όποιος ξέρει την απάντηση σκεπάζει την κάρτα με το χέρι, απαντάει και την ξεσκεπάζει. Σωστό: κρατάς την κάρτα. Λάθος: η κάρτα βγαίνει και χάνεις τον επόμενο γρίφο.</translation>
    </message>
</context>
<context>
    <name>puzzle guide</name>
    <message>
        <source>A new kind of card! This one is just an example.</source>
        <translation>Νέο είδος κάρτας! Αυτή είναι μόνο για παράδειγμα.</translation>
    </message>
    <message>
        <source>Got it!</source>
        <translation>Κατάλαβα!</translation>
    </message>
    <message>
        <source>No more examples</source>
        <translation>Όχι άλλα παραδείγματα</translation>
    </message>
    <message>
        <source>Now tap your answer.</source>
        <translation>Τώρα πάτα την απάντησή σου.</translation>
    </message>
    <message>
        <source>Press the green button to turn a card.</source>
        <translation>Πάτα το πράσινο κουμπί για να γυρίσεις μια κάρτα.</translation>
    </message>
    <message>
        <source>Press the green button when everyone is ready.</source>
        <translation>Πάτα το πράσινο κουμπί όταν ετοιμαστούν όλοι.</translation>
    </message>
    <message>
        <source>Rub the card. Which one is it?</source>
        <translation>Τρίψε την κάρτα. Ποια είναι;</translation>
    </message>
    <message>
        <source>Rub the cards. Later you must know one by touch.</source>
        <translation>Τρίψε τις κάρτες. Μετά θα πρέπει να βρεις μία με την αφή.</translation>
    </message>
    <message>
        <source>The others: tap your key if it was right, or hold it if not.</source>
        <translation>Οι άλλοι: πατήστε το πλήκτρο σας αν ήταν σωστό, ή κρατήστε το αν δεν ήταν.</translation>
    </message>
    <message>
        <source>The quicker you are, the more points you get!</source>
        <translation>Όσο πιο γρήγορα απαντάς, τόσο πιο πολλούς πόντους παίρνεις!</translation>
    </message>
    <message>
        <source>Two cards of one type make a brain piece. Four pieces win!</source>
        <translation>Δύο κάρτες ίδιου είδους κάνουν ένα κομμάτι μυαλού. Με τέσσερα κομμάτια νικάς!</translation>
    </message>
    <message>
        <source>When you know it, hit your key or your paw.</source>
        <translation>Μόλις το βρεις, χτύπα το πλήκτρο ή την πατούσα σου.</translation>
    </message>
    <message>
        <source>When you know it, hold your key down and say it.</source>
        <translation>Μόλις το βρεις, κράτα πατημένο το πλήκτρο σου και πες το.</translation>
    </message>
</context>
<context>
    <name>puzzle rules</name>
    <message>
        <source>A challenge card goes to whoever won the last puzzle. The others choose a touch card. Rub it for 10 seconds and name it, to win a brain piece.</source>
        <translation>Η κάρτα πρόκλησης πάει σε όποιον κέρδισε τον τελευταίο γρίφο. Οι άλλοι διαλέγουν μια κάρτα αφής. Τρίψε τη για 10 δευτερόλεπτα και πες τι είναι, για να κερδίσεις ένα κομμάτι μυαλού.</translation>
    </message>
    <message>
        <source>Beat your best</source>
        <translation>Σπάσε το ρεκόρ σου</translation>
    </message>
    <message>
        <source>Blue circles are your left hand and orange squares your right. The thumb is 1. Put that finger on that spot, as in a mirror, and slap the card with your other hand.</source>
        <translation>Οι μπλε κύκλοι είναι το αριστερό σου χέρι και τα πορτοκαλί τετράγωνα το δεξί. Ο αντίχειρας είναι το 1. Βάλε το δάχτυλο στο σημείο, σαν σε καθρέφτη, και χτύπα την κάρτα με το άλλο χέρι.</translation>
    </message>
    <message>
        <source>Build your brain</source>
        <translation>Φτιάξε το μυαλό σου</translation>
    </message>
    <message>
        <source>Follow the animal&apos;s string with your eyes. What is at the other end?</source>
        <translation>Ακολούθησε με τα μάτια το σκοινί του ζώου. Τι είναι στην άλλη άκρη;</translation>
    </message>
    <message>
        <source>Hit your key or your paw. The quickest paw covers the card, and that player answers without looking again.</source>
        <translation>Χτύπα το πλήκτρο ή την πατούσα σου. Η πιο γρήγορη πατούσα σκεπάζει την κάρτα, και ο παίκτης της απαντάει χωρίς να ξανακοιτάξει.</translation>
    </message>
    <message>
        <source>If you are right, you keep the card. You can hold four at most. If you are wrong, you sit out the next puzzle.</source>
        <translation>Αν απαντήσεις σωστά, κρατάς την κάρτα. Μπορείς να έχεις το πολύ τέσσερις. Αν κάνεις λάθος, χάνεις τον επόμενο γρίφο.</translation>
    </message>
    <message>
        <source>Just one picture is there twice. Which one?</source>
        <translation>Μόνο μία εικόνα υπάρχει δύο φορές. Ποια;</translation>
    </message>
    <message>
        <source>Just one piece fills the hole exactly. Pick the picture that is under that piece.</source>
        <translation>Μόνο ένα κομμάτι κλείνει ακριβώς την τρύπα. Διάλεξε την εικόνα που είναι από κάτω του.</translation>
    </message>
    <message>
        <source>Know it? Slap it!</source>
        <translation>Το βρήκες; Χτύπα!</translation>
    </message>
    <message>
        <source>Look at the four things. Slap, then pick all four from memory.</source>
        <translation>Κοίτα τα τέσσερα πράγματα. Χτύπα και μετά διάλεξέ τα όλα από μνήμης.</translation>
    </message>
    <message>
        <source>Press your answer on the card. The cards grow with you, and each one that you solve adds colour to your brain.</source>
        <translation>Πάτα την απάντησή σου πάνω στην κάρτα. Οι κάρτες μεγαλώνουν μαζί σου, και καθεμιά που λύνεις δίνει χρώμα στο μυαλό σου.</translation>
    </message>
    <message>
        <source>Right or wrong?</source>
        <translation>Σωστό ή λάθος;</translation>
    </message>
    <message>
        <source>The back of a card shows what kind of puzzle it is. When it turns over, everyone looks at once.</source>
        <translation>Η πλάτη της κάρτας δείχνει το είδος του γρίφου. Μόλις γυρίσει, κοιτάζουν όλοι μαζί.</translation>
    </message>
    <message>
        <source>There are ten cards. A right answer earns 10 points, and up to 10 more for a quick slap.</source>
        <translation>Οι κάρτες είναι δέκα. Η σωστή απάντηση δίνει 10 πόντους, και ως 10 ακόμα αν χτυπήσεις γρήγορα.</translation>
    </message>
    <message>
        <source>Three things belong together. Pick the one that does not.</source>
        <translation>Τρία πράγματα πάνε μαζί. Διάλεξε αυτό που δεν ταιριάζει.</translation>
    </message>
    <message>
        <source>Turn a card</source>
        <translation>Γύρισε μια κάρτα</translation>
    </message>
    <message>
        <source>Two cards of one type make a piece of your brain jigsaw. The first to have all four pieces wins.</source>
        <translation>Δύο κάρτες ίδιου είδους κάνουν ένα κομμάτι από το παζλ του μυαλού σου. Νικάει όποιος μαζέψει πρώτος και τα τέσσερα.</translation>
    </message>
    <message>
        <source>Which picture is there more often than any other?</source>
        <translation>Ποια εικόνα υπάρχει πιο πολλές φορές από τις άλλες;</translation>
    </message>
</context>
<context>
    <name>puzzles</name>
    <message numerus="yes">
        <source>%n brain piece(s)</source>
        <translation>
            <numerusform>%n κομμάτι μυαλού</numerusform>
            <numerusform>%n κομμάτια μυαλού</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n point(s)</source>
        <translation>
            <numerusform>%n πόντος</numerusform>
            <numerusform>%n πόντοι</numerusform>
        </translation>
    </message>
    <message>
        <source>A card can be skipped after 20 seconds.</source>
        <translation>Μπορείς να προσπεράσεις μια κάρτα μετά από 20 δευτερόλεπτα.</translation>
    </message>
    <message>
        <source>A pair! That makes a brain piece.</source>
        <translation>Ζευγάρι! Αυτό κάνει ένα κομμάτι μυαλού.</translation>
    </message>
    <message>
        <source>A won challenge card</source>
        <translation>Η κερδισμένη πρόκληση</translation>
    </message>
    <message>
        <source>Answers</source>
        <translation>Απαντήσεις</translation>
    </message>
    <message>
        <source>Ask first</source>
        <translation>Με ερώτηση</translation>
    </message>
    <message>
        <source>At once</source>
        <translation>Αμέσως</translation>
    </message>
    <message>
        <source>Be quick, before the clock runs out!</source>
        <translation>Γρήγορα, πριν τελειώσει ο χρόνος!</translation>
    </message>
    <message>
        <source>Big player</source>
        <translation>Μεγάλος παίκτης</translation>
    </message>
    <message>
        <source>Brain pieces to win</source>
        <translation>Κομμάτια για τη νίκη</translation>
    </message>
    <message>
        <source>Cards</source>
        <translation>Κάρτες</translation>
    </message>
    <message>
        <source>Change the game</source>
        <translation>Αλλαγές στο παιχνίδι</translation>
    </message>
    <message>
        <source>Choose a card for {name} to feel</source>
        <translation>Διαλέξτε κάρτα. Θα ψηλαφίσει: {name}</translation>
    </message>
    <message>
        <source>Choose one of the pictures.</source>
        <translation>Διάλεξε μία από τις εικόνες.</translation>
    </message>
    <message>
        <source>Comes by itself</source>
        <translation>Έρχεται μόνη της</translation>
    </message>
    <message>
        <source>Count it as right</source>
        <comment>take the answer as right after all</comment>
        <translation>Να μετρήσει</translation>
    </message>
    <message>
        <source>Count it as wrong</source>
        <comment>take the answer as wrong after all</comment>
        <translation>Να μη μετρήσει</translation>
    </message>
    <message>
        <source>Did {name} get it right?</source>
        <translation>{name}: απάντησε σωστά;</translation>
    </message>
    <message>
        <source>Do it, and slap the card with your other hand!</source>
        <translation>Κάν’ το και χτύπα την κάρτα με το άλλο χέρι!</translation>
    </message>
    <message>
        <source>Does not wait</source>
        <comment>may slap as soon as the card shows</comment>
        <translation>Δεν περιμένει</translation>
    </message>
    <message>
        <source>Easy</source>
        <comment>cards</comment>
        <translation>Εύκολες</translation>
    </message>
    <message>
        <source>Everyone, on their own card</source>
        <translation>Όλοι, στη δική τους κάρτα</translation>
    </message>
    <message>
        <source>Expert</source>
        <comment>cards</comment>
        <translation>Για ξεφτέρια</translation>
    </message>
    <message>
        <source>First by 0.{hundredths} s!</source>
        <comment>use your own decimal sign</comment>
        <translation>Με διαφορά 0,{hundredths} δευτ.!</translation>
    </message>
    <message>
        <source>Four cards at most: give one up first.</source>
        <translation>Το πολύ τέσσερις κάρτες: άφησε πρώτα μία.</translation>
    </message>
    <message>
        <source>Four: a whole game</source>
        <translation>Τέσσερα: όλο το παιχνίδι</translation>
    </message>
    <message>
        <source>Go on</source>
        <comment>to the other players&apos; cards</comment>
        <translation>Συνέχεια</translation>
    </message>
    <message>
        <source>Goes back in</source>
        <comment>into the deck</comment>
        <translation>Ξαναμπαίνει</translation>
    </message>
    <message>
        <source>Hands off! {name}, what was it?</source>
        <translation>Κάτω τα χέρια! {name}: τι ήταν;</translation>
    </message>
    <message>
        <source>Hard</source>
        <comment>cards</comment>
        <translation>Δύσκολες</translation>
    </message>
    <message>
        <source>Head start for the others</source>
        <translation>Προβάδισμα στους άλλους</translation>
    </message>
    <message>
        <source>Hold your key and say it</source>
        <translation>Κράτα το πλήκτρο και πες το</translation>
    </message>
    <message>
        <source>Is {name} doing this?</source>
        <translation>{name}: το κάνει έτσι;</translation>
    </message>
    <message>
        <source>It only counts straight after a puzzle that was won.</source>
        <translation>Μετράει μόνο αμέσως μετά από κερδισμένο γρίφο.</translation>
    </message>
    <message>
        <source>Know it? Hit your key!</source>
        <translation>Το βρήκες; Χτύπα το πλήκτρο σου!</translation>
    </message>
    <message>
        <source>Know it? Hold your key down!</source>
        <translation>Το βρήκες; Κράτα το πλήκτρο σου!</translation>
    </message>
    <message>
        <source>Like a mirror</source>
        <translation>Σαν σε καθρέφτη</translation>
    </message>
    <message>
        <source>Little one</source>
        <translation>Μικράκι</translation>
    </message>
    <message>
        <source>Little one: no clock</source>
        <translation>Μικράκι: χωρίς χρόνο</translation>
    </message>
    <message>
        <source>Look at the ten touch cards, and rub them!</source>
        <translation>Δείτε τις δέκα κάρτες αφής και τρίψτε τες!</translation>
    </message>
    <message>
        <source>Look at your own card. Know it? Hit your key!</source>
        <translation>Κοίτα τη δική σου κάρτα. Το βρήκες; Χτύπα το πλήκτρο σου!</translation>
    </message>
    <message>
        <source>Medium</source>
        <comment>cards</comment>
        <translation>Μέτριες</translation>
    </message>
    <message>
        <source>More time</source>
        <translation>Κι άλλος χρόνος</translation>
    </message>
    <message>
        <source>Next: {kind}</source>
        <translation>Μετά: {kind}</translation>
    </message>
    <message>
        <source>Not quite!</source>
        <translation>Όχι ακριβώς!</translation>
    </message>
    <message>
        <source>Not quite, but nothing is lost.</source>
        <translation>Όχι ακριβώς, αλλά δεν χάνεις τίποτα.</translation>
    </message>
    <message>
        <source>Only two cards of one type make a brain piece.</source>
        <translation>Μόνο δύο κάρτες ίδιου είδους κάνουν ένα κομμάτι μυαλού.</translation>
    </message>
    <message>
        <source>Out of time!</source>
        <translation>Τέλος χρόνου!</translation>
    </message>
    <message>
        <source>Own cards</source>
        <translation>Χωριστές κάρτες</translation>
    </message>
    <message>
        <source>Press it on the card!</source>
        <translation>Πάτα το πάνω στην κάρτα!</translation>
    </message>
    <message>
        <source>Ready? Press the card!</source>
        <translation>Πάμε; Πάτα την κάρτα!</translation>
    </message>
    <message>
        <source>Right</source>
        <comment>the answer was</comment>
        <translation>Σωστό</translation>
    </message>
    <message>
        <source>Right! {name} wins a brain piece.</source>
        <translation>Σωστά! {name}: κερδίζει ένα κομμάτι μυαλού.</translation>
    </message>
    <message>
        <source>Right, {name}!</source>
        <translation>{name}: σωστά!</translation>
    </message>
    <message>
        <source>Sitting out</source>
        <translation>Εκτός</translation>
    </message>
    <message>
        <source>Sitting out means no slapping this time.</source>
        <translation>Όταν είσαι εκτός, δεν χτυπάς αυτή τη φορά.</translation>
    </message>
    <message>
        <source>Skip this one</source>
        <translation>Άλλη κάρτα</translation>
    </message>
    <message>
        <source>Someone else was quicker.</source>
        <translation>Σε πρόλαβαν.</translation>
    </message>
    <message>
        <source>Start!</source>
        <translation>Πάμε!</translation>
    </message>
    <message>
        <source>Stays out</source>
        <comment>of the deck</comment>
        <translation>Μένει έξω</translation>
    </message>
    <message>
        <source>Tap a picture</source>
        <translation>Πάτα μια εικόνα</translation>
    </message>
    <message>
        <source>That one was too tricky.</source>
        <translation>Αυτή ήταν πολύ δύσκολη.</translation>
    </message>
    <message>
        <source>The answer: {thing}</source>
        <translation>Η απάντηση: {thing}</translation>
    </message>
    <message>
        <source>The clock starts when you press it.</source>
        <translation>Ο χρόνος ξεκινάει μόλις την πατήσεις.</translation>
    </message>
    <message>
        <source>The discards come next</source>
        <translation>Ακολουθούν οι παιγμένες κάρτες</translation>
    </message>
    <message>
        <source>The next card</source>
        <translation>Η επόμενη κάρτα</translation>
    </message>
    <message>
        <source>The others choose a touch card.</source>
        <translation>Οι άλλοι διαλέγουν μια κάρτα αφής.</translation>
    </message>
    <message>
        <source>The others choose the touch card.</source>
        <translation>Οι άλλοι διαλέγουν την κάρτα αφής.</translation>
    </message>
    <message>
        <source>The others say whether it was right.</source>
        <translation>Οι άλλοι λένε αν ήταν σωστό.</translation>
    </message>
    <message>
        <source>The quickest</source>
        <translation>Όποιος προλάβει</translation>
    </message>
    <message>
        <source>The touch card</source>
        <translation>Η κάρτα αφής</translation>
    </message>
    <message>
        <source>The usual cards</source>
        <translation>Οι κανονικές κάρτες</translation>
    </message>
    <message>
        <source>The youngest player turns the first card.</source>
        <translation>Το πιο μικρό παιδί γυρίζει την πρώτη κάρτα.</translation>
    </message>
    <message>
        <source>The youngest starts.</source>
        <translation>Ξεκινάει το πιο μικρό παιδί.</translation>
    </message>
    <message>
        <source>Then let go of your key.</source>
        <translation>Μετά άφησε το πλήκτρο σου.</translation>
    </message>
    <message>
        <source>This challenge card goes back in.</source>
        <translation>Αυτή η πρόκληση ξαναμπαίνει στην τράπουλα.</translation>
    </message>
    <message>
        <source>Three</source>
        <translation>Τρία</translation>
    </message>
    <message>
        <source>Time is up. Is everyone ready?</source>
        <translation>Τέλος χρόνου. Είστε όλοι έτοιμοι;</translation>
    </message>
    <message>
        <source>Too close to tell, so luck decides!</source>
        <translation>Σχεδόν μαζί! Θα αποφασίσει η τύχη.</translation>
    </message>
    <message>
        <source>Too early! That key is locked for a moment.</source>
        <translation>Πολύ νωρίς! Το πλήκτρο κλείδωσε για λίγο.</translation>
    </message>
    <message>
        <source>Trade</source>
        <translation>Ανταλλαγή</translation>
    </message>
    <message>
        <source>Trading pairs</source>
        <translation>Ανταλλαγή ζευγαριών</translation>
    </message>
    <message>
        <source>Turn a card</source>
        <translation>Γύρισε μια κάρτα</translation>
    </message>
    <message>
        <source>Two cards of one type make a brain piece.</source>
        <translation>Δύο κάρτες ίδιου είδους κάνουν ένα κομμάτι μυαλού.</translation>
    </message>
    <message>
        <source>Two: a short game</source>
        <translation>Δύο: σύντομο παιχνίδι</translation>
    </message>
    <message>
        <source>Types</source>
        <translation>Είδη</translation>
    </message>
    <message>
        <source>Uncover it</source>
        <translation>Ξεσκέπασέ την</translation>
    </message>
    <message>
        <source>Wait for it…</source>
        <translation>Περίμενε…</translation>
    </message>
    <message numerus="yes">
        <source>Waits %n second(s)</source>
        <translation>
            <numerusform>Περιμένει %n δευτερόλεπτο</numerusform>
            <numerusform>Περιμένει %n δευτερόλεπτα</numerusform>
        </translation>
    </message>
    <message>
        <source>Waits when ahead</source>
        <translation>Περιμένει όταν προηγείται</translation>
    </message>
    <message>
        <source>We turn it</source>
        <translation>Τη γυρίζουμε εμείς</translation>
    </message>
    <message>
        <source>Where does that finger go? Tap the spot.</source>
        <translation>Πού πάει αυτό το δάχτυλο; Πάτα το σημείο.</translation>
    </message>
    <message>
        <source>Who answers</source>
        <translation>Ποιος απαντάει</translation>
    </message>
    <message>
        <source>Wrong</source>
        <comment>the answer was</comment>
        <translation>Λάθος</translation>
    </message>
    <message>
        <source>You have had your card. Now the others try theirs.</source>
        <translation>Έπαιξες την κάρτα σου. Τώρα δοκιμάζουν οι άλλοι τις δικές τους.</translation>
    </message>
    <message>
        <source>Youngest</source>
        <comment>a badge on the youngest player, of any gender</comment>
        <translation>Το πιο μικρό</translation>
    </message>
    <message>
        <source>Youngest?</source>
        <comment>a button: is this the youngest player?</comment>
        <translation>Το πιο μικρό;</translation>
    </message>
    <message>
        <source>{name} chose: {things}</source>
        <translation>{name}: απάντησε {things}</translation>
    </message>
    <message numerus="yes">
        <source>{name} has %n brain piece(s)</source>
        <translation>
            <numerusform>{name}: %n κομμάτι μυαλού</numerusform>
            <numerusform>{name}: %n κομμάτια μυαλού</numerusform>
        </translation>
    </message>
    <message>
        <source>{name} has five cards, and gives one up.</source>
        <translation>{name}: έχει πέντε κάρτες και αφήνει μία.</translation>
    </message>
    <message>
        <source>{name} is feeling the card…</source>
        <translation>{name}: ψηλαφεί την κάρτα…</translation>
    </message>
    <message>
        <source>{name} sits out the next puzzle.</source>
        <translation>{name}: χάνει τον επόμενο γρίφο.</translation>
    </message>
    <message>
        <source>{name} was first!</source>
        <translation>Πρόλαβε: {name}!</translation>
    </message>
    <message>
        <source>{name}, five cards! Give one up.</source>
        <translation>{name}: πέντε κάρτες! Άφησε μία.</translation>
    </message>
    <message>
        <source>{name}, keep your finger there!</source>
        <translation>{name}: κράτα εκεί το δάχτυλό σου!</translation>
    </message>
    <message>
        <source>{name}, look away!</source>
        <translation>{name}: κλείσε τα μάτια!</translation>
    </message>
    <message>
        <source>{name}, rub the dark card!</source>
        <translation>{name}: τρίψε τη σκούρα κάρτα!</translation>
    </message>
    <message>
        <source>{name}, say the answer out loud!</source>
        <translation>{name}: πες δυνατά την απάντηση!</translation>
    </message>
    <message>
        <source>{name}, turn the first card!</source>
        <translation>{name}: γύρισε την πρώτη κάρτα!</translation>
    </message>
    <message>
        <source>{name}, what is it?</source>
        <translation>{name}: τι είναι;</translation>
    </message>
    <message>
        <source>{name}, which finger, and where?</source>
        <translation>{name}: ποιο δάχτυλο και πού;</translation>
    </message>
    <message>
        <source>{name}, which five?</source>
        <translation>{name}: ποια πέντε;</translation>
    </message>
    <message>
        <source>{name}, which four?</source>
        <translation>{name}: ποια τέσσερα;</translation>
    </message>
    <message>
        <source>{name}, which one?</source>
        <translation>{name}: ποιο είναι;</translation>
    </message>
    <message>
        <source>{name}, which six?</source>
        <translation>{name}: ποια έξι;</translation>
    </message>
    <message>
        <source>{name}, your lock gives the others a head start.</source>
        <translation>{name}, το λουκέτο σου δίνει προβάδισμα στους άλλους.</translation>
    </message>
</context>
<context>
    <name>recording</name>
    <message>
        <source>Erase</source>
        <translation>Σβήσιμο</translation>
    </message>
    <message>
        <source>Keep it, or press the red button to record it again.</source>
        <translation>Κράτα το ή πάτα το κόκκινο κουμπί για νέα ηχογράφηση.</translation>
    </message>
    <message>
        <source>Listen</source>
        <translation>Άκου</translation>
    </message>
    <message>
        <source>No microphone was found. Plug one in, or let the app use it, and try again.</source>
        <translation>Δεν βρέθηκε μικρόφωνο. Σύνδεσε ένα ή δώσε άδεια στην εφαρμογή, και δοκίμασε ξανά.</translation>
    </message>
    <message>
        <source>Nothing was heard. Check that a microphone is on, and try again.</source>
        <translation>Δεν ακούστηκε τίποτα. Δες αν το μικρόφωνο είναι ανοιχτό και δοκίμασε ξανά.</translation>
    </message>
    <message>
        <source>Press the red button, and say it.</source>
        <translation>Πάτα το κόκκινο κουμπί και πες το.</translation>
    </message>
    <message>
        <source>Record</source>
        <translation>Εγγραφή</translation>
    </message>
    <message>
        <source>Say it now…</source>
        <translation>Πες το τώρα…</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Στοπ</translation>
    </message>
</context>
<context>
    <name>results</name>
    <message numerus="yes">
        <source>%n player(s) win together!</source>
        <translation>
            <numerusform>Νικάει %n παίκτης!</numerusform>
            <numerusform>%n παίκτες νικούν μαζί!</numerusform>
        </translation>
    </message>
    <message>
        <source>A new best, {name}!</source>
        <translation>{name}: νέο ρεκόρ!</translation>
    </message>
    <message>
        <source>A tie! You all share first place.</source>
        <translation>Ισοπαλία! Μοιράζεστε όλοι την πρώτη θέση.</translation>
    </message>
    <message>
        <source>Change players</source>
        <translation>Αλλαγή παικτών</translation>
    </message>
    <message>
        <source>Keep practising, {name}!</source>
        <translation>{name}: συνέχισε την προπόνηση!</translation>
    </message>
    <message>
        <source>New in your village: {things}</source>
        <translation>Νέο στο χωριό σου: {things}</translation>
    </message>
    <message>
        <source>Place {place}: {name}</source>
        <translation>Θέση {place}: {name}</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Παίζουμε ξανά</translation>
    </message>
    <message>
        <source>Press the green button to play again, or the house to go home.</source>
        <translation>Πάτα το πράσινο κουμπί για να ξαναπαίξεις ή το σπιτάκι για την αρχική οθόνη.</translation>
    </message>
    <message>
        <source>Your best so far is {score}.</source>
        <translation>Το ρεκόρ σου ως τώρα είναι {score}.</translation>
    </message>
    <message>
        <source>{name} wins!</source>
        <translation>Νικάει: {name}!</translation>
    </message>
    <message>
        <source>{one} and {other} win together!</source>
        <translation>{one} και {other} νικούν μαζί!</translation>
    </message>
</context>
<context>
    <name>rules</name>
    <message>
        <source>It is someone else&apos;s turn.</source>
        <translation>Δεν είναι η σειρά σου.</translation>
    </message>
    <message>
        <source>That cannot be done just now.</source>
        <translation>Αυτό δεν γίνεται τώρα.</translation>
    </message>
</context>
<context>
    <name>scores</name>
    <message numerus="yes">
        <source>%n game(s)</source>
        <translation>
            <numerusform>%n φορά</numerusform>
            <numerusform>%n φορές</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n win(s)</source>
        <translation>
            <numerusform>%n νίκη</numerusform>
            <numerusform>%n νίκες</numerusform>
        </translation>
    </message>
    <message>
        <source>Best: {score}</source>
        <translation>Ρεκόρ: {score}</translation>
    </message>
    <message>
        <source>Play a game, and your cups will stand here.</source>
        <translation>Παίξε ένα παιχνίδι και τα κύπελλά σου θα μπουν εδώ.</translation>
    </message>
    <message>
        <source>Scoreboard</source>
        <translation>Βαθμολογία</translation>
    </message>
</context>
<context>
    <name>screen reader</name>
    <message numerus="yes">
        <source>%n step(s) left</source>
        <translation>
            <numerusform>Μένει %n βήμα</numerusform>
            <numerusform>Μένουν %n βήματα</numerusform>
        </translation>
    </message>
    <message>
        <source>Press the feel mat, and then a pattern, to hear if they sound alike.</source>
        <translation>Πάτα το χαλάκι αφής και μετά ένα σχέδιο, για να ακούσεις αν μοιάζουν.</translation>
    </message>
    <message>
        <source>blank</source>
        <comment>a letter that is still hidden</comment>
        <translation>κρυφό</translation>
    </message>
</context>
<context>
    <name>settings</name>
    <message>
        <source>Ask for a grown-up</source>
        <translation>Φώναξε έναν μεγάλο</translation>
    </message>
    <message>
        <source>Bring back</source>
        <comment>restore a removed player or list</comment>
        <translation>Επαναφορά</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>Πλήρης οθόνη</translation>
    </message>
    <message>
        <source>Larger text</source>
        <translation>Μεγάλα γράμματα</translation>
    </message>
    <message>
        <source>Less motion</source>
        <translation>Λιγότερη κίνηση</translation>
    </message>
    <message>
        <source>Longer clocks</source>
        <translation>Πιο πολύς χρόνος</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Έξοδος</translation>
    </message>
    <message>
        <source>Read aloud</source>
        <translation>Εκφώνηση</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>Ήχος</translation>
    </message>
    <message>
        <source>Volume {level} of {most}</source>
        <translation>Ένταση {level} από {most}</translation>
    </message>
</context>
<context>
    <name>setup</name>
    <message>
        <source>Easy computer</source>
        <translation>Εύκολος υπολογιστής</translation>
    </message>
    <message>
        <source>Every seat is taken. Press a face to free its seat.</source>
        <translation>Όλες οι θέσεις είναι πιασμένες. Πάτα ένα πρόσωπο για να αδειάσει η θέση του.</translation>
    </message>
    <message>
        <source>Everyone with a tick is playing. Press a face to change that, or the green button to start.</source>
        <translation>Παίζουν όσοι έχουν τικ. Πάτα ένα πρόσωπο για αλλαγή ή το πράσινο κουμπί για να ξεκινήσετε.</translation>
    </message>
    <message>
        <source>For grown-ups</source>
        <translation>Για μεγάλους</translation>
    </message>
    <message>
        <source>Guest</source>
        <translation>Παρέα</translation>
    </message>
    <message>
        <source>Hard computer</source>
        <translation>Δύσκολος υπολογιστής</translation>
    </message>
    <message>
        <source>Medium computer</source>
        <translation>Μέτριος υπολογιστής</translation>
    </message>
    <message>
        <source>More options</source>
        <translation>Κι άλλες επιλογές</translation>
    </message>
    <message>
        <source>New player</source>
        <translation>Νέος παίκτης</translation>
    </message>
    <message>
        <source>Play!</source>
        <translation>Παίζουμε!</translation>
    </message>
    <message>
        <source>Take {name} out of this game</source>
        <translation>Αφαίρεση από το παιχνίδι: {name}</translation>
    </message>
    <message>
        <source>There is no computer player “{level}”. Choose from: {known}.</source>
        <translation>Δεν υπάρχει παίκτης-υπολογιστής «{level}». Διάλεξε από: {known}.</translation>
    </message>
    <message>
        <source>Who else is playing?</source>
        <translation>Ποιος άλλος παίζει;</translation>
    </message>
    <message>
        <source>Who is playing?</source>
        <translation>Ποιος παίζει;</translation>
    </message>
    <message>
        <source>{game} has no computer players.</source>
        <translation>Το παιχνίδι «{game}» δεν έχει παίκτες-υπολογιστές.</translation>
    </message>
    <message>
        <source>{game} is for {fewest} to {most} players.</source>
        <translation>Το παιχνίδι «{game}» είναι για {fewest} έως {most} παίκτες.</translation>
    </message>
    <message>
        <source>{name} is not playing</source>
        <translation>{name}: δεν παίζει</translation>
    </message>
    <message>
        <source>{name} is playing</source>
        <translation>{name}: παίζει</translation>
    </message>
</context>
<context>
    <name>sound</name>
    <message>
        <source>Nothing can be read aloud, because this computer has no voice.</source>
        <translation>Δεν γίνεται εκφώνηση, γιατί αυτός ο υπολογιστής δεν έχει φωνή.</translation>
    </message>
    <message>
        <source>The app&apos;s own voice is speaking. It is synthetic.</source>
        <translation>Μιλάει η φωνή της εφαρμογής. Είναι συνθετική.</translation>
    </message>
    <message>
        <source>The computer&apos;s voice is speaking.</source>
        <translation>Μιλάει η φωνή του υπολογιστή.</translation>
    </message>
    <message>
        <source>The voice of espeak-ng is speaking.</source>
        <translation>Μιλάει η φωνή του espeak-ng.</translation>
    </message>
    <message>
        <source>There is no sound, because no speakers or headphones were found.</source>
        <translation>Δεν υπάρχει ήχος, γιατί δεν βρέθηκαν ηχεία ή ακουστικά.</translation>
    </message>
    <message>
        <source>There is no sound, because this computer lacks a sound library.</source>
        <translation>Δεν υπάρχει ήχος, γιατί από τον υπολογιστή λείπει μια βιβλιοθήκη ήχου.</translation>
    </message>
    <message>
        <source>This computer has no voice for this language.</source>
        <translation>Αυτός ο υπολογιστής δεν έχει φωνή για αυτή τη γλώσσα.</translation>
    </message>
    <message>
        <source>{trouble} Add one in the computer&apos;s speech settings, or install espeak-ng.</source>
        <translation>{trouble} Πρόσθεσε μία από τις ρυθμίσεις ομιλίας του υπολογιστή ή εγκατάστησε το espeak-ng.</translation>
    </message>
</context>
<context>
    <name>spelling</name>
    <message numerus="yes">
        <source>%n word(s) right</source>
        <translation>
            <numerusform>%n σωστή λέξη</numerusform>
            <numerusform>%n σωστές λέξεις</numerusform>
        </translation>
    </message>
    <message>
        <source>A word that you miss comes back, until you know it.</source>
        <translation>Όποια λέξη γράψεις λάθος ξανάρχεται, ώσπου να τη μάθεις.</translation>
    </message>
    <message>
        <source>Check it</source>
        <translation>Έλεγχος</translation>
    </message>
    <message>
        <source>Cover it</source>
        <translation>Σκέπασέ την</translation>
    </message>
    <message>
        <source>First guess each word. Next time, look at it, cover it and write it. Then hear it and spell it. A word that you miss comes back.</source>
        <translation>Πρώτα μαντεύεις κάθε λέξη. Την επόμενη φορά την κοιτάς, τη σκεπάζεις και τη γράφεις. Μετά την ακούς και τη γράφεις. Όποια γράψεις λάθος ξανάρχεται.</translation>
    </message>
    <message>
        <source>Hangman with help</source>
        <translation>Κρεμάλα με βοήθεια</translation>
    </message>
    <message>
        <source>Hear it and spell it</source>
        <translation>Άκου και γράψε</translation>
    </message>
    <message>
        <source>Here is the word. Have a good look.</source>
        <translation>Να η λέξη. Κοίταξέ την καλά.</translation>
    </message>
    <message>
        <source>How to practise</source>
        <translation>Τρόπος εξάσκησης</translation>
    </message>
    <message>
        <source>Listen, and write the word.</source>
        <translation>Άκου και γράψε τη λέξη.</translation>
    </message>
    <message>
        <source>Look at the word. Then cover it.</source>
        <translation>Κοίτα τη λέξη. Μετά σκέπασέ την.</translation>
    </message>
    <message>
        <source>Look, cover, write</source>
        <translation>Κοίτα, σκέπασε, γράψε</translation>
    </message>
    <message>
        <source>My spellings</source>
        <translation>Η ορθογραφία μου</translation>
    </message>
    <message>
        <source>Nearly! Look at the capital letters.</source>
        <translation>Παραλίγο! Πρόσεξε τα κεφαλαία.</translation>
    </message>
    <message>
        <source>Not quite. Look at the marked letters.</source>
        <translation>Όχι ακριβώς. Κοίτα τα σημειωμένα γράμματα.</translation>
    </message>
    <message>
        <source>Now write the word.</source>
        <translation>Τώρα γράψε τη λέξη.</translation>
    </message>
    <message>
        <source>Show me the word</source>
        <translation>Δείξε μου τη λέξη</translation>
    </message>
    <message>
        <source>Steps that grow with the child</source>
        <translation>Βήμα βήμα, με τον ρυθμό του παιδιού</translation>
    </message>
    <message>
        <source>That was the last word!</source>
        <translation>Αυτή ήταν η τελευταία λέξη!</translation>
    </message>
    <message>
        <source>This one again</source>
        <translation>Ξανά την ίδια</translation>
    </message>
    <message>
        <source>Which letters are in the word?</source>
        <translation>Ποια γράμματα έχει η λέξη;</translation>
    </message>
    <message>
        <source>Word {number} of {count}</source>
        <translation>Λέξη {number} από {count}</translation>
    </message>
    <message>
        <source>Words</source>
        <translation>Λέξεις</translation>
    </message>
    <message>
        <source>Write the word first.</source>
        <translation>Γράψε πρώτα τη λέξη.</translation>
    </message>
    <message>
        <source>Yes, that is how it is spelled!</source>
        <translation>Ναι, έτσι γράφεται!</translation>
    </message>
</context>
<context>
    <name>storage</name>
    <message>
        <source>Everything is saved now.</source>
        <translation>Τώρα αποθηκεύτηκαν όλα.</translation>
    </message>
    <message>
        <source>Not saved yet: {things} ({cause}).</source>
        <translation>Δεν αποθηκεύτηκαν ακόμα: {things} ({cause}).</translation>
    </message>
    <message>
        <source>Nothing can be saved in {folder} ({cause}). You can play on.</source>
        <translation>Δεν γίνεται αποθήκευση στον φάκελο {folder} ({cause}). Μπορείς να συνεχίσεις το παιχνίδι.</translation>
    </message>
    <message>
        <source>Quit without saving?</source>
        <translation>Έξοδος χωρίς αποθήκευση;</translation>
    </message>
    <message>
        <source>Quit, and lose it</source>
        <translation>Έξοδος, κι ας χαθούν</translation>
    </message>
    <message>
        <source>Stay, and keep trying</source>
        <translation>Μένω για νέα προσπάθεια</translation>
    </message>
    <message>
        <source>The file {file} cannot be read ({cause}), so it is left alone.</source>
        <translation>Το αρχείο {file} δεν διαβάζεται ({cause}), γι’ αυτό μένει ως έχει.</translation>
    </message>
    <message>
        <source>The file {file} is from a newer Pixie Parlour, so it is left alone.</source>
        <translation>Το αρχείο {file} είναι από νεότερο Pixie Parlour, γι’ αυτό μένει ως έχει.</translation>
    </message>
    <message>
        <source>The file {file} was damaged, so its last good copy was opened.</source>
        <translation>Το αρχείο {file} ήταν χαλασμένο, γι’ αυτό άνοιξε το τελευταίο καλό αντίγραφό του.</translation>
    </message>
    <message>
        <source>The file {file} was damaged. It has been set aside in {folder}.</source>
        <translation>Το αρχείο {file} ήταν χαλασμένο. Φυλάχτηκε στον φάκελο {folder}.</translation>
    </message>
    <message>
        <source>players and scores</source>
        <comment>in a list of what is not saved</comment>
        <translation>παίκτες και σκορ</translation>
    </message>
    <message>
        <source>recordings</source>
        <comment>in a list of what is not saved</comment>
        <translation>ηχογραφήσεις</translation>
    </message>
    <message>
        <source>settings</source>
        <comment>in a list of what is not saved</comment>
        <translation>ρυθμίσεις</translation>
    </message>
    <message>
        <source>spelling practice</source>
        <comment>in a list of what is not saved</comment>
        <translation>εξάσκηση στην ορθογραφία</translation>
    </message>
    <message>
        <source>the computer does not allow it</source>
        <comment>a cause, in brackets</comment>
        <translation>ο υπολογιστής δεν το επιτρέπει</translation>
    </message>
    <message>
        <source>the disk is full</source>
        <comment>a cause, in brackets</comment>
        <translation>ο δίσκος είναι γεμάτος</translation>
    </message>
    <message>
        <source>the file cannot be read</source>
        <comment>a cause, in brackets</comment>
        <translation>το αρχείο δεν διαβάζεται</translation>
    </message>
    <message>
        <source>the file is from a newer Pixie Parlour</source>
        <comment>a cause, in brackets</comment>
        <translation>το αρχείο είναι από νεότερο Pixie Parlour</translation>
    </message>
    <message>
        <source>the game</source>
        <comment>in a list of what is not saved</comment>
        <translation>το παιχνίδι</translation>
    </message>
    <message>
        <source>word lists</source>
        <comment>in a list of what is not saved</comment>
        <translation>λίστες λέξεων</translation>
    </message>
</context>
<context>
    <name>themes</name>
    <message>
        <source>Animals</source>
        <translation>Ζώα</translation>
    </message>
    <message>
        <source>At home</source>
        <translation>Στο σπίτι</translation>
    </message>
    <message>
        <source>Describing words</source>
        <translation>Πώς είναι;</translation>
    </message>
    <message>
        <source>Doing words</source>
        <translation>Τι κάνω;</translation>
    </message>
    <message>
        <source>Food and drink</source>
        <translation>Τρώω και πίνω</translation>
    </message>
    <message>
        <source>Nature</source>
        <translation>Φύση</translation>
    </message>
    <message>
        <source>People and bodies</source>
        <translation>Άνθρωποι και σώμα</translation>
    </message>
    <message>
        <source>Places and travel</source>
        <translation>Μέρη και ταξίδια</translation>
    </message>
    <message>
        <source>Play and music</source>
        <translation>Παιχνίδι και μουσική</translation>
    </message>
    <message>
        <source>School</source>
        <translation>Σχολείο</translation>
    </message>
    <message>
        <source>Things to wear</source>
        <translation>Τι φοράμε</translation>
    </message>
</context>
<context>
    <name>touch cards</name>
    <message>
        <source>candy</source>
        <translation>καραμέλα</translation>
    </message>
    <message>
        <source>cow</source>
        <translation>αγελάδα</translation>
    </message>
    <message>
        <source>footprint</source>
        <translation>πατημασιά</translation>
    </message>
    <message>
        <source>sand</source>
        <translation>άμμος</translation>
    </message>
    <message>
        <source>sea</source>
        <translation>θάλασσα</translation>
    </message>
    <message>
        <source>snake</source>
        <translation>φίδι</translation>
    </message>
    <message>
        <source>strawberry</source>
        <translation>φράουλα</translation>
    </message>
    <message>
        <source>tennis ball</source>
        <translation>μπαλάκι του τένις</translation>
    </message>
    <message>
        <source>towel</source>
        <translation>πετσέτα</translation>
    </message>
    <message>
        <source>turtle</source>
        <translation>χελώνα</translation>
    </message>
</context>
<context>
    <name>village</name>
    <message>
        <source>Acorn house</source>
        <translation>Βελανιδόσπιτο</translation>
    </message>
    <message>
        <source>Apple tree</source>
        <translation>Μηλιά</translation>
    </message>
    <message>
        <source>Bakery</source>
        <translation>Φούρνος</translation>
    </message>
    <message>
        <source>Bee</source>
        <translation>Μέλισσα</translation>
    </message>
    <message>
        <source>Bluebells</source>
        <translation>Καμπανούλες</translation>
    </message>
    <message>
        <source>Boot house</source>
        <translation>Μποτόσπιτο</translation>
    </message>
    <message>
        <source>Butterfly</source>
        <translation>Πεταλούδα</translation>
    </message>
    <message>
        <source>Campfire</source>
        <translation>Φωτιά</translation>
    </message>
    <message>
        <source>Carrots</source>
        <translation>Καρότα</translation>
    </message>
    <message>
        <source>Cart</source>
        <translation>Κάρο</translation>
    </message>
    <message>
        <source>Castle</source>
        <translation>Κάστρο</translation>
    </message>
    <message>
        <source>Cat</source>
        <translation>Γάτα</translation>
    </message>
    <message>
        <source>Cherry tree</source>
        <translation>Κερασιά</translation>
    </message>
    <message>
        <source>Cloud</source>
        <translation>Σύννεφο</translation>
    </message>
    <message>
        <source>Dandelion</source>
        <translation>Πικραλίδα</translation>
    </message>
    <message>
        <source>Deer</source>
        <translation>Ελάφι</translation>
    </message>
    <message>
        <source>Dog</source>
        <translation>Σκύλος</translation>
    </message>
    <message>
        <source>Duck</source>
        <translation>Πάπια</translation>
    </message>
    <message>
        <source>Fir tree</source>
        <translation>Έλατο</translation>
    </message>
    <message>
        <source>Fountain</source>
        <translation>Σιντριβάνι</translation>
    </message>
    <message>
        <source>Hat tree</source>
        <translation>Σκουφόδεντρο</translation>
    </message>
    <message>
        <source>Hedgehog</source>
        <translation>Σκαντζόχοιρος</translation>
    </message>
    <message>
        <source>Hen</source>
        <translation>Κότα</translation>
    </message>
    <message>
        <source>Hot-air balloon</source>
        <translation>Αερόστατο</translation>
    </message>
    <message>
        <source>Jigsaw tower</source>
        <translation>Πύργος από παζλ</translation>
    </message>
    <message>
        <source>Kite</source>
        <translation>Χαρταετός</translation>
    </message>
    <message>
        <source>Ladybird</source>
        <translation>Πασχαλίτσα</translation>
    </message>
    <message>
        <source>Lantern</source>
        <translation>Φαναράκι</translation>
    </message>
    <message>
        <source>Letter blocks</source>
        <translation>Κύβοι με γράμματα</translation>
    </message>
    <message>
        <source>Merry-go-round</source>
        <translation>Καρουζέλ</translation>
    </message>
    <message>
        <source>Mushrooms</source>
        <translation>Μανιτάρια</translation>
    </message>
    <message>
        <source>My village</source>
        <translation>Το χωριό μου</translation>
    </message>
    <message>
        <source>Picnic</source>
        <translation>Πικνίκ</translation>
    </message>
    <message>
        <source>Pig</source>
        <translation>Γουρούνι</translation>
    </message>
    <message>
        <source>Poke things, and move them about. Every game brings something new.</source>
        <translation>Άγγιξε τα πράγματα και άλλαξέ τους θέση. Κάθε παιχνίδι φέρνει κάτι καινούριο.</translation>
    </message>
    <message>
        <source>Pond</source>
        <translation>Λιμνούλα</translation>
    </message>
    <message>
        <source>Pumpkin house</source>
        <translation>Κολοκυθόσπιτο</translation>
    </message>
    <message>
        <source>Rainbow</source>
        <translation>Ουράνιο τόξο</translation>
    </message>
    <message>
        <source>School</source>
        <translation>Σχολείο</translation>
    </message>
    <message>
        <source>Seesaw</source>
        <translation>Τραμπάλα</translation>
    </message>
    <message>
        <source>Sheep</source>
        <translation>Πρόβατο</translation>
    </message>
    <message>
        <source>Slide</source>
        <translation>Τσουλήθρα</translation>
    </message>
    <message>
        <source>Snail</source>
        <translation>Σαλιγκάρι</translation>
    </message>
    <message>
        <source>Squirrel</source>
        <translation>Σκίουρος</translation>
    </message>
    <message>
        <source>Strawberries</source>
        <translation>Φράουλες</translation>
    </message>
    <message>
        <source>Sunflower</source>
        <translation>Ηλιοτρόπιο</translation>
    </message>
    <message>
        <source>Swing</source>
        <translation>Κούνια</translation>
    </message>
    <message>
        <source>Teapot house</source>
        <translation>Τσαγιερόσπιτο</translation>
    </message>
    <message>
        <source>Telescope</source>
        <translation>Τηλεσκόπιο</translation>
    </message>
    <message>
        <source>Tent</source>
        <translation>Σκηνή</translation>
    </message>
    <message>
        <source>The arrow keys move it. Press Enter to put it down.</source>
        <translation>Μετακίνησέ το με τα βελάκια. Πάτα Enter για να το αφήσεις.</translation>
    </message>
    <message>
        <source>Toadstool house</source>
        <translation>Μανιταρόσπιτο</translation>
    </message>
    <message>
        <source>Tortoise</source>
        <translation>Χελώνα</translation>
    </message>
    <message>
        <source>Tree house</source>
        <translation>Δεντρόσπιτο</translation>
    </message>
    <message>
        <source>Tree stump house</source>
        <translation>Κουτσουρόσπιτο</translation>
    </message>
    <message>
        <source>Tulips</source>
        <translation>Τουλίπες</translation>
    </message>
    <message>
        <source>Unicorn</source>
        <translation>Μονόκερος</translation>
    </message>
    <message>
        <source>Well</source>
        <translation>Πηγάδι</translation>
    </message>
    <message>
        <source>Wild flower</source>
        <translation>Αγριολούλουδο</translation>
    </message>
    <message>
        <source>Windmill</source>
        <translation>Ανεμόμυλος</translation>
    </message>
    <message>
        <source>{name}, this is your village!</source>
        <translation>{name}: αυτό είναι το χωριό σου!</translation>
    </message>
</context>
<context>
    <name>window</name>
    <message>
        <source>Game</source>
        <comment>a menu</comment>
        <translation>Παιχνίδι</translation>
    </message>
    <message>
        <source>Help</source>
        <comment>a menu</comment>
        <translation>Βοήθεια</translation>
    </message>
    <message>
        <source>Keyboard shortcuts</source>
        <translation>Συντομεύσεις πληκτρολογίου</translation>
    </message>
    <message>
        <source>Minimise</source>
        <translation>Ελαχιστοποίηση</translation>
    </message>
    <message>
        <source>Say it again</source>
        <translation>Πες το ξανά</translation>
    </message>
    <message>
        <source>Sound on or off</source>
        <translation>Ήχος ή σίγαση</translation>
    </message>
    <message>
        <source>Window</source>
        <comment>a menu</comment>
        <translation>Παράθυρο</translation>
    </message>
    <message>
        <source>{game} – Pixie Parlour</source>
        <translation>{game} – Pixie Parlour</translation>
    </message>
</context>
</TS>
