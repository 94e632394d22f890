<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="fr">
<context>
    <name>about</name>
    <message>
        <source>About</source>
        <translation>À propos</translation>
    </message>
    <message>
        <source>Its source code is beside this download, as pixie-parlour-{version}.tar.gz.</source>
        <translation>Son code source est à côté de ce téléchargement&#xa0;: pixie-parlour-{version}.tar.gz.</translation>
    </message>
    <message>
        <source>Licences</source>
        <translation>Licences</translation>
    </message>
    <message>
        <source>Made with Python, Qt for Python and Pillow.</source>
        <translation>Créé avec Python, Qt for Python et Pillow.</translation>
    </message>
    <message>
        <source>Open the data folder</source>
        <translation>Dossier des données</translation>
    </message>
    <message>
        <source>Pictures: Fluent Emoji by Microsoft. Font: Andika by SIL International.</source>
        <translation>Images&#xa0;: Fluent Emoji de Microsoft. Police&#xa0;: Andika de SIL International.</translation>
    </message>
    <message>
        <source>Pixie Parlour {version} is free software (GPL 3 or later).</source>
        <translation>Pixie Parlour {version} est un logiciel libre (GPL 3 ou ultérieure).</translation>
    </message>
    <message>
        <source>Spelling: Hunspell, with dictionaries by the people named under Licences.</source>
        <translation>Orthographe&#xa0;: Hunspell et les dictionnaires des auteurs cités dans Licences.</translation>
    </message>
    <message>
        <source>The family&apos;s data is in {folder}</source>
        <translation>Les données de la famille sont dans {folder}</translation>
    </message>
    <message>
        <source>The translations and built-in words were written by a language model.</source>
        <translation>Les traductions et les mots fournis ont été écrits par un modèle de langage.</translation>
    </message>
    <message>
        <source>The voices are synthetic: Kokoro, SVOX Pico and RHVoice.</source>
        <translation>Les voix sont synthétiques&#xa0;: Kokoro, SVOX Pico et RHVoice.</translation>
    </message>
    <message>
        <source>Word frequencies: wordfreq by Robyn Speer. Word filter: Shutterstock&apos;s list.</source>
        <translation>Fréquence des mots&#xa0;: wordfreq de Robyn Speer. Filtre&#xa0;: liste de Shutterstock.</translation>
    </message>
</context>
<context>
    <name>animals</name>
    <message>
        <source>Bear</source>
        <translation>Ours</translation>
    </message>
    <message>
        <source>Chick</source>
        <translation>Poussin</translation>
    </message>
    <message>
        <source>Dragon</source>
        <translation>Dragon</translation>
    </message>
    <message>
        <source>Fox</source>
        <translation>Renard</translation>
    </message>
    <message>
        <source>Frog</source>
        <translation>Grenouille</translation>
    </message>
    <message>
        <source>Mouse</source>
        <translation>Souris</translation>
    </message>
    <message>
        <source>Owl</source>
        <translation>Hibou</translation>
    </message>
    <message>
        <source>Penguin</source>
        <translation>Pingouin</translation>
    </message>
    <message>
        <source>Rabbit</source>
        <translation>Lapin</translation>
    </message>
</context>
<context>
    <name>body</name>
    <message>
        <source>chin</source>
        <translation>menton</translation>
    </message>
    <message>
        <source>forehead</source>
        <translation>front</translation>
    </message>
    <message>
        <source>left cheek</source>
        <translation>joue gauche</translation>
    </message>
    <message>
        <source>left ear</source>
        <translation>oreille gauche</translation>
    </message>
    <message>
        <source>left little finger</source>
        <translation>petit doigt gauche</translation>
    </message>
    <message>
        <source>left middle finger</source>
        <translation>majeur gauche</translation>
    </message>
    <message>
        <source>left pointing finger</source>
        <translation>index gauche</translation>
    </message>
    <message>
        <source>left ring finger</source>
        <translation>annulaire gauche</translation>
    </message>
    <message>
        <source>left shoulder</source>
        <translation>épaule gauche</translation>
    </message>
    <message>
        <source>left thumb</source>
        <translation>pouce gauche</translation>
    </message>
    <message>
        <source>nose</source>
        <translation>nez</translation>
    </message>
    <message>
        <source>right cheek</source>
        <translation>joue droite</translation>
    </message>
    <message>
        <source>right ear</source>
        <translation>oreille droite</translation>
    </message>
    <message>
        <source>right little finger</source>
        <translation>petit doigt droit</translation>
    </message>
    <message>
        <source>right middle finger</source>
        <translation>majeur droit</translation>
    </message>
    <message>
        <source>right pointing finger</source>
        <translation>index droit</translation>
    </message>
    <message>
        <source>right ring finger</source>
        <translation>annulaire droit</translation>
    </message>
    <message>
        <source>right shoulder</source>
        <translation>épaule droite</translation>
    </message>
    <message>
        <source>right thumb</source>
        <translation>pouce droit</translation>
    </message>
    <message>
        <source>top of the head</source>
        <translation>dessus de la tête</translation>
    </message>
    <message>
        <source>{finger}: {spot}</source>
        <translation>{finger}&#xa0;: {spot}</translation>
    </message>
    <message>
        <source>{one}; {other}</source>
        <translation>{one}&#xa0;; {other}</translation>
    </message>
</context>
<context>
    <name>buttons</name>
    <message>
        <source>Back</source>
        <translation>Retour</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Fini</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Accueil</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Suivant</translation>
    </message>
    <message>
        <source>No, keep it</source>
        <translation>Non, on garde</translation>
    </message>
    <message>
        <source>Press the green button to play on.</source>
        <translation>Appuie sur le bouton vert pour continuer.</translation>
    </message>
</context>
<context>
    <name>card types</name>
    <message>
        <source>Coordination</source>
        <translation>Coordination</translation>
    </message>
    <message>
        <source>Find the pair</source>
        <translation>La paire</translation>
    </message>
    <message>
        <source>Frequency</source>
        <translation>Fréquence</translation>
    </message>
    <message>
        <source>Labyrinth</source>
        <translation>Labyrinthe</translation>
    </message>
    <message>
        <source>Logic</source>
        <translation>Logique</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>Mémoire</translation>
    </message>
    <message>
        <source>Odd one out</source>
        <translation>L&apos;intrus</translation>
    </message>
    <message>
        <source>Remember all four!</source>
        <translation>Retiens les quatre images&#xa0;!</translation>
    </message>
    <message>
        <source>Remember them all!</source>
        <translation>Retiens-les toutes&#xa0;!</translation>
    </message>
    <message>
        <source>Rub it. What is it?</source>
        <translation>Frotte. C&apos;est quoi&#xa0;?</translation>
    </message>
    <message>
        <source>Touch challenge</source>
        <translation>Défi du toucher</translation>
    </message>
    <message>
        <source>What is on the animal&apos;s string?</source>
        <translation>Où mène le fil de l&apos;animal&#xa0;?</translation>
    </message>
    <message>
        <source>Which do you see most often?</source>
        <translation>Quelle image revient le plus&#xa0;?</translation>
    </message>
    <message>
        <source>Which finger goes where?</source>
        <translation>Quel doigt va où&#xa0;?</translation>
    </message>
    <message>
        <source>Which one does not belong?</source>
        <translation>Où est l&apos;intrus&#xa0;?</translation>
    </message>
    <message>
        <source>Which one is there twice?</source>
        <translation>Quelle image est en double&#xa0;?</translation>
    </message>
    <message>
        <source>Which piece fills the hole?</source>
        <translation>Quelle pièce bouche le trou&#xa0;?</translation>
    </message>
</context>
<context>
    <name>command help</name>
    <message>
        <source>add a list from a text, Word, PDF, spreadsheet or flashcard file</source>
        <translation>ajouter une liste depuis un fichier texte, Word, PDF, un tableur ou des cartes mémoire</translation>
    </message>
    <message>
        <source>by default, the country&apos;s own</source>
        <translation>par défaut, celui du pays</translation>
    </message>
    <message>
        <source>commands</source>
        <translation>commandes</translation>
    </message>
    <message>
        <source>for --game: Ana,Ben,bot:hard</source>
        <translation>pour --game&#xa0;: Ana,Ben,bot:hard</translation>
    </message>
    <message>
        <source>for --game: the same deal each time</source>
        <translation>pour --game&#xa0;: la même donne à chaque fois</translation>
    </message>
    <message>
        <source>for each line of stdin: ok, unknown or unplayable</source>
        <translation>pour chaque ligne de stdin&#xa0;: ok, unknown ou unplayable</translation>
    </message>
    <message>
        <source>for each line of stdin: the words that may have been meant</source>
        <translation>pour chaque ligne de stdin&#xa0;: les corrections possibles</translation>
    </message>
    <message>
        <source>for each word of stdin: the misses that the hard guesser needs</source>
        <translation>pour chaque mot de stdin&#xa0;: les erreurs que fait l&apos;ordi difficile pour le trouver</translation>
    </message>
    <message>
        <source>for the long rack, with spaces, hyphens and apostrophes</source>
        <translation>pour le grand support, avec espaces, traits d&apos;union et apostrophes</translation>
    </message>
    <message>
        <source>from 1; 0 takes every column</source>
        <translation>à partir de 1&#xa0;; 0 prend toutes les colonnes</translation>
    </message>
    <message>
        <source>go straight to a new game: {known}</source>
        <translation>lancer directement une partie&#xa0;: {known}</translation>
    </message>
    <message>
        <source>holds all user data</source>
        <translation>contient toutes les données des joueurs</translation>
    </message>
    <message>
        <source>keep a list for each week</source>
        <translation>garder une liste par semaine</translation>
    </message>
    <message>
        <source>let computer players play, and print the tally as JSON</source>
        <translation>faire jouer des ordinateurs et afficher le bilan en JSON</translation>
    </message>
    <message>
        <source>list, check, solve or import Hangman words</source>
        <translation>lister, vérifier, résoudre ou importer des mots du pendu</translation>
    </message>
    <message>
        <source>load every resource and draw each game off screen</source>
        <translation>charger toutes les ressources et dessiner chaque jeu hors écran</translation>
    </message>
    <message>
        <source>print the built-in words</source>
        <translation>afficher les mots fournis</translation>
    </message>
    <message>
        <source>print the words, and keep nothing</source>
        <translation>afficher les mots sans rien enregistrer</translation>
    </message>
    <message>
        <source>the language for this run: {known}</source>
        <translation>la langue pour cette fois&#xa0;: {known}</translation>
    </message>
    <message>
        <source>write a new Brain Race deck, with its answers, as a PDF</source>
        <translation>créer en PDF de nouvelles cartes de la Course aux méninges, avec les solutions</translation>
    </message>
    <message>
        <source>write what the app would say as a WAV file</source>
        <translation>écrire dans un fichier WAV ce que dirait l&apos;application</translation>
    </message>
</context>
<context>
    <name>command line</name>
    <message>
        <source>--games needs a number from 1 to {most}.</source>
        <translation>--games attend un nombre de 1 à {most}.</translation>
    </message>
    <message>
        <source>--players and --seed need --game.</source>
        <translation>--players et --seed nécessitent --game.</translation>
    </message>
    <message>
        <source>Each name in --players needs 1 to {most} characters.</source>
        <translation>Chaque nom de --players doit avoir de 1 à {most} caractères.</translation>
    </message>
    <message>
        <source>Pixie Parlour cannot start ({cause}). Installing it again may help.</source>
        <translation>Pixie Parlour ne peut pas démarrer ({cause}). Le réinstaller peut aider.</translation>
    </message>
    <message>
        <source>Pixie Parlour is open already.</source>
        <translation>Pixie Parlour est déjà ouvert.</translation>
    </message>
    <message>
        <source>That is too long to say. The limit is {most} characters.</source>
        <translation>C&apos;est trop long à dire. La limite est de {most} caractères.</translation>
    </message>
    <message>
        <source>The app has no clip of that, and no other voice was found. Install espeak-ng.</source>
        <translation>L&apos;application n&apos;a pas cet enregistrement et aucune autre voix n&apos;a été trouvée. Installe espeak-ng.</translation>
    </message>
    <message>
        <source>The command was not understood ({details}). Try --help.</source>
        <translation>Commande non comprise ({details}). Essaie --help.</translation>
    </message>
    <message>
        <source>There is no display to open the window on.</source>
        <translation>Il n&apos;y a pas d&apos;écran où ouvrir la fenêtre.</translation>
    </message>
    <message>
        <source>There is no game “{given}”. Choose from: {known}.</source>
        <translation>Il n&apos;y a pas de jeu «&#xa0;{given}&#xa0;». Choisis parmi&#xa0;: {known}.</translation>
    </message>
    <message>
        <source>There is no language “{given}”. Choose from: {known}.</source>
        <translation>Il n&apos;y a pas de langue «&#xa0;{given}&#xa0;». Choisis parmi&#xa0;: {known}.</translation>
    </message>
    <message>
        <source>There is nothing to say: give some words.</source>
        <translation>Il n&apos;y a rien à dire&#xa0;: donne quelques mots.</translation>
    </message>
    <message>
        <source>simulate takes computer players only, such as bot:easy.</source>
        <translation>simulate n&apos;accepte que des joueurs ordinateurs, comme bot:easy.</translation>
    </message>
    <message>
        <source>{path} is a file, and --data-dir needs a folder.</source>
        <translation>{path} est un fichier, et --data-dir attend un dossier.</translation>
    </message>
</context>
<context>
    <name>daily</name>
    <message numerus="yes">
        <source>%n bronze medal(s)</source>
        <translation>
            <numerusform>%n médaille de bronze</numerusform>
            <numerusform>%n médailles de bronze</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n card(s) solved</source>
        <translation>
            <numerusform>%n carte réussie</numerusform>
            <numerusform>%n cartes réussies</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n gold medal(s)</source>
        <translation>
            <numerusform>%n médaille d&apos;or</numerusform>
            <numerusform>%n médailles d&apos;or</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n silver medal(s)</source>
        <translation>
            <numerusform>%n médaille d&apos;argent</numerusform>
            <numerusform>%n médailles d&apos;argent</numerusform>
        </translation>
    </message>
    <message>
        <source>A bronze medal!</source>
        <translation>Une médaille de bronze&#xa0;!</translation>
    </message>
    <message>
        <source>A gold medal!</source>
        <translation>Une médaille d&apos;or&#xa0;!</translation>
    </message>
    <message>
        <source>A silver medal!</source>
        <translation>Une médaille d&apos;argent&#xa0;!</translation>
    </message>
    <message>
        <source>Every puzzle that you solve adds colour to your brain.</source>
        <translation>Chaque énigme réussie colorie ton cerveau.</translation>
    </message>
    <message>
        <source>Press the green button to play.</source>
        <translation>Appuie sur le bouton vert pour jouer.</translation>
    </message>
    <message>
        <source>Race a ghost</source>
        <translation>Fais la course avec un fantôme</translation>
    </message>
    <message numerus="yes">
        <source>The ghost has %n point(s).</source>
        <translation>
            <numerusform>Le fantôme a %n point.</numerusform>
            <numerusform>Le fantôme a %n points.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The ghost of {name} has %n point(s).</source>
        <translation>
            <numerusform>{name}&#xa0;: son fantôme a %n point.</numerusform>
            <numerusform>{name}&#xa0;: son fantôme a %n points.</numerusform>
        </translation>
    </message>
    <message>
        <source>The ghost was ahead this time.</source>
        <translation>Cette fois, le fantôme était devant.</translation>
    </message>
    <message>
        <source>Today&apos;s puzzles</source>
        <translation>Énigmes du jour</translation>
    </message>
    <message>
        <source>You beat the ghost!</source>
        <translation>Tu as battu le fantôme&#xa0;!</translation>
    </message>
    <message>
        <source>You have done today&apos;s puzzles. There is a new medal tomorrow.</source>
        <translation>C&apos;est fait pour aujourd&apos;hui&#xa0;! Une autre médaille t&apos;attend demain.</translation>
    </message>
    <message>
        <source>level {level}</source>
        <translation>niveau {level}</translation>
    </message>
    <message>
        <source>{number} of {total}</source>
        <translation>{number} sur {total}</translation>
    </message>
</context>
<context>
    <name>endings</name>
    <message>
        <source>A hat did not fit, and you kept trying.</source>
        <translation>Un chapeau n&apos;allait pas, mais tu as continué.</translation>
    </message>
    <message>
        <source>Every pixie is home before the moon!</source>
        <translation>Tous les lutins sont rentrés avant la lune&#xa0;!</translation>
    </message>
    <message>
        <source>Nobody could guess your word: {word}</source>
        <translation>Personne n&apos;a trouvé ton mot&#xa0;: {word}</translation>
    </message>
    <message>
        <source>The moon is up, and the pixies say thank you!</source>
        <translation>La lune est levée, et les lutins disent merci&#xa0;!</translation>
    </message>
    <message>
        <source>You did well in this game: {game}</source>
        <translation>Tu as bien joué à ce jeu&#xa0;: {game}</translation>
    </message>
    <message>
        <source>You earned a star in every game that you played.</source>
        <translation>Tu as gagné une étoile à chacune de tes parties.</translation>
    </message>
    <message numerus="yes">
        <source>You found %n right hat(s) in a row.</source>
        <translation>
            <numerusform>Tu as trouvé %n chapeau.</numerusform>
            <numerusform>Tu as trouvé %n chapeaux de suite.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You found %n right letter(s).</source>
        <translation>
            <numerusform>Tu as trouvé %n lettre.</numerusform>
            <numerusform>Tu as trouvé %n lettres.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You got %n card(s) right.</source>
        <translation>
            <numerusform>Tu as réussi %n carte.</numerusform>
            <numerusform>Tu as réussi %n cartes.</numerusform>
        </translation>
    </message>
    <message>
        <source>You got every word right the first time.</source>
        <translation>Tu as réussi tous les mots du premier coup.</translation>
    </message>
    <message>
        <source>You joined in.</source>
        <translation>Tu as participé.</translation>
    </message>
    <message>
        <source>You knew a card just by feeling it.</source>
        <translation>Tu as reconnu une carte rien qu&apos;au toucher.</translation>
    </message>
    <message>
        <source>You never gave a pixie the wrong hat.</source>
        <translation>Tu n&apos;as jamais donné le mauvais chapeau.</translation>
    </message>
    <message>
        <source>You played to the very end.</source>
        <translation>Tu as joué jusqu&apos;au bout.</translation>
    </message>
    <message>
        <source>You solved this puzzle: {puzzle}</source>
        <translation>Tu as résolu cette énigme&#xa0;: {puzzle}</translation>
    </message>
    <message>
        <source>You swapped two hats, and you were right.</source>
        <translation>Tu as échangé deux chapeaux, et tu avais raison.</translation>
    </message>
    <message>
        <source>You tried again, and got this word: {word}</source>
        <translation>Tu as réessayé, et tu as réussi&#xa0;: {word}</translation>
    </message>
    <message>
        <source>You were brave, and had a go.</source>
        <translation>Tu as eu le courage d&apos;essayer.</translation>
    </message>
    <message>
        <source>You worked out this word: {word}</source>
        <translation>Tu as trouvé ce mot&#xa0;: {word}</translation>
    </message>
    <message>
        <source>Yours was the quickest right answer.</source>
        <translation>C&apos;est toi qui as trouvé le plus vite.</translation>
    </message>
    <message>
        <source>{pixie} has the right hat, thanks to you.</source>
        <translation>{pixie} a son chapeau grâce à toi.</translation>
    </message>
</context>
<context>
    <name>files</name>
    <message>
        <source>All files</source>
        <translation>Tous les fichiers</translation>
    </message>
</context>
<context>
    <name>games</name>
    <message>
        <source>A Right Muddle!</source>
        <translation>Quel méli-mélo&#xa0;!</translation>
    </message>
    <message>
        <source>Brain Race</source>
        <translation>Course aux méninges</translation>
    </message>
    <message>
        <source>Daily puzzles</source>
        <translation>Énigmes du jour</translation>
    </message>
    <message>
        <source>Hangman</source>
        <translation>Le pendu</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Entraînement</translation>
    </message>
    <message>
        <source>Spellings</source>
        <translation>Orthographe</translation>
    </message>
    <message>
        <source>Three table games for the whole family</source>
        <translation>Trois jeux de société pour toute la famille</translation>
    </message>
</context>
<context>
    <name>gate</name>
    <message>
        <source>Press these numbers, and then the tick:</source>
        <translation>Appuie sur ces chiffres, puis sur la coche&#xa0;:</translation>
    </message>
    <message>
        <source>eight</source>
        <translation>huit</translation>
    </message>
    <message>
        <source>five</source>
        <translation>cinq</translation>
    </message>
    <message>
        <source>four</source>
        <translation>quatre</translation>
    </message>
    <message>
        <source>nine</source>
        <translation>neuf</translation>
    </message>
    <message>
        <source>one</source>
        <translation>un</translation>
    </message>
    <message>
        <source>seven</source>
        <translation>sept</translation>
    </message>
    <message>
        <source>six</source>
        <translation>six</translation>
    </message>
    <message>
        <source>three</source>
        <translation>trois</translation>
    </message>
    <message>
        <source>two</source>
        <translation>deux</translation>
    </message>
</context>
<context>
    <name>guide</name>
    <message>
        <source>First time? A hand can show you what to do.</source>
        <translation>Première fois&#xa0;? Une main peut te guider.</translation>
    </message>
    <message>
        <source>Show me a turn</source>
        <translation>Montre-moi</translation>
    </message>
    <message>
        <source>Stop showing me</source>
        <translation>Arrêter l&apos;aide</translation>
    </message>
    <message>
        <source>We know how</source>
        <translation>On sait jouer</translation>
    </message>
</context>
<context>
    <name>hangman</name>
    <message numerus="yes">
        <source>%n peg(s)</source>
        <comment>a small pin that counts one round won; a point</comment>
        <translation>
            <numerusform>%n pion</numerusform>
            <numerusform>%n pions</numerusform>
        </translation>
    </message>
    <message>
        <source>A picture</source>
        <translation>Une image</translation>
    </message>
    <message>
        <source>A picture of the word</source>
        <translation>Une image du mot</translation>
    </message>
    <message numerus="yes">
        <source>A word needs at least %n letter(s).</source>
        <translation>
            <numerusform>Il faut au moins %n lettre.</numerusform>
            <numerusform>Il faut au moins %n lettres.</numerusform>
        </translation>
    </message>
    <message>
        <source>All sorts</source>
        <translation>Un peu de tout</translation>
    </message>
    <message>
        <source>Always the computer</source>
        <translation>Toujours l&apos;ordi</translation>
    </message>
    <message>
        <source>Ask “Is that right?”</source>
        <translation>Vérifier l&apos;orthographe</translation>
    </message>
    <message>
        <source>Call a letter instead</source>
        <translation>Proposer une lettre</translation>
    </message>
    <message>
        <source>Call one letter at a time.</source>
        <translation>Une seule lettre à la fois.</translation>
    </message>
    <message>
        <source>Capital letters</source>
        <translation>Majuscules</translation>
    </message>
    <message>
        <source>Cover the letters</source>
        <comment>with dots, as for a password</comment>
        <translation>Lettres masquées</translation>
    </message>
    <message>
        <source>Did {name} spell the word right?</source>
        <translation>Le mot est-il bien écrit, {name}&#xa0;?</translation>
    </message>
    <message>
        <source>Each team needs at least one player.</source>
        <translation>Il faut au moins un joueur par équipe.</translation>
    </message>
    <message>
        <source>Everyone alone</source>
        <comment>each player for themselves, with no teams</comment>
        <translation>Chacun pour soi</translation>
    </message>
    <message>
        <source>Everyone but {name}, look away!</source>
        <translation>Fermez les yeux, sauf {name}&#xa0;!</translation>
    </message>
    <message>
        <source>Everyone in turn</source>
        <translation>Chacun son tour</translation>
    </message>
    <message>
        <source>First press the green button, when nobody is looking.</source>
        <translation>Appuie d&apos;abord sur le bouton vert, quand personne ne regarde.</translation>
    </message>
    <message>
        <source>First words</source>
        <translation>Premiers mots</translation>
    </message>
    <message>
        <source>From the list</source>
        <translation>Dans la liste</translation>
    </message>
    <message>
        <source>From the other side, it reads the right way round.</source>
        <translation>De l&apos;autre côté, le mot se lit à l&apos;endroit.</translation>
    </message>
    <message>
        <source>Hear the word</source>
        <translation>Écouter le mot</translation>
    </message>
    <message>
        <source>Hide first?</source>
        <translation>Je commence&#xa0;?</translation>
    </message>
    <message>
        <source>Hides first</source>
        <translation>Je commence</translation>
    </message>
    <message>
        <source>How hard the computer&apos;s words are</source>
        <translation>Difficulté des mots</translation>
    </message>
    <message>
        <source>I know the word!</source>
        <translation>Je connais le mot&#xa0;!</translation>
    </message>
    <message>
        <source>Is that right?</source>
        <translation>C&apos;est bien écrit&#xa0;?</translation>
    </message>
    <message>
        <source>It is written “{word}”, but an accent alone is no misspelling.</source>
        <translation>Ça s&apos;écrit «&#xa0;{word}&#xa0;», mais ici les accents ne comptent pas.</translation>
    </message>
    <message>
        <source>Keep it as it is</source>
        <translation>Je le garde tel quel</translation>
    </message>
    <message>
        <source>Language of the words</source>
        <translation>Langue des mots</translation>
    </message>
    <message>
        <source>Length of the words</source>
        <translation>Longueur des mots</translation>
    </message>
    <message>
        <source>Let me change it</source>
        <translation>Je le corrige</translation>
    </message>
    <message>
        <source>Letters or pictures</source>
        <comment>how one player chooses and guesses words</comment>
        <translation>Lettres ou images</translation>
    </message>
    <message>
        <source>Longer words</source>
        <translation>Mots plus longs</translation>
    </message>
    <message>
        <source>Misspelled! {name} wins the round.</source>
        <translation>Une faute&#xa0;! {name} gagne la manche.</translation>
    </message>
    <message>
        <source>Misspelled: a peg for {name}</source>
        <translation>Mal écrit&#xa0;: un pion pour {name}</translation>
    </message>
    <message>
        <source>Mistakes until you lose</source>
        <translation>Nombre d&apos;erreurs</translation>
    </message>
    <message>
        <source>Mistakes: {step} of {steps}</source>
        <translation>Erreurs&#xa0;: {step} sur {steps}</translation>
    </message>
    <message>
        <source>Nearly! The dictionary has it with other accents.</source>
        <translation>Presque&#xa0;! Le dictionnaire l&apos;écrit avec d&apos;autres accents.</translation>
    </message>
    <message>
        <source>Next round</source>
        <translation>Manche suivante</translation>
    </message>
    <message>
        <source>No hint</source>
        <translation>Pas d&apos;indice</translation>
    </message>
    <message>
        <source>No peeking, {name}!</source>
        <translation>On ne regarde pas, {name}&#xa0;!</translation>
    </message>
    <message>
        <source>No, it is not {word}.</source>
        <translation>Non, ce n&apos;est pas {word}.</translation>
    </message>
    <message>
        <source>Nobody is looking</source>
        <translation>Personne ne regarde</translation>
    </message>
    <message>
        <source>Pegs to win</source>
        <translation>Pions pour gagner</translation>
    </message>
    <message>
        <source>Pick a picture</source>
        <translation>Choisis une image</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Dessin</translation>
    </message>
    <message>
        <source>Picture {number}</source>
        <translation>Image {number}</translation>
    </message>
    <message>
        <source>Play it in this language: {language}</source>
        <translation>Le jouer dans cette langue&#xa0;: {language}</translation>
    </message>
    <message>
        <source>Plays with letters</source>
        <translation>Joue avec les lettres</translation>
    </message>
    <message>
        <source>Plays with pictures</source>
        <translation>Joue avec les images</translation>
    </message>
    <message>
        <source>Ready!</source>
        <translation>C&apos;est prêt&#xa0;!</translation>
    </message>
    <message>
        <source>Remember this word</source>
        <translation>Retenir ce mot</translation>
    </message>
    <message>
        <source>Show the letters</source>
        <translation>Lettres visibles</translation>
    </message>
    <message>
        <source>Show the suggestions</source>
        <translation>Voir les suggestions</translation>
    </message>
    <message>
        <source>Small letters</source>
        <translation>Minuscules</translation>
    </message>
    <message>
        <source>Spell the whole word. A wrong word counts as one mistake.</source>
        <translation>Écris tout le mot. Un mot faux compte pour une erreur.</translation>
    </message>
    <message>
        <source>Spelled right: a peg for {name}</source>
        <translation>Bien écrit&#xa0;: un pion pour {name}</translation>
    </message>
    <message>
        <source>Stick figure</source>
        <translation>Bonhomme</translation>
    </message>
    <message>
        <source>Suggestion {number}</source>
        <translation>Suggestion {number}</translation>
    </message>
    <message>
        <source>Swing</source>
        <translation>Balançoire</translation>
    </message>
    <message>
        <source>Team</source>
        <translation>Équipe</translation>
    </message>
    <message>
        <source>Teams, or everyone alone</source>
        <translation>Qui contre qui</translation>
    </message>
    <message>
        <source>That is a rare word or a name. Did you mean one of these?</source>
        <translation>C&apos;est un mot rare ou un nom. Tu pensais à un de ces mots&#xa0;?</translation>
    </message>
    <message>
        <source>That is a rare word or a name. Perhaps you meant: {words}</source>
        <translation>C&apos;est un mot rare ou un nom. Tu pensais peut-être à&#xa0;: {words}</translation>
    </message>
    <message>
        <source>That was the last peg!</source>
        <translation>C&apos;était le dernier pion&#xa0;!</translation>
    </message>
    <message>
        <source>That&apos;s it!</source>
        <translation>C&apos;est ça&#xa0;!</translation>
    </message>
    <message>
        <source>The Flags</source>
        <comment>a team, whose sign is a flag</comment>
        <translation>Équipe Drapeau</translation>
    </message>
    <message>
        <source>The Stars</source>
        <comment>a team, whose sign is a star</comment>
        <translation>Équipe Étoile</translation>
    </message>
    <message>
        <source>The computer&apos;s hint</source>
        <translation>L&apos;indice de l&apos;ordi</translation>
    </message>
    <message>
        <source>The computer&apos;s words</source>
        <translation>Les mots de l&apos;ordi</translation>
    </message>
    <message>
        <source>The dictionary does not know it. Is it one of these?</source>
        <translation>Le dictionnaire ne le connaît pas. C&apos;est un de ces mots&#xa0;?</translation>
    </message>
    <message>
        <source>The dictionary does not know it. Perhaps you meant: {words}</source>
        <translation>Le dictionnaire ne le connaît pas. Tu pensais peut-être à&#xa0;: {words}</translation>
    </message>
    <message>
        <source>The dictionary does not know this word.</source>
        <translation>Le dictionnaire ne connaît pas ce mot.</translation>
    </message>
    <message>
        <source>The dictionary knows this word.</source>
        <translation>Le dictionnaire connaît ce mot.</translation>
    </message>
    <message numerus="yes">
        <source>The rack holds %n letter(s) at most.</source>
        <translation>
            <numerusform>Pas plus de %n lettre sur le support.</numerusform>
            <numerusform>Pas plus de %n lettres sur le support.</numerusform>
        </translation>
    </message>
    <message>
        <source>The theme, or a hint from the word list</source>
        <translation>Thème ou indice de la liste</translation>
    </message>
    <message numerus="yes">
        <source>The word has %n letter(s).</source>
        <translation>
            <numerusform>Le mot a %n lettre.</numerusform>
            <numerusform>Le mot a %n lettres.</numerusform>
        </translation>
    </message>
    <message>
        <source>The word was to be in this language: {language}. It is a good word in another: {other}.</source>
        <translation>Le mot devait être dans cette langue&#xa0;: {language}. Il est correct dans une autre&#xa0;: {other}.</translation>
    </message>
    <message>
        <source>The word&apos;s language: {language}</source>
        <translation>Langue du mot&#xa0;: {language}</translation>
    </message>
    <message>
        <source>Theme: {theme}</source>
        <translation>Thème&#xa0;: {theme}</translation>
    </message>
    <message>
        <source>This computer has no spelling checker, so only the built-in vocabulary is used.</source>
        <translation>Cet ordinateur n&apos;a pas de correcteur&#xa0;: seul le vocabulaire intégré est utilisé.</translation>
    </message>
    <message>
        <source>This is one of your family&apos;s own words.</source>
        <translation>C&apos;est un des mots de ta famille.</translation>
    </message>
    <message>
        <source>This word is in one of your lists.</source>
        <translation>Ce mot est dans une de tes listes.</translation>
    </message>
    <message>
        <source>Tile {number}</source>
        <translation>Jeton {number}</translation>
    </message>
    <message>
        <source>Tiles</source>
        <translation>Lettres</translation>
    </message>
    <message>
        <source>To suit the computer player</source>
        <comment>an easy computer player hides easy words</comment>
        <translation>Selon l&apos;ordi choisi</translation>
    </message>
    <message>
        <source>Tricky words</source>
        <translation>Mots difficiles</translation>
    </message>
    <message>
        <source>Two teams</source>
        <translation>Deux équipes</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Effacer</translation>
    </message>
    <message>
        <source>Up to 24, with spaces</source>
        <translation>Jusqu&apos;à 24, avec espaces</translation>
    </message>
    <message>
        <source>Up to 8 letters</source>
        <translation>Jusqu&apos;à 8 lettres</translation>
    </message>
    <message>
        <source>While spelling the secret</source>
        <translation>Saisie du mot secret</translation>
    </message>
    <message>
        <source>Who hides the words</source>
        <translation>Qui cache les mots</translation>
    </message>
    <message>
        <source>Word {number}</source>
        <translation>Mot {number}</translation>
    </message>
    <message>
        <source>hid the word</source>
        <comment>under a player&apos;s name</comment>
        <translation>a caché le mot</translation>
    </message>
    <message>
        <source>is guessing</source>
        <comment>under a player&apos;s name</comment>
        <translation>devine</translation>
    </message>
    <message>
        <source>{letter} has been called already. That costs nothing.</source>
        <translation>Lettre {letter} déjà proposée. Ce n&apos;est pas une erreur.</translation>
    </message>
    <message>
        <source>{letter} is in the word</source>
        <translation>{letter} est dans le mot</translation>
    </message>
    <message>
        <source>{letter} is not in the word</source>
        <translation>{letter} n&apos;est pas dans le mot</translation>
    </message>
    <message>
        <source>{name} and team, look away!</source>
        <translation>{name} et son équipe, fermez les yeux&#xa0;!</translation>
    </message>
    <message>
        <source>{name} got the word!</source>
        <translation>{name} a trouvé le mot&#xa0;!</translation>
    </message>
    <message numerus="yes">
        <source>{name} has %n peg(s)</source>
        <translation>
            <numerusform>{name} a %n pion</numerusform>
            <numerusform>{name} a %n pions</numerusform>
        </translation>
    </message>
    <message>
        <source>{name} is guessing…</source>
        <translation>{name} cherche…</translation>
    </message>
    <message>
        <source>{name} is thinking of a word…</source>
        <translation>{name} pense à un mot…</translation>
    </message>
    <message>
        <source>{name} wins the round!</source>
        <translation>{name} gagne la manche&#xa0;!</translation>
    </message>
    <message>
        <source>{name}, look away!</source>
        <translation>{name}, ferme les yeux&#xa0;!</translation>
    </message>
    <message>
        <source>{name}, pick a letter!</source>
        <translation>{name}, choisis une lettre&#xa0;!</translation>
    </message>
    <message>
        <source>{name}, pick a secret picture!</source>
        <translation>{name}, choisis une image secrète&#xa0;!</translation>
    </message>
    <message>
        <source>{name}, spell your secret word</source>
        <translation>{name}, écris ton mot secret</translation>
    </message>
    <message>
        <source>{name}, what is the word?</source>
        <translation>{name}, quel est le mot&#xa0;?</translation>
    </message>
    <message>
        <source>{word} has been tried already. That costs nothing.</source>
        <translation>Mot déjà essayé&#xa0;: {word}. Ce n&apos;est pas une erreur de plus.</translation>
    </message>
</context>
<context>
    <name>hangman guide</name>
    <message>
        <source>Get the word with few mistakes, and win a peg!</source>
        <translation>Trouve le mot en faisant peu d&apos;erreurs, et gagne un pion&#xa0;!</translation>
    </message>
    <message>
        <source>Know the whole word? Tap here.</source>
        <translation>Tu as trouvé le mot&#xa0;? Appuie ici.</translation>
    </message>
    <message>
        <source>Or pick a picture, and it is spelled for you.</source>
        <translation>Ou choisis une image&#xa0;: le mot s&apos;écrit tout seul.</translation>
    </message>
    <message>
        <source>Tap here for the next round.</source>
        <translation>Appuie ici pour la manche suivante.</translation>
    </message>
    <message>
        <source>Tap here when the others are looking away.</source>
        <translation>Appuie ici quand personne ne regarde.</translation>
    </message>
    <message>
        <source>Tap here, and pick a secret picture.</source>
        <translation>Appuie ici et choisis une image secrète.</translation>
    </message>
    <message>
        <source>Tap or type a letter that may be in the word.</source>
        <translation>Choisis une lettre qui est peut-être dans le mot.</translation>
    </message>
    <message>
        <source>Tap or type the letters of a secret word.</source>
        <translation>Écris un mot secret, lettre par lettre.</translation>
    </message>
    <message>
        <source>Then tap here to hide the word.</source>
        <translation>Puis appuie ici pour cacher le mot.</translation>
    </message>
    <message>
        <source>What is in the picture? Tap a letter that may be in its name.</source>
        <translation>Que vois-tu sur l&apos;image&#xa0;? Choisis une lettre qui est peut-être dans son nom.</translation>
    </message>
</context>
<context>
    <name>hangman rules</name>
    <message>
        <source>A round won is a peg, and then you swap sides. If the word was misspelled, the guesser gets the peg. The first to fill every hole wins.</source>
        <translation>Une manche gagnée donne un pion, puis on échange les rôles. Si le mot est mal écrit, le pion va au camp qui devinait. Pour gagner, remplis ta rangée de pions avant les autres.</translation>
    </message>
    <message>
        <source>A wrong letter is a mistake</source>
        <translation>Mauvaise lettre&#xa0;? Une erreur&#xa0;!</translation>
    </message>
    <message>
        <source>Call a letter</source>
        <translation>Propose une lettre</translation>
    </message>
    <message>
        <source>Each mistake adds a part to the picture. When the picture is complete, whoever hid the word wins the round.</source>
        <translation>Chaque erreur ajoute un morceau au dessin. Quand il est complet, la personne qui a caché le mot gagne la manche.</translation>
    </message>
    <message>
        <source>Get the word, all at once or letter by letter, and you win the round. A wrong word counts as one mistake.</source>
        <translation>Trouve le mot, d&apos;un coup ou lettre par lettre, et tu gagnes la manche. Un mot faux compte pour une erreur.</translation>
    </message>
    <message>
        <source>Hide a word</source>
        <translation>Cache un mot</translation>
    </message>
    <message>
        <source>If it is in the word, every tile with that letter turns round. Calling a letter again costs nothing.</source>
        <translation>Si elle est dans le mot, tous les jetons avec cette lettre se retournent. Redire une lettre ne compte pas comme une erreur.</translation>
    </message>
    <message>
        <source>Know the word? Say it!</source>
        <translation>Tu as trouvé&#xa0;? Dis le mot&#xa0;!</translation>
    </message>
    <message>
        <source>One side spells a word of {fewest} to {most} letters while the other looks away. The tiles go up back to front, so that they read the right way from the other side.</source>
        <translation>Un camp écrit un mot de {fewest} à {most} lettres pendant que l&apos;autre ferme les yeux. Les jetons se placent de droite à gauche, pour se lire à l&apos;endroit de l&apos;autre côté.</translation>
    </message>
    <message>
        <source>PIXIE</source>
        <comment>any child&apos;s word of five tiles, whose second and fourth are the same</comment>
        <translation>ROBOT</translation>
    </message>
    <message>
        <source>Win the pegs</source>
        <translation>Gagne les pions</translation>
    </message>
</context>
<context>
    <name>hat guide</name>
    <message>
        <source>Each right hat wins its pixie. Whoever has most pixies wins!</source>
        <translation>Un bon chapeau, un lutin gagné&#xa0;! Gagne plus de lutins que les autres&#xa0;!</translation>
    </message>
    <message>
        <source>Find the pixie with that pattern, and put the hat on it.</source>
        <translation>Trouve le lutin qui a ce motif et mets-lui le chapeau.</translation>
    </message>
    <message>
        <source>Get every pixie home before the moon is up!</source>
        <translation>Ramène tous les lutins avant le lever de la lune&#xa0;!</translation>
    </message>
    <message>
        <source>Is it like this pixie&apos;s pattern?</source>
        <translation>Ce lutin a-t-il le même motif&#xa0;?</translation>
    </message>
    <message>
        <source>Not the same? Put the hats back.</source>
        <translation>Pas pareil&#xa0;? Remets les chapeaux.</translation>
    </message>
    <message>
        <source>Not the same? Try one more pixie.</source>
        <translation>Pas pareil&#xa0;? Essaie un autre lutin.</translation>
    </message>
    <message>
        <source>Rub here to feel inside the hat.</source>
        <translation>Frotte ici pour tâter le chapeau.</translation>
    </message>
    <message>
        <source>Tap here when the others are looking away.</source>
        <translation>Appuie ici quand personne ne regarde.</translation>
    </message>
    <message>
        <source>The hats are muddled up! Tap one to lift it.</source>
        <translation>Les chapeaux sont mélangés&#xa0;! Soulèves-en un.</translation>
    </message>
    <message>
        <source>The same? Put the hat on the pixie.</source>
        <translation>Pareil&#xa0;? Mets le chapeau au lutin.</translation>
    </message>
    <message>
        <source>You still feel the first hat here.</source>
        <translation>Ici, tu tâtes toujours le premier chapeau.</translation>
    </message>
</context>
<context>
    <name>hat rules</name>
    <message>
        <source>Does it fit?</source>
        <translation>C&apos;est le bon&#xa0;?</translation>
    </message>
    <message>
        <source>Help each other, or play on your own. When a turn brings no pixie home, the moon rises a little. Get every pixie home before it is up!</source>
        <translation>On peut s&apos;entraider, ou jouer en solo. Quand aucun lutin ne rentre pendant un tour, la lune monte un peu. Ramène tous les lutins avant qu&apos;elle soit en haut&#xa0;!</translation>
    </message>
    <message>
        <source>If it feels like the pixie&apos;s head, put it on. If you are right, you keep the hat and the pixie. If you are wrong, the hat goes back.</source>
        <translation>S&apos;il a le même motif que le lutin, mets-le sur sa tête. Si tu as raison, tu gardes le chapeau et le lutin. Sinon, le chapeau retourne à sa place.</translation>
    </message>
    <message>
        <source>If not, try one more pixie</source>
        <translation>Sinon, essaie un autre lutin</translation>
    </message>
    <message>
        <source>Lift a hat and feel it</source>
        <translation>Soulève un chapeau et tâte-le</translation>
    </message>
    <message>
        <source>On your turn, lift any hat. Rub the dark mat to feel what is inside. The others must not peek!</source>
        <translation>À ton tour, soulève un chapeau. Frotte le tapis sombre pour tâter l&apos;intérieur. Les autres ne doivent pas regarder&#xa0;!</translation>
    </message>
    <message>
        <source>Playing together</source>
        <translation>Jouer ensemble</translation>
    </message>
    <message>
        <source>Put a second hat on the grass. If your hat fits that pixie, you keep them both, and the hat on the grass goes to the first pixie. If not, both hats go back.</source>
        <translation>Pose un deuxième chapeau sur l&apos;herbe. Si le tien va à ce lutin, tu le gardes avec le lutin, et le chapeau sur l&apos;herbe va au premier lutin. Sinon, on remet les deux chapeaux.</translation>
    </message>
    <message>
        <source>The easy version</source>
        <translation>La version facile</translation>
    </message>
    <message>
        <source>The most pixies wins</source>
        <translation>Gagne le plus de lutins</translation>
    </message>
    <message>
        <source>The pixies have put on the wrong hats. Each pixie&apos;s head has its own pattern, and just one hat has the same pattern inside.</source>
        <translation>Les lutins se sont trompés de chapeau. Chacun a son motif sur la tête, et un seul chapeau a le même motif à l&apos;intérieur.</translation>
    </message>
    <message>
        <source>The pixies stand bare and the hats lie on the grass. Feel a hat, look at the pixies, and give it to one. If you are right, you keep them both.</source>
        <translation>Les lutins sont tête nue et les chapeaux sont sur l&apos;herbe. Tâte un chapeau, regarde les lutins et donne-le à l&apos;un d&apos;eux. Si tu as raison, tu gardes les deux.</translation>
    </message>
    <message>
        <source>Then it is the next player&apos;s turn. Remember what you have seen! The game ends when every pixie has the right hat.</source>
        <translation>Puis c&apos;est au suivant. Retiens bien ce que tu as vu&#xa0;! La partie finit quand chaque lutin a le bon chapeau.</translation>
    </message>
    <message>
        <source>What a muddle!</source>
        <translation>Quelle pagaille&#xa0;!</translation>
    </message>
</context>
<context>
    <name>hats</name>
    <message numerus="yes">
        <source>%n pixie(s)</source>
        <translation>
            <numerusform>%n lutin</numerusform>
            <numerusform>%n lutins</numerusform>
        </translation>
    </message>
    <message>
        <source>Big fingertip: easier</source>
        <translation>Gros doigt&#xa0;: facile</translation>
    </message>
    <message>
        <source>Choose another pixie, and its hat comes off.</source>
        <translation>Choisis un autre lutin&#xa0;: son chapeau s&apos;enlève.</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>Classique</translation>
    </message>
    <message>
        <source>Does it fit?</source>
        <translation>C&apos;est le bon&#xa0;?</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Facile</translation>
    </message>
    <message>
        <source>Every pixie has the right hat!</source>
        <translation>Chaque lutin a le bon chapeau&#xa0;!</translation>
    </message>
    <message>
        <source>Everyone but {name}, look away!</source>
        <translation>Fermez les yeux, sauf {name}&#xa0;!</translation>
    </message>
    <message>
        <source>Feel mat</source>
        <translation>Tapis à tâter</translation>
    </message>
    <message>
        <source>Find the pixie for the hat in your hand.</source>
        <translation>Trouve à quel lutin va ton chapeau.</translation>
    </message>
    <message>
        <source>Fingertip</source>
        <translation>Doigt</translation>
    </message>
    <message>
        <source>Go first?</source>
        <translation>Je commence&#xa0;?</translation>
    </message>
    <message>
        <source>Goes first</source>
        <translation>Je commence</translation>
    </message>
    <message>
        <source>Hat {number}</source>
        <translation>Chapeau {number}</translation>
    </message>
    <message>
        <source>If the hat fits, drag it onto this pixie.</source>
        <translation>Si c&apos;est le bon chapeau, glisse-le sur ce lutin.</translation>
    </message>
    <message>
        <source>It fits!</source>
        <translation>C&apos;est le bon&#xa0;!</translation>
    </message>
    <message>
        <source>It fits! {name} wins the pixie.</source>
        <translation>C&apos;est le bon&#xa0;! {name} gagne le lutin.</translation>
    </message>
    <message>
        <source>It fits! {pixie} can go home.</source>
        <translation>C&apos;est le bon&#xa0;! {pixie} peut rentrer.</translation>
    </message>
    <message>
        <source>Lift a hat first.</source>
        <translation>Soulève d&apos;abord un chapeau.</translation>
    </message>
    <message>
        <source>Lift a hat to feel inside it</source>
        <translation>Soulève un chapeau pour le tâter</translation>
    </message>
    <message>
        <source>Lift a second hat before you give up.</source>
        <translation>Soulève un autre chapeau avant de renoncer.</translation>
    </message>
    <message>
        <source>No, put them back</source>
        <translation>Non, on les remet</translation>
    </message>
    <message>
        <source>No, try another pixie</source>
        <translation>Non, un autre lutin</translation>
    </message>
    <message>
        <source>Nobody is looking</source>
        <translation>Personne ne regarde</translation>
    </message>
    <message>
        <source>Oh no, that is not the right hat.</source>
        <translation>Oh non, ce n&apos;est pas le bon chapeau.</translation>
    </message>
    <message>
        <source>Only two hats in one turn!</source>
        <translation>Deux chapeaux par tour, pas plus&#xa0;!</translation>
    </message>
    <message>
        <source>Oops, take it back</source>
        <translation>Oups, je le reprends</translation>
    </message>
    <message>
        <source>Others: no peeking!</source>
        <translation>On ne regarde pas&#xa0;!</translation>
    </message>
    <message>
        <source>Pixies</source>
        <translation>Lutins</translation>
    </message>
    <message>
        <source>Rub to feel inside the hat</source>
        <translation>Frotte pour tâter le chapeau</translation>
    </message>
    <message>
        <source>Secret feeling</source>
        <translation>Tâter en secret</translation>
    </message>
    <message>
        <source>Skip the story</source>
        <translation>Passer l&apos;histoire</translation>
    </message>
    <message>
        <source>That hat waits on the grass. Nobody feels it.</source>
        <translation>Ce chapeau attend sur l&apos;herbe. Personne ne le tâte.</translation>
    </message>
    <message>
        <source>The hat can only go on a bare pixie.</source>
        <translation>Choisis un lutin sans chapeau.</translation>
    </message>
    <message>
        <source>The hat on the grass</source>
        <translation>Le chapeau sur l&apos;herbe</translation>
    </message>
    <message>
        <source>The lifted hat</source>
        <translation>Le chapeau soulevé</translation>
    </message>
    <message numerus="yes">
        <source>The moon has %n step(s) to go</source>
        <translation>
            <numerusform>La lune doit encore monter %n fois</numerusform>
            <numerusform>La lune doit encore monter %n fois</numerusform>
        </translation>
    </message>
    <message>
        <source>The moon is up. Mama Pixie sorts out the last hats.</source>
        <translation>La lune est levée. Maman Lutin rend les derniers chapeaux.</translation>
    </message>
    <message>
        <source>The most pixies wins</source>
        <translation>Chacun pour soi</translation>
    </message>
    <message>
        <source>The others look away</source>
        <translation>Les autres ne regardent pas</translation>
    </message>
    <message>
        <source>The pattern of {pixie}</source>
        <translation>Motif&#xa0;: {pixie}</translation>
    </message>
    <message>
        <source>There is no hat to lift there.</source>
        <translation>Il n&apos;y a pas de chapeau ici.</translation>
    </message>
    <message>
        <source>This is the last pixie, so it must fit!</source>
        <translation>C&apos;est le dernier lutin, c&apos;est donc le bon&#xa0;!</translation>
    </message>
    <message>
        <source>Tiny fingertip: harder</source>
        <translation>Doigt fin&#xa0;: difficile</translation>
    </message>
    <message>
        <source>Together, before the moon is up</source>
        <translation>Ensemble, avant le lever de la lune</translation>
    </message>
    <message>
        <source>Usual fingertip</source>
        <translation>Doigt normal</translation>
    </message>
    <message>
        <source>Version</source>
        <translation>Version</translation>
    </message>
    <message>
        <source>Wait until the others look away</source>
        <translation>Attends que personne ne regarde</translation>
    </message>
    <message>
        <source>Wait until the others look away.</source>
        <translation>Attends que personne ne regarde.</translation>
    </message>
    <message>
        <source>Watch which hat is tried</source>
        <translation>Regarde quel chapeau on essaie</translation>
    </message>
    <message>
        <source>Watch which pixies are uncovered</source>
        <translation>Regarde bien les lutins sans chapeau</translation>
    </message>
    <message>
        <source>Way to play</source>
        <translation>Façon de jouer</translation>
    </message>
    <message>
        <source>Whoosh! The hats are in a muddle. What will Mama Pixie say?</source>
        <translation>Quel vent&#xa0;! Les chapeaux sont mélangés. Que va dire Maman Lutin&#xa0;?</translation>
    </message>
    <message>
        <source>Whose is it?</source>
        <translation>À qui est-il&#xa0;?</translation>
    </message>
    <message>
        <source>You have already said no to that pixie.</source>
        <translation>Tu as déjà dit non à ce lutin.</translation>
    </message>
    <message>
        <source>Your turn</source>
        <translation>À toi</translation>
    </message>
    <message>
        <source>{name} had the wrong hat.</source>
        <translation>{name} n&apos;avait pas le bon chapeau.</translation>
    </message>
    <message numerus="yes">
        <source>{name} has %n pixie(s)</source>
        <translation>
            <numerusform>{name} a %n lutin</numerusform>
            <numerusform>{name} a %n lutins</numerusform>
        </translation>
    </message>
    <message>
        <source>{name} is choosing a hat…</source>
        <translation>{name} choisit un chapeau…</translation>
    </message>
    <message>
        <source>{name} is feeling the hat…</source>
        <translation>{name} tâte le chapeau…</translation>
    </message>
    <message>
        <source>{name}, does it go with this one?</source>
        <translation>{name}, et ce lutin, c&apos;est le bon&#xa0;?</translation>
    </message>
    <message>
        <source>{name}, does the hat go with this pixie?</source>
        <translation>{name}, le chapeau va-t-il à ce lutin&#xa0;?</translation>
    </message>
    <message>
        <source>{name}, lift a hat!</source>
        <translation>{name}, soulève un chapeau&#xa0;!</translation>
    </message>
    <message>
        <source>{name}, whose hat is this?</source>
        <translation>{name}, à qui est ce chapeau&#xa0;?</translation>
    </message>
</context>
<context>
    <name>helps</name>
    <message numerus="yes">
        <source>%n day(s) left</source>
        <translation>
            <numerusform>encore %n jour</numerusform>
            <numerusform>encore %n jours</numerusform>
        </translation>
    </message>
    <message>
        <source>A player or a word list that is removed waits here for 30 days.</source>
        <translation>Un joueur ou une liste de mots que l&apos;on retire attend ici pendant 30 jours.</translation>
    </message>
    <message>
        <source>Age, which sets the other helps</source>
        <translation>L&apos;âge règle les autres aides</translation>
    </message>
    <message>
        <source>Changes hold from the next card on.</source>
        <translation>Les changements s&apos;appliquent dès la prochaine carte.</translation>
    </message>
    <message>
        <source>For 30 days, Settings can bring them back, with their scores.</source>
        <translation>Pendant 30 jours, les réglages permettent de récupérer ce joueur, avec ses scores.</translation>
    </message>
    <message>
        <source>Helps</source>
        <translation>Aides</translation>
    </message>
    <message>
        <source>Not chosen</source>
        <translation>Non précisé</translation>
    </message>
    <message>
        <source>The family is full. Remove someone else first.</source>
        <translation>La famille est au complet. Retire d&apos;abord quelqu&apos;un d&apos;autre.</translation>
    </message>
    <message>
        <source>The voice reads aloud</source>
        <translation>Lecture à voix haute</translation>
    </message>
</context>
<context>
    <name>home</name>
    <message>
        <source>My brain</source>
        <translation>Mon cerveau</translation>
    </message>
    <message>
        <source>Pick a game!</source>
        <translation>Choisis un jeu&#xa0;!</translation>
    </message>
    <message>
        <source>Press your own face, or pick a game!</source>
        <translation>Appuie sur ton visage ou choisis un jeu&#xa0;!</translation>
    </message>
    <message>
        <source>{fewest}–{most} players</source>
        <translation>{fewest} à {most} joueurs</translation>
    </message>
    <message>
        <source>{name} will play with you.</source>
        <translation>{name} va jouer avec toi.</translation>
    </message>
    <message>
        <source>{name}, what shall we play?</source>
        <translation>{name}, à quoi on joue&#xa0;?</translation>
    </message>
</context>
<context>
    <name>import</name>
    <message>
        <source>Doubtful: “{entry}”, taken as this: {reason}</source>
        <translation>À vérifier&#xa0;: «&#xa0;{entry}&#xa0;», lu comme ceci&#xa0;: {reason}</translation>
    </message>
    <message>
        <source>Kept, though the dictionary does not know it: {word}</source>
        <translation>Mot gardé, bien qu&apos;absent du dictionnaire&#xa0;: {word}</translation>
    </message>
    <message>
        <source>No words were found.</source>
        <translation>Aucun mot n&apos;a été trouvé.</translation>
    </message>
    <message>
        <source>Skipped “{entry}”: {reason}</source>
        <translation>Mot ignoré «&#xa0;{entry}&#xa0;»&#xa0;: {reason}</translation>
    </message>
    <message>
        <source>Some words are in {language}. For those, use --lang {code}.</source>
        <translation>Certains mots sont dans cette langue&#xa0;: {language}. Pour eux, utilise --lang {code}.</translation>
    </message>
    <message>
        <source>That JSON file is damaged or cut off.</source>
        <translation>Ce fichier JSON est abîmé ou incomplet.</translation>
    </message>
    <message>
        <source>That KVTML file is damaged or cut off.</source>
        <translation>Ce fichier KVTML est abîmé ou incomplet.</translation>
    </message>
    <message>
        <source>That PDF is a scan or a picture, and holds no text. Type its words in instead.</source>
        <translation>Ce PDF est un scan ou une image, et ne contient pas de texte. Tape plutôt ses mots.</translation>
    </message>
    <message>
        <source>That PDF is too long. The limit is {most} pages.</source>
        <translation>Ce PDF est trop long. La limite est de {most} pages.</translation>
    </message>
    <message>
        <source>That file is damaged, cut off or locked with a password.</source>
        <translation>Ce fichier est abîmé, incomplet ou protégé par un mot de passe.</translation>
    </message>
    <message>
        <source>That file is packed, and holds more than {most} MB of text once it is unpacked. Copy its words, and paste them instead.</source>
        <translation>Ce fichier est compressé, et contient plus de {most} Mo de texte. Copie ses mots, et colle-les.</translation>
    </message>
    <message>
        <source>That is an old or locked Office file. Save it as docx or xlsx, with no password.</source>
        <translation>C&apos;est un fichier Office ancien ou protégé. Enregistre-le en docx ou xlsx, sans mot de passe.</translation>
    </message>
    <message>
        <source>That is too big for a word list. The limit is {most} MB.</source>
        <translation>C&apos;est trop gros pour une liste de mots. La limite est de {most} Mo.</translation>
    </message>
    <message>
        <source>That kind of file cannot be read. Copy its words, and paste them instead.</source>
        <translation>Ce type de fichier ne peut pas être lu. Copie ses mots et colle-les.</translation>
    </message>
    <message>
        <source>That list is too long. The limit is {most} rows.</source>
        <translation>Cette liste est trop longue. La limite est de {most} lignes.</translation>
    </message>
    <message>
        <source>The file {file} cannot be read ({cause}).</source>
        <translation>Impossible de lire le fichier {file} ({cause}).</translation>
    </message>
    <message>
        <source>The file {file} cannot be written ({cause}).</source>
        <translation>Impossible d&apos;écrire le fichier {file} ({cause}).</translation>
    </message>
    <message>
        <source>The list cannot be saved in {folder} ({cause}).</source>
        <translation>Impossible d&apos;enregistrer la liste dans {folder} ({cause}).</translation>
    </message>
    <message>
        <source>There is no column {column}. The last is {last}.</source>
        <translation>Il n&apos;y a pas de colonne {column}. La dernière est la {last}.</translation>
    </message>
    <message>
        <source>There is no file {file}.</source>
        <translation>Il n&apos;y a pas de fichier {file}.</translation>
    </message>
    <message>
        <source>With --split, each of these is a list of its own: {names}</source>
        <translation>Avec --split, chacune devient une liste&#xa0;: {names}</translation>
    </message>
    <message>
        <source>a hint</source>
        <translation>un indice</translation>
    </message>
    <message>
        <source>a hint with no word</source>
        <translation>un indice sans mot</translation>
    </message>
    <message>
        <source>a label or a total</source>
        <translation>un intitulé ou un total</translation>
    </message>
    <message>
        <source>a title or heading</source>
        <translation>titre ou en-tête</translation>
    </message>
    <message>
        <source>a word</source>
        <translation>un mot</translation>
    </message>
    <message>
        <source>in another column</source>
        <translation>dans une autre colonne</translation>
    </message>
    <message>
        <source>left out</source>
        <translation>écarté</translation>
    </message>
    <message>
        <source>letters of another alphabet</source>
        <translation>lettres d&apos;un autre alphabet</translation>
    </message>
    <message numerus="yes">
        <source>more than %n letter(s)</source>
        <translation>
            <numerusform>plus de %n lettre</numerusform>
            <numerusform>plus de %n lettres</numerusform>
        </translation>
    </message>
    <message>
        <source>not in the dictionary</source>
        <translation>absent du dictionnaire</translation>
    </message>
    <message>
        <source>not only letters</source>
        <translation>pas que des lettres</translation>
    </message>
    <message>
        <source>only one letter</source>
        <translation>une seule lettre</translation>
    </message>
    <message>
        <source>part of a message</source>
        <translation>partie d&apos;un message</translation>
    </message>
    <message>
        <source>repeated</source>
        <translation>en double</translation>
    </message>
    <message>
        <source>{file} is a folder. Choose a file.</source>
        <translation>{file} est un dossier. Choisis un fichier.</translation>
    </message>
</context>
<context>
    <name>installer</name>
    <message>
        <source>Feel the pixies&apos; hats, slap the puzzle cards and guess the word. Children and grown-ups play together on one computer, in their own language.</source>
        <translation>Tâte les chapeaux des lutins, tape sur les cartes et devine le mot. Petits et grands jouent ensemble sur un seul ordinateur, dans leur langue.</translation>
    </message>
    <message>
        <source>Pixie Parlour is open. Close it, and then try again.</source>
        <translation>Pixie Parlour est ouvert. Ferme-le, puis réessaie.</translation>
    </message>
</context>
<context>
    <name>keyboard</name>
    <message>
        <source>Apostrophe</source>
        <translation>Apostrophe</translation>
    </message>
    <message>
        <source>Capital letter</source>
        <translation>Majuscule</translation>
    </message>
    <message>
        <source>Hyphen</source>
        <translation>Trait d&apos;union</translation>
    </message>
    <message>
        <source>Next word</source>
        <translation>Mot suivant</translation>
    </message>
    <message>
        <source>Rub out</source>
        <translation>Effacer</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>Espace</translation>
    </message>
</context>
<context>
    <name>keys</name>
    <message>
        <source>All the keys work together!</source>
        <translation>Toutes les touches marchent ensemble&#xa0;!</translation>
    </message>
    <message>
        <source>Choose a letter, a number or a sign.</source>
        <translation>Choisis une lettre, un chiffre ou un signe.</translation>
    </message>
    <message>
        <source>Everyone hold down your key at the same time. Or tap a key to change it.</source>
        <translation>Gardez tous votre touche enfoncée en même temps. Ou appuyez sur une touche à l&apos;écran pour la changer.</translation>
    </message>
    <message>
        <source>Hold your key</source>
        <translation>Appui long</translation>
    </message>
    <message>
        <source>If everyone was pressing, the keyboard blocks the keys with a cross.</source>
        <translation>Si tout le monde appuyait, le clavier bloque les touches marquées d&apos;une croix.</translation>
    </message>
    <message>
        <source>Players&apos; keys</source>
        <comment>the keys with which they slap</comment>
        <translation>Vos touches</translation>
    </message>
    <message>
        <source>Someone else has that key.</source>
        <translation>Cette touche est déjà prise.</translation>
    </message>
    <message>
        <source>Tap your key</source>
        <translation>Appui court</translation>
    </message>
    <message>
        <source>Tap your key to move, hold it to choose</source>
        <translation>Appui court&#xa0;: suivant. Long&#xa0;: choisir</translation>
    </message>
    <message>
        <source>This gamepad is for {name}.</source>
        <translation>Cette manette est pour {name}.</translation>
    </message>
    <message>
        <source>Try other keys</source>
        <translation>Autres touches</translation>
    </message>
    <message>
        <source>{name}, press your new key, or a button on your gamepad.</source>
        <translation>{name}, appuie sur ta nouvelle touche ou sur ta manette.</translation>
    </message>
</context>
<context>
    <name>letters</name>
    <message>
        <source>A space or a hyphen needs a letter on each side.</source>
        <translation>Une espace ou un trait d&apos;union doit être entre deux lettres.</translation>
    </message>
    <message>
        <source>Letters only: there are no tiles for numbers.</source>
        <translation>Seulement des lettres&#xa0;: il n&apos;y a pas de jeton pour les chiffres.</translation>
    </message>
    <message>
        <source>Letters only: there is no tile for “{sign}”.</source>
        <translation>Seulement des lettres&#xa0;: il n&apos;y a pas de jeton «&#xa0;{sign}&#xa0;».</translation>
    </message>
    <message>
        <source>One word only: there is no tile for a space.</source>
        <translation>Un seul mot&#xa0;: il n&apos;y a pas de jeton pour les espaces.</translation>
    </message>
    <message>
        <source>“{letter}” is not in this language&apos;s alphabet.</source>
        <translation>«&#xa0;{letter}&#xa0;» n&apos;est pas dans l&apos;alphabet de cette langue.</translation>
    </message>
</context>
<context>
    <name>lists</name>
    <message numerus="yes">
        <source>%n separate list(s)</source>
        <translation>
            <numerusform>%n liste à part</numerusform>
            <numerusform>%n listes séparées</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n word(s)</source>
        <translation>
            <numerusform>%n mot</numerusform>
            <numerusform>%n mots</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n word(s) taken</source>
        <translation>
            <numerusform>%n mot gardé</numerusform>
            <numerusform>%n mots gardés</numerusform>
        </translation>
    </message>
    <message>
        <source>A sheet to print</source>
        <translation>Fiche à imprimer</translation>
    </message>
    <message>
        <source>Add a player on the home screen, and their progress will be kept.</source>
        <translation>Ajoute quelqu&apos;un sur l&apos;accueil, et ses progrès seront gardés.</translation>
    </message>
    <message>
        <source>Add this week&apos;s spelling words, and your child can practise them. You can also drop a file on this window.</source>
        <translation>Ajoute les mots de la semaine, et ton enfant pourra s&apos;entraîner. Tu peux aussi déposer un fichier sur cette fenêtre.</translation>
    </message>
    <message>
        <source>All in one list</source>
        <translation>Tout dans une liste</translation>
    </message>
    <message>
        <source>Being learned</source>
        <translation>En cours</translation>
    </message>
    <message>
        <source>Change column {number}</source>
        <translation>Changer la colonne {number}</translation>
    </message>
    <message>
        <source>Change this row</source>
        <translation>Changer cette ligne</translation>
    </message>
    <message>
        <source>Check the words</source>
        <translation>Vérifier les mots</translation>
    </message>
    <message>
        <source>Close this sheet first, and then drop the file.</source>
        <translation>Ferme d&apos;abord cette fiche, puis dépose le fichier.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Supprimer</translation>
    </message>
    <message>
        <source>Doubtful: {count}</source>
        <translation>à vérifier&#xa0;: {count}</translation>
    </message>
    <message>
        <source>Edit the words</source>
        <translation>Modifier les mots</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exporter</translation>
    </message>
    <message>
        <source>Family words</source>
        <translation>Nos mots à nous</translation>
    </message>
    <message>
        <source>For 30 days, Settings can bring it back.</source>
        <translation>Pendant 30 jours, les réglages permettent de la récupérer.</translation>
    </message>
    <message>
        <source>Forget “{word}”</source>
        <translation>Oublier «&#xa0;{word}&#xa0;»</translation>
    </message>
    <message>
        <source>Go on with it</source>
        <translation>Reprendre</translation>
    </message>
    <message>
        <source>How it went</source>
        <translation>Les résultats</translation>
    </message>
    <message>
        <source>Known</source>
        <translation>Acquis</translation>
    </message>
    <message>
        <source>Known: {known} of {count}. Still wrong: {missed}.</source>
        <translation>Acquis&#xa0;: {known} sur {count}. À revoir&#xa0;: {missed}.</translation>
    </message>
    <message>
        <source>Leave it out</source>
        <comment>a word, of a list</comment>
        <translation>Le laisser de côté</translation>
    </message>
    <message>
        <source>List {number}</source>
        <translation>Liste {number}</translation>
    </message>
    <message>
        <source>More columns</source>
        <translation>Autres colonnes</translation>
    </message>
    <message>
        <source>Name this list</source>
        <translation>Nommer la liste</translation>
    </message>
    <message>
        <source>Not practised yet</source>
        <translation>Pas encore vu</translation>
    </message>
    <message>
        <source>Not saved as a list yet</source>
        <translation>Pas encore enregistrée comme liste</translation>
    </message>
    <message>
        <source>One word to a line, or with commas. A hint can follow: cat = it purrs</source>
        <translation>Un mot par ligne, ou avec des virgules. Indice possible&#xa0;: chat = il ronronne</translation>
    </message>
    <message>
        <source>Open a file</source>
        <translation>Ouvrir un fichier</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Coller</translation>
    </message>
    <message>
        <source>Play Hangman with these</source>
        <translation>Jouer au pendu avec ces mots</translation>
    </message>
    <message>
        <source>Practise</source>
        <translation>S&apos;entraîner</translation>
    </message>
    <message>
        <source>Practise the missed ones</source>
        <translation>Revoir les mots ratés</translation>
    </message>
    <message>
        <source>Press a word to record it.</source>
        <translation>Appuie sur un mot pour l&apos;enregistrer au micro.</translation>
    </message>
    <message>
        <source>Press anything to make it a word, a hint or left out.</source>
        <translation>Appuie sur une case pour choisir&#xa0;: mot, indice ou écarté.</translation>
    </message>
    <message>
        <source>Reading the list: {percent} of 100</source>
        <translation>Lecture de la liste&#xa0;: {percent}&#xa0;%</translation>
    </message>
    <message>
        <source>Reading the list…</source>
        <translation>Lecture de la liste…</translation>
    </message>
    <message>
        <source>Record the words</source>
        <translation>Enregistrer les mots</translation>
    </message>
    <message>
        <source>Rename or edit</source>
        <translation>Renommer, modifier</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Enregistrer</translation>
    </message>
    <message>
        <source>Save and play</source>
        <translation>Garder et jouer</translation>
    </message>
    <message>
        <source>Still wrong</source>
        <comment>words that the child still misspells</comment>
        <translation>À revoir</translation>
    </message>
    <message>
        <source>The list could not be saved yet. Keep the app open: it will try again.</source>
        <translation>La liste n&apos;a pas encore pu être enregistrée. Laisse l&apos;appli ouverte&#xa0;: elle réessaiera.</translation>
    </message>
    <message>
        <source>The list has been saved as {file}.</source>
        <translation>La liste est enregistrée dans {file}.</translation>
    </message>
    <message>
        <source>The others become their hints.</source>
        <translation>Les autres deviennent leurs indices.</translation>
    </message>
    <message>
        <source>The sheet has been saved as {file}.</source>
        <translation>La fiche a été enregistrée sous {file}.</translation>
    </message>
    <message>
        <source>This list will be gone for good.</source>
        <translation>Cette liste sera effacée pour de bon.</translation>
    </message>
    <message>
        <source>Type or paste</source>
        <translation>Écrire ou coller</translation>
    </message>
    <message>
        <source>When you say that a word is spelled right, such as a pet&apos;s name, it is remembered here. Tap one to forget it.</source>
        <translation>Quand tu dis qu&apos;un mot est bien écrit, comme le nom de ton chat, il est gardé ici. Appuie sur un mot pour l&apos;oublier.</translation>
    </message>
    <message>
        <source>Which words are to be spelled?</source>
        <translation>Quels mots faut-il écrire&#xa0;?</translation>
    </message>
    <message>
        <source>Word lists</source>
        <translation>Listes de mots</translation>
    </message>
    <message>
        <source>Your own words go in under Word lists.</source>
        <translation>Ajoute tes propres mots dans «&#xa0;Listes de mots&#xa0;».</translation>
    </message>
    <message>
        <source>a hint for: {words}</source>
        <translation>un indice pour&#xa0;: {words}</translation>
    </message>
    <message>
        <source>doubtful</source>
        <translation>à vérifier</translation>
    </message>
    <message>
        <source>taken as: {words}</source>
        <translation>lu comme&#xa0;: {words}</translation>
    </message>
    <message>
        <source>{standing}. Next step: {step}</source>
        <translation>{standing}. Prochaine étape&#xa0;: {step}</translation>
    </message>
    <message>
        <source>{standing}. Written as: {spellings}</source>
        <translation>{standing}. Écrit ainsi&#xa0;: {spellings}</translation>
    </message>
</context>
<context>
    <name>menus</name>
    <message>
        <source>A game is still on the table. A new one with the same players takes its place.</source>
        <translation>Une partie est déjà en cours. Une nouvelle partie avec les mêmes joueurs la remplacera.</translation>
    </message>
    <message>
        <source>Available languages</source>
        <translation>Langues disponibles</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Continuer</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>Règles du jeu</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>Nouvelle partie</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Réglages</translation>
    </message>
    <message>
        <source>Sound is off</source>
        <translation>Son coupé</translation>
    </message>
    <message>
        <source>Sound is on</source>
        <translation>Son activé</translation>
    </message>
    <message>
        <source>This is for a grown-up</source>
        <translation>C&apos;est pour les grands</translation>
    </message>
</context>
<context>
    <name>mishap</name>
    <message>
        <source>Oops, the pixies dropped something! Your game is safe: press Continue.</source>
        <translation>Oups, les lutins ont fait une bêtise&#xa0;! Ta partie n&apos;est pas perdue&#xa0;: appuie sur Continuer.</translation>
    </message>
    <message>
        <source>Something in {folder} stopped the start, so the players and settings are left alone.</source>
        <translation>Un élément de {folder} a bloqué le démarrage&#xa0;: les joueurs et les réglages sont laissés tels quels.</translation>
    </message>
</context>
<context>
    <name>night</name>
    <message numerus="yes">
        <source>%n star(s)</source>
        <translation>
            <numerusform>%n étoile</numerusform>
            <numerusform>%n étoiles</numerusform>
        </translation>
    </message>
    <message>
        <source>Count the stars</source>
        <translation>Compter les étoiles</translation>
    </message>
    <message>
        <source>Game night</source>
        <translation>Soirée jeux</translation>
    </message>
    <message>
        <source>Game {number} of {count}: {game}</source>
        <translation>Jeu {number} sur {count}&#xa0;: {game}</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Jeux</translation>
    </message>
    <message>
        <source>Good night, {name}!</source>
        <translation>Bonne nuit, {name}&#xa0;!</translation>
    </message>
    <message>
        <source>How long</source>
        <translation>Durée</translation>
    </message>
    <message>
        <source>Long: about 15 minutes a game</source>
        <translation>Longue&#xa0;: environ 15 min par jeu</translation>
    </message>
    <message>
        <source>Medium: about 10 minutes a game</source>
        <translation>Moyenne&#xa0;: environ 10 min par jeu</translation>
    </message>
    <message>
        <source>Next: {game}</source>
        <translation>Ensuite&#xa0;: {game}</translation>
    </message>
    <message>
        <source>Nobody gets a star for it.</source>
        <translation>Personne ne gagne d&apos;étoile pour ce jeu.</translation>
    </message>
    <message>
        <source>None of the chosen games has room for so many players.</source>
        <translation>Aucun des jeux choisis n&apos;a de place pour autant de joueurs.</translation>
    </message>
    <message>
        <source>Play every game, one after another. You get a star for playing, and one more for each player you beat. The most stars wins the night.</source>
        <translation>Joue à tous les jeux, l&apos;un après l&apos;autre. À chaque jeu, tu gagnes une étoile, et une de plus par joueur battu. Pour gagner la soirée, il faut le plus d&apos;étoiles.</translation>
    </message>
    <message>
        <source>Short: about 5 minutes a game</source>
        <translation>Courte&#xa0;: environ 5 min par jeu</translation>
    </message>
    <message>
        <source>Skip this game</source>
        <translation>Passer ce jeu</translation>
    </message>
    <message>
        <source>Someone is going to bed</source>
        <translation>Quelqu&apos;un va au lit</translation>
    </message>
    <message>
        <source>The stars so far</source>
        <translation>Les étoiles gagnées</translation>
    </message>
    <message>
        <source>They keep their stars, and the others play on.</source>
        <translation>Ses étoiles sont gardées, et les autres continuent.</translation>
    </message>
    <message>
        <source>They keep their stars. This game starts again without them.</source>
        <translation>Ses étoiles sont gardées. Les autres recommencent ce jeu.</translation>
    </message>
    <message>
        <source>Who is going to bed?</source>
        <translation>Qui va au lit&#xa0;?</translation>
    </message>
    <message>
        <source>Youngest</source>
        <comment>a badge on the youngest player, of any gender</comment>
        <translation>Plus jeune</translation>
    </message>
    <message>
        <source>Youngest?</source>
        <comment>a button: is this the youngest player?</comment>
        <translation>Plus jeune&#xa0;?</translation>
    </message>
</context>
<context>
    <name>options</name>
    <message>
        <source>Off</source>
        <translation>Non</translation>
    </message>
    <message>
        <source>On</source>
        <translation>Oui</translation>
    </message>
</context>
<context>
    <name>pause</name>
    <message>
        <source>A gamepad has been unplugged.</source>
        <translation>Une manette a été débranchée.</translation>
    </message>
    <message>
        <source>Leave the table</source>
        <translation>Quitter la partie</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Play on</source>
        <translation>Reprendre</translation>
    </message>
    <message>
        <source>Your game is saved after every move.</source>
        <translation>Ta partie est enregistrée à chaque coup.</translation>
    </message>
</context>
<context>
    <name>people</name>
    <message>
        <source>A little one who does not read yet</source>
        <translation>Ne lit pas encore</translation>
    </message>
    <message>
        <source>A young reader</source>
        <translation>Commence à lire</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Ajouter</translation>
    </message>
    <message>
        <source>Big</source>
        <comment>an older child or a grown-up</comment>
        <translation>Lit bien</translation>
    </message>
    <message>
        <source>Change this player</source>
        <translation>Modifier ce joueur</translation>
    </message>
    <message>
        <source>How big are you?</source>
        <translation>Est-ce que tu sais lire&#xa0;?</translation>
    </message>
    <message>
        <source>My language</source>
        <translation>Ma langue</translation>
    </message>
    <message>
        <source>No photo</source>
        <translation>Sans photo</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>Images</translation>
    </message>
    <message>
        <source>Record the name</source>
        <translation>Enregistrer le prénom</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Retirer</translation>
    </message>
    <message>
        <source>The family&apos;s language</source>
        <translation>Langue de la famille</translation>
    </message>
    <message>
        <source>Type your name</source>
        <translation>Écris ton prénom</translation>
    </message>
    <message>
        <source>Use a photo</source>
        <translation>Ma photo</translation>
    </message>
    <message>
        <source>Who are you?</source>
        <translation>Qui es-tu&#xa0;?</translation>
    </message>
</context>
<context>
    <name>photo</name>
    <message>
        <source>Closer</source>
        <translation>Plus près</translation>
    </message>
    <message>
        <source>Further away</source>
        <translation>Plus loin</translation>
    </message>
    <message>
        <source>Put the face in the circle</source>
        <translation>Place le visage dans le cercle</translation>
    </message>
    <message>
        <source>The photo cannot be saved in {folder} ({cause}).</source>
        <translation>Impossible d&apos;enregistrer la photo dans {folder} ({cause}).</translation>
    </message>
    <message>
        <source>The photo. Drag it, or move it with the arrow keys.</source>
        <translation>La photo. Fais-la glisser ou déplace-la avec les flèches.</translation>
    </message>
    <message>
        <source>{file} is not a picture that can be read. Try a JPEG or a PNG.</source>
        <translation>{file} n&apos;est pas une image lisible. Essaie un JPEG ou un PNG.</translation>
    </message>
    <message>
        <source>{file} is too big. The limit is {megabytes} MB, or {pixels} megapixels.</source>
        <translation>{file} est trop gros. La limite est de {megabytes} Mo ou {pixels} mégapixels.</translation>
    </message>
</context>
<context>
    <name>picture groups</name>
    <message>
        <source>Three are animals.</source>
        <translation>Il y a trois animaux.</translation>
    </message>
    <message>
        <source>Three are big wild animals.</source>
        <translation>Il y a trois grands animaux sauvages.</translation>
    </message>
    <message>
        <source>Three are birds.</source>
        <translation>Il y a trois oiseaux.</translation>
    </message>
    <message>
        <source>Three are bugs.</source>
        <translation>Il y a trois petites bêtes.</translation>
    </message>
    <message>
        <source>Three are clothes.</source>
        <translation>Il y a trois vêtements.</translation>
    </message>
    <message>
        <source>Three are drinks.</source>
        <translation>Il y a trois boissons.</translation>
    </message>
    <message>
        <source>Three are fast food.</source>
        <translation>Il y a trois plats de fast-food.</translation>
    </message>
    <message>
        <source>Three are flying machines.</source>
        <translation>Il y a trois engins volants.</translation>
    </message>
    <message>
        <source>Three are for drawing and painting.</source>
        <translation>Trois servent à dessiner et à peindre.</translation>
    </message>
    <message>
        <source>Three are for setting the table.</source>
        <translation>Trois servent à mettre la table.</translation>
    </message>
    <message>
        <source>Three are fruit.</source>
        <translation>Il y a trois fruits.</translation>
    </message>
    <message>
        <source>Three are furniture.</source>
        <translation>Il y a trois meubles.</translation>
    </message>
    <message>
        <source>Three are made of metal.</source>
        <translation>Trois sont en métal.</translation>
    </message>
    <message>
        <source>Three are pets.</source>
        <translation>Il y a trois animaux de compagnie.</translation>
    </message>
    <message>
        <source>Three are places to sleep in.</source>
        <translation>Il y a trois endroits où dormir.</translation>
    </message>
    <message>
        <source>Three are plants.</source>
        <translation>Il y a trois plantes.</translation>
    </message>
    <message>
        <source>Three are sweet treats.</source>
        <translation>Il y a trois sucreries.</translation>
    </message>
    <message>
        <source>Three are things to eat.</source>
        <translation>Il y a trois choses à manger.</translation>
    </message>
    <message>
        <source>Three are things to ride.</source>
        <translation>Trois servent à se déplacer.</translation>
    </message>
    <message>
        <source>Three are tools.</source>
        <translation>Il y a trois outils.</translation>
    </message>
    <message>
        <source>Three are toys.</source>
        <translation>Il y a trois jouets.</translation>
    </message>
    <message>
        <source>Three are up in the sky.</source>
        <translation>Trois sont dans le ciel.</translation>
    </message>
    <message>
        <source>Three are vegetables.</source>
        <translation>Il y a trois légumes.</translation>
    </message>
    <message>
        <source>Three belong at a birthday party.</source>
        <translation>Trois font penser à un anniversaire.</translation>
    </message>
    <message>
        <source>Three belong at the beach.</source>
        <translation>Trois font penser à la plage.</translation>
    </message>
    <message>
        <source>Three belong in the bathroom.</source>
        <translation>Trois vont dans la salle de bains.</translation>
    </message>
    <message>
        <source>Three belong to winter.</source>
        <translation>Trois font penser à l&apos;hiver.</translation>
    </message>
    <message>
        <source>Three can fly.</source>
        <translation>Trois peuvent voler.</translation>
    </message>
    <message>
        <source>Three come from the bakery.</source>
        <translation>Trois viennent de la boulangerie.</translation>
    </message>
    <message>
        <source>Three drive on the road.</source>
        <translation>Trois roulent sur la route.</translation>
    </message>
    <message>
        <source>Three eat plants.</source>
        <translation>Trois mangent des plantes.</translation>
    </message>
    <message>
        <source>Three give light.</source>
        <translation>Trois font de la lumière.</translation>
    </message>
    <message>
        <source>Three go on your feet.</source>
        <translation>Trois se mettent aux pieds.</translation>
    </message>
    <message>
        <source>Three grow close to the ground.</source>
        <translation>Trois poussent au ras du sol.</translation>
    </message>
    <message>
        <source>Three have a shell.</source>
        <translation>Trois ont une carapace ou une coquille.</translation>
    </message>
    <message>
        <source>Three have four legs.</source>
        <translation>Trois ont quatre pattes.</translation>
    </message>
    <message>
        <source>Three have fur.</source>
        <translation>Trois ont des poils.</translation>
    </message>
    <message>
        <source>Three have hooves.</source>
        <translation>Trois ont des sabots.</translation>
    </message>
    <message>
        <source>Three have wheels.</source>
        <translation>Trois ont des roues.</translation>
    </message>
    <message>
        <source>Three hunt other animals.</source>
        <translation>Trois chassent d&apos;autres animaux.</translation>
    </message>
    <message>
        <source>Three lay eggs.</source>
        <translation>Trois pondent des œufs.</translation>
    </message>
    <message>
        <source>Three live in the sea.</source>
        <translation>Trois vivent dans la mer.</translation>
    </message>
    <message>
        <source>Three live in the woods.</source>
        <translation>Trois vivent dans la forêt.</translation>
    </message>
    <message>
        <source>Three live on a farm.</source>
        <translation>Trois vivent à la ferme.</translation>
    </message>
    <message>
        <source>Three make music.</source>
        <translation>Trois font de la musique.</translation>
    </message>
    <message>
        <source>Three need electricity.</source>
        <translation>Trois marchent à l&apos;électricité.</translation>
    </message>
</context>
<context>
    <name>pictures</name>
    <message>
        <source>T-shirt</source>
        <translation>tee-shirt</translation>
    </message>
    <message>
        <source>TV</source>
        <translation>télé</translation>
    </message>
    <message>
        <source>ant</source>
        <translation>fourmi</translation>
    </message>
    <message>
        <source>apple</source>
        <translation>pomme</translation>
    </message>
    <message>
        <source>backpack</source>
        <translation>sac à dos</translation>
    </message>
    <message>
        <source>ball</source>
        <translation>ballon de foot</translation>
    </message>
    <message>
        <source>balloon</source>
        <translation>ballon</translation>
    </message>
    <message>
        <source>banana</source>
        <translation>banane</translation>
    </message>
    <message>
        <source>basketball</source>
        <translation>ballon de basket</translation>
    </message>
    <message>
        <source>bath</source>
        <translation>baignoire</translation>
    </message>
    <message>
        <source>bear</source>
        <translation>ours</translation>
    </message>
    <message>
        <source>bed</source>
        <translation>lit</translation>
    </message>
    <message>
        <source>bee</source>
        <translation>abeille</translation>
    </message>
    <message>
        <source>bell</source>
        <translation>cloche</translation>
    </message>
    <message>
        <source>bike</source>
        <translation>vélo</translation>
    </message>
    <message>
        <source>boat</source>
        <translation>voilier</translation>
    </message>
    <message>
        <source>book</source>
        <translation>livre</translation>
    </message>
    <message>
        <source>boot</source>
        <translation>botte</translation>
    </message>
    <message>
        <source>bowl</source>
        <translation>bol</translation>
    </message>
    <message>
        <source>bread</source>
        <translation>pain</translation>
    </message>
    <message>
        <source>broccoli</source>
        <translation>brocoli</translation>
    </message>
    <message>
        <source>burger</source>
        <translation>burger</translation>
    </message>
    <message>
        <source>bus</source>
        <translation>bus</translation>
    </message>
    <message>
        <source>butterfly</source>
        <translation>papillon</translation>
    </message>
    <message>
        <source>cactus</source>
        <translation>cactus</translation>
    </message>
    <message>
        <source>cake</source>
        <translation>gâteau</translation>
    </message>
    <message>
        <source>camel</source>
        <translation>chameau</translation>
    </message>
    <message>
        <source>candle</source>
        <translation>bougie</translation>
    </message>
    <message>
        <source>candy</source>
        <translation>bonbon</translation>
    </message>
    <message>
        <source>cap</source>
        <translation>casquette</translation>
    </message>
    <message>
        <source>car</source>
        <translation>voiture</translation>
    </message>
    <message>
        <source>carrot</source>
        <translation>carotte</translation>
    </message>
    <message>
        <source>castle</source>
        <translation>château</translation>
    </message>
    <message>
        <source>cat</source>
        <translation>chat</translation>
    </message>
    <message>
        <source>caterpillar</source>
        <translation>chenille</translation>
    </message>
    <message>
        <source>chair</source>
        <translation>chaise</translation>
    </message>
    <message>
        <source>cheese</source>
        <translation>fromage</translation>
    </message>
    <message>
        <source>cherries</source>
        <translation>cerises</translation>
    </message>
    <message>
        <source>chick</source>
        <translation>poussin</translation>
    </message>
    <message>
        <source>chicken</source>
        <translation>coq</translation>
    </message>
    <message>
        <source>chocolate</source>
        <translation>chocolat</translation>
    </message>
    <message>
        <source>clock</source>
        <translation>réveil</translation>
    </message>
    <message>
        <source>cloud</source>
        <translation>nuage</translation>
    </message>
    <message>
        <source>coat</source>
        <translation>manteau</translation>
    </message>
    <message>
        <source>coffee</source>
        <translation>café</translation>
    </message>
    <message>
        <source>computer</source>
        <translation>ordinateur</translation>
    </message>
    <message>
        <source>cookie</source>
        <translation>biscuit</translation>
    </message>
    <message>
        <source>corn</source>
        <translation>maïs</translation>
    </message>
    <message>
        <source>cow</source>
        <translation>vache</translation>
    </message>
    <message>
        <source>crab</source>
        <translation>crabe</translation>
    </message>
    <message>
        <source>crayon</source>
        <translation>crayon de cire</translation>
    </message>
    <message>
        <source>crocodile</source>
        <translation>crocodile</translation>
    </message>
    <message>
        <source>crown</source>
        <translation>couronne</translation>
    </message>
    <message>
        <source>cucumber</source>
        <translation>concombre</translation>
    </message>
    <message>
        <source>cupcake</source>
        <translation>cupcake</translation>
    </message>
    <message>
        <source>dinosaur</source>
        <translation>dinosaure</translation>
    </message>
    <message>
        <source>dog</source>
        <translation>chien</translation>
    </message>
    <message>
        <source>dolphin</source>
        <translation>dauphin</translation>
    </message>
    <message>
        <source>doughnut</source>
        <translation>donut</translation>
    </message>
    <message>
        <source>dress</source>
        <translation>robe</translation>
    </message>
    <message>
        <source>drum</source>
        <translation>tambour</translation>
    </message>
    <message>
        <source>duck</source>
        <translation>canard</translation>
    </message>
    <message>
        <source>egg</source>
        <translation>œuf</translation>
    </message>
    <message>
        <source>elephant</source>
        <translation>éléphant</translation>
    </message>
    <message>
        <source>fir tree</source>
        <translation>sapin</translation>
    </message>
    <message>
        <source>fire</source>
        <translation>feu</translation>
    </message>
    <message>
        <source>fire engine</source>
        <translation>camion de pompiers</translation>
    </message>
    <message>
        <source>fish</source>
        <translation>poisson</translation>
    </message>
    <message>
        <source>flamingo</source>
        <translation>flamant rose</translation>
    </message>
    <message>
        <source>flip-flop</source>
        <translation>tong</translation>
    </message>
    <message>
        <source>flower</source>
        <translation>fleur</translation>
    </message>
    <message>
        <source>fox</source>
        <translation>renard</translation>
    </message>
    <message>
        <source>fries</source>
        <translation>frites</translation>
    </message>
    <message>
        <source>frog</source>
        <translation>grenouille</translation>
    </message>
    <message>
        <source>giraffe</source>
        <translation>girafe</translation>
    </message>
    <message>
        <source>glasses</source>
        <translation>lunettes</translation>
    </message>
    <message>
        <source>gloves</source>
        <translation>gants</translation>
    </message>
    <message>
        <source>goat</source>
        <translation>chèvre</translation>
    </message>
    <message>
        <source>grapes</source>
        <translation>raisin</translation>
    </message>
    <message>
        <source>guitar</source>
        <translation>guitare</translation>
    </message>
    <message>
        <source>hammer</source>
        <translation>marteau</translation>
    </message>
    <message>
        <source>hat</source>
        <translation>chapeau</translation>
    </message>
    <message>
        <source>heart</source>
        <translation>cœur</translation>
    </message>
    <message>
        <source>hedgehog</source>
        <translation>hérisson</translation>
    </message>
    <message>
        <source>helicopter</source>
        <translation>hélicoptère</translation>
    </message>
    <message>
        <source>hippo</source>
        <translation>hippopotame</translation>
    </message>
    <message>
        <source>horse</source>
        <translation>cheval</translation>
    </message>
    <message>
        <source>hot dog</source>
        <translation>hot-dog</translation>
    </message>
    <message>
        <source>house</source>
        <translation>maison</translation>
    </message>
    <message>
        <source>ice cream</source>
        <translation>glace</translation>
    </message>
    <message>
        <source>jellyfish</source>
        <translation>méduse</translation>
    </message>
    <message>
        <source>juice</source>
        <translation>jus de fruits</translation>
    </message>
    <message>
        <source>kangaroo</source>
        <translation>kangourou</translation>
    </message>
    <message>
        <source>key</source>
        <translation>clé</translation>
    </message>
    <message>
        <source>kite</source>
        <translation>cerf-volant</translation>
    </message>
    <message>
        <source>knife and fork</source>
        <translation>couverts</translation>
    </message>
    <message>
        <source>ladybird</source>
        <translation>coccinelle</translation>
    </message>
    <message>
        <source>leaf</source>
        <translation>feuille</translation>
    </message>
    <message>
        <source>lemon</source>
        <translation>citron</translation>
    </message>
    <message>
        <source>light bulb</source>
        <translation>ampoule</translation>
    </message>
    <message>
        <source>lion</source>
        <translation>lion</translation>
    </message>
    <message>
        <source>lollipop</source>
        <translation>sucette</translation>
    </message>
    <message>
        <source>milk</source>
        <translation>lait</translation>
    </message>
    <message>
        <source>monkey</source>
        <translation>singe</translation>
    </message>
    <message>
        <source>moon</source>
        <translation>lune</translation>
    </message>
    <message>
        <source>motorbike</source>
        <translation>moto</translation>
    </message>
    <message>
        <source>mouse</source>
        <translation>souris</translation>
    </message>
    <message>
        <source>mushroom</source>
        <translation>champignon</translation>
    </message>
    <message>
        <source>octopus</source>
        <translation>pieuvre</translation>
    </message>
    <message>
        <source>orange</source>
        <translation>orange</translation>
    </message>
    <message>
        <source>owl</source>
        <translation>hibou</translation>
    </message>
    <message>
        <source>paintbrush</source>
        <translation>pinceau</translation>
    </message>
    <message>
        <source>paints</source>
        <translation>peinture</translation>
    </message>
    <message>
        <source>palm tree</source>
        <translation>palmier</translation>
    </message>
    <message>
        <source>panda</source>
        <translation>panda</translation>
    </message>
    <message>
        <source>parrot</source>
        <translation>perroquet</translation>
    </message>
    <message>
        <source>pear</source>
        <translation>poire</translation>
    </message>
    <message>
        <source>peas</source>
        <translation>petits pois</translation>
    </message>
    <message>
        <source>pen</source>
        <translation>stylo</translation>
    </message>
    <message>
        <source>pencil</source>
        <translation>crayon</translation>
    </message>
    <message>
        <source>penguin</source>
        <translation>pingouin</translation>
    </message>
    <message>
        <source>phone</source>
        <translation>téléphone</translation>
    </message>
    <message>
        <source>piano</source>
        <translation>piano</translation>
    </message>
    <message>
        <source>pig</source>
        <translation>cochon</translation>
    </message>
    <message>
        <source>pineapple</source>
        <translation>ananas</translation>
    </message>
    <message>
        <source>pizza</source>
        <translation>pizza</translation>
    </message>
    <message>
        <source>plane</source>
        <translation>avion</translation>
    </message>
    <message>
        <source>potato</source>
        <translation>pomme de terre</translation>
    </message>
    <message>
        <source>present</source>
        <translation>cadeau</translation>
    </message>
    <message>
        <source>puzzle</source>
        <translation>puzzle</translation>
    </message>
    <message>
        <source>rabbit</source>
        <translation>lapin</translation>
    </message>
    <message>
        <source>rainbow</source>
        <translation>arc-en-ciel</translation>
    </message>
    <message>
        <source>robot</source>
        <translation>robot</translation>
    </message>
    <message>
        <source>rocket</source>
        <translation>fusée</translation>
    </message>
    <message>
        <source>rose</source>
        <translation>rose</translation>
    </message>
    <message>
        <source>sandwich</source>
        <translation>sandwich</translation>
    </message>
    <message>
        <source>saw</source>
        <translation>scie</translation>
    </message>
    <message>
        <source>scarf</source>
        <translation>écharpe</translation>
    </message>
    <message>
        <source>scissors</source>
        <translation>ciseaux</translation>
    </message>
    <message>
        <source>scooter</source>
        <translation>trottinette</translation>
    </message>
    <message>
        <source>screwdriver</source>
        <translation>tournevis</translation>
    </message>
    <message>
        <source>seal</source>
        <translation>phoque</translation>
    </message>
    <message>
        <source>shark</source>
        <translation>requin</translation>
    </message>
    <message>
        <source>sheep</source>
        <translation>mouton</translation>
    </message>
    <message>
        <source>shell</source>
        <translation>coquillage</translation>
    </message>
    <message>
        <source>ship</source>
        <translation>bateau</translation>
    </message>
    <message>
        <source>shoe</source>
        <translation>chaussure</translation>
    </message>
    <message>
        <source>snail</source>
        <translation>escargot</translation>
    </message>
    <message>
        <source>snake</source>
        <translation>serpent</translation>
    </message>
    <message>
        <source>snowflake</source>
        <translation>flocon</translation>
    </message>
    <message>
        <source>snowman</source>
        <translation>bonhomme de neige</translation>
    </message>
    <message>
        <source>soap</source>
        <translation>savon</translation>
    </message>
    <message>
        <source>socks</source>
        <translation>chaussettes</translation>
    </message>
    <message>
        <source>sofa</source>
        <translation>canapé</translation>
    </message>
    <message>
        <source>spanner</source>
        <translation>clé plate</translation>
    </message>
    <message>
        <source>spider</source>
        <translation>araignée</translation>
    </message>
    <message>
        <source>spoon</source>
        <translation>cuillère</translation>
    </message>
    <message>
        <source>squirrel</source>
        <translation>écureuil</translation>
    </message>
    <message>
        <source>star</source>
        <translation>étoile</translation>
    </message>
    <message>
        <source>strawberry</source>
        <translation>fraise</translation>
    </message>
    <message>
        <source>sun</source>
        <translation>soleil</translation>
    </message>
    <message>
        <source>sunflower</source>
        <translation>tournesol</translation>
    </message>
    <message>
        <source>swan</source>
        <translation>cygne</translation>
    </message>
    <message>
        <source>teapot</source>
        <translation>théière</translation>
    </message>
    <message>
        <source>teddy</source>
        <translation>nounours</translation>
    </message>
    <message>
        <source>tent</source>
        <translation>tente</translation>
    </message>
    <message>
        <source>tiger</source>
        <translation>tigre</translation>
    </message>
    <message>
        <source>toilet</source>
        <translation>toilettes</translation>
    </message>
    <message>
        <source>tomato</source>
        <translation>tomate</translation>
    </message>
    <message>
        <source>toothbrush</source>
        <translation>brosse à dents</translation>
    </message>
    <message>
        <source>torch</source>
        <translation>lampe de poche</translation>
    </message>
    <message>
        <source>tractor</source>
        <translation>tracteur</translation>
    </message>
    <message>
        <source>train</source>
        <translation>train</translation>
    </message>
    <message>
        <source>tree</source>
        <translation>arbre</translation>
    </message>
    <message>
        <source>trousers</source>
        <translation>pantalon</translation>
    </message>
    <message>
        <source>truck</source>
        <translation>camion</translation>
    </message>
    <message>
        <source>trumpet</source>
        <translation>trompette</translation>
    </message>
    <message>
        <source>tulip</source>
        <translation>tulipe</translation>
    </message>
    <message>
        <source>turtle</source>
        <translation>tortue</translation>
    </message>
    <message>
        <source>umbrella</source>
        <translation>parapluie</translation>
    </message>
    <message>
        <source>violin</source>
        <translation>violon</translation>
    </message>
    <message>
        <source>watermelon</source>
        <translation>pastèque</translation>
    </message>
    <message>
        <source>whale</source>
        <translation>baleine</translation>
    </message>
    <message>
        <source>zebra</source>
        <translation>zèbre</translation>
    </message>
</context>
<context>
    <name>pixies</name>
    <message>
        <source>Bruno</source>
        <comment>a pixie&apos;s name</comment>
        <translation>Bruno</translation>
    </message>
    <message>
        <source>Fino</source>
        <comment>a pixie&apos;s name</comment>
        <translation>Fino</translation>
    </message>
    <message>
        <source>Kofi</source>
        <comment>a pixie&apos;s name</comment>
        <translation>Kofi</translation>
    </message>
    <message>
        <source>Lotti</source>
        <comment>a pixie&apos;s name</comment>
        <translation>Lotti</translation>
    </message>
    <message>
        <source>Luna</source>
        <comment>a pixie&apos;s name</comment>
        <translation>Luna</translation>
    </message>
    <message>
        <source>Mama Pixie</source>
        <translation>Maman Lutin</translation>
    </message>
    <message>
        <source>Milo</source>
        <comment>a pixie&apos;s name</comment>
        <translation>Milo</translation>
    </message>
    <message>
        <source>Nona</source>
        <comment>a pixie&apos;s name</comment>
        <translation>Nona</translation>
    </message>
    <message>
        <source>Otto</source>
        <comment>a pixie&apos;s name</comment>
        <translation>Otto</translation>
    </message>
    <message>
        <source>Rosa</source>
        <comment>a pixie&apos;s name</comment>
        <translation>Rosa</translation>
    </message>
    <message>
        <source>Tilli</source>
        <comment>a pixie&apos;s name</comment>
        <translation>Tilli</translation>
    </message>
    <message>
        <source>Timo</source>
        <comment>a pixie&apos;s name</comment>
        <translation>Timo</translation>
    </message>
    <message>
        <source>Zuzu</source>
        <comment>a pixie&apos;s name</comment>
        <translation>Zuzu</translation>
    </message>
</context>
<context>
    <name>praise</name>
    <message>
        <source>Brilliant!</source>
        <translation>Génial&#xa0;!</translation>
    </message>
    <message>
        <source>Hooray!</source>
        <translation>Hourra&#xa0;!</translation>
    </message>
    <message>
        <source>That was clever!</source>
        <translation>C&apos;était malin&#xa0;!</translation>
    </message>
    <message>
        <source>Well done!</source>
        <translation>Bravo&#xa0;!</translation>
    </message>
    <message>
        <source>Wonderful!</source>
        <translation>Magnifique&#xa0;!</translation>
    </message>
    <message>
        <source>You did it!</source>
        <translation>Tu as réussi&#xa0;!</translation>
    </message>
</context>
<context>
    <name>print</name>
    <message>
        <source>A challenge card goes to whoever won the last puzzle. The others choose a touch card. Feel it for 10 seconds without looking, and name it to win a piece. If nobody won the last puzzle, shuffle the challenge card back in.</source>
        <translation>La carte défi revient à la personne qui a gagné la dernière énigme. Les autres choisissent une carte à toucher. Tâte-la 10 secondes sans regarder et dis ce que c&apos;est pour gagner une pièce. Si personne n&apos;a gagné la dernière énigme, la carte défi retourne dans la pioche.</translation>
    </message>
    <message>
        <source>A4 paper</source>
        <translation>Papier A4</translation>
    </message>
    <message>
        <source>Answers</source>
        <translation>Solutions</translation>
    </message>
    <message>
        <source>Cover the card, and name everything on it.</source>
        <translation>Cache la carte et nomme tout ce qui est dessus.</translation>
    </message>
    <message>
        <source>Cut out a brain for each player, and cut it into its four pieces.</source>
        <translation>Découpez un cerveau par joueur, puis coupez-le en quatre pièces.</translation>
    </message>
    <message>
        <source>Glue on something that feels like this.</source>
        <translation>Colle ici une matière qui y ressemble au toucher.</translation>
    </message>
    <message numerus="yes">
        <source>It is there %n time(s).</source>
        <translation>
            <numerusform>On le voit %n fois.</numerusform>
            <numerusform>On le voit %n fois.</numerusform>
        </translation>
    </message>
    <message>
        <source>It is there twice.</source>
        <translation>On le voit deux fois.</translation>
    </message>
    <message>
        <source>Look at and feel the ten touch cards for half a minute, and put them aside. Shuffle the other cards into one pile, face down. The youngest turns the first card.</source>
        <translation>Regardez et touchez les dix cartes à toucher pendant une demi-minute, puis mettez-les de côté. Mélangez les autres en une pioche, face cachée. Le plus jeune retourne la première carte.</translation>
    </message>
    <message>
        <source>Print a deck</source>
        <translation>Imprimer les cartes</translation>
    </message>
    <message>
        <source>The animal&apos;s string leads to it.</source>
        <translation>Le fil de l&apos;animal y mène.</translation>
    </message>
    <message>
        <source>The deck has been saved as {file}.</source>
        <translation>Les cartes sont enregistrées dans {file}.</translation>
    </message>
    <message>
        <source>The piece above it fills the hole.</source>
        <translation>La pièce au-dessus bouche le trou.</translation>
    </message>
    <message>
        <source>This saves a PDF. Print it double-sided, turning on the long edge.</source>
        <translation>Cela crée un PDF. Imprime-le en recto verso (bord long).</translation>
    </message>
    <message>
        <source>Trade two cards of one type for a piece of your brain jigsaw. You may hold four cards at most. The first to have four pieces wins.</source>
        <translation>Échange deux cartes du même type contre une pièce de ton cerveau. Tu peux garder quatre cartes au plus. Le premier à avoir quatre pièces gagne.</translation>
    </message>
    <message>
        <source>US Letter paper</source>
        <translation>Papier Lettre US</translation>
    </message>
    <message>
        <source>Whoever knows the answer covers the card with their hand, says the answer, and uncovers it. Right: keep the card. Wrong: it is discarded, and you sit out the next puzzle.</source>
        <translation>Tu connais la réponse&#xa0;? Cache la carte avec ta main, réponds, puis retire ta main. Juste&#xa0;: tu gardes la carte. Faux&#xa0;: elle est écartée et tu passes ton tour à l&apos;énigme suivante.</translation>
    </message>
</context>
<context>
    <name>puzzle guide</name>
    <message>
        <source>A new kind of card! This one is just an example.</source>
        <translation>Un nouveau type de carte&#xa0;! Ce n&apos;est qu&apos;un exemple.</translation>
    </message>
    <message>
        <source>Got it!</source>
        <translation>Compris&#xa0;!</translation>
    </message>
    <message>
        <source>No more examples</source>
        <translation>Arrêter les exemples</translation>
    </message>
    <message>
        <source>Now tap your answer.</source>
        <translation>Appuie sur ta réponse.</translation>
    </message>
    <message>
        <source>Press the green button to turn a card.</source>
        <translation>Appuie sur le bouton vert pour retourner une carte.</translation>
    </message>
    <message>
        <source>Press the green button when everyone is ready.</source>
        <translation>Appuie sur le bouton vert quand tout le monde est prêt.</translation>
    </message>
    <message>
        <source>Rub the card. Which one is it?</source>
        <translation>Frotte la carte. C&apos;est laquelle&#xa0;?</translation>
    </message>
    <message>
        <source>Rub the cards. Later you must know one by touch.</source>
        <translation>Frotte les cartes. Il faudra en reconnaître une au toucher.</translation>
    </message>
    <message>
        <source>The others: tap your key if it was right, or hold it if not.</source>
        <translation>Les autres&#xa0;: appui court si c&apos;est juste, appui long sinon.</translation>
    </message>
    <message>
        <source>The quicker you are, the more points you get!</source>
        <translation>Plus tu vas vite, plus tu gagnes de points&#xa0;!</translation>
    </message>
    <message>
        <source>Two cards of one type make a brain piece. Four pieces win!</source>
        <translation>Deux cartes du même type font une pièce. Avec quatre pièces, tu gagnes&#xa0;!</translation>
    </message>
    <message>
        <source>When you know it, hit your key or your paw.</source>
        <translation>Dès que tu sais, tape sur ta touche ou sur ta patte.</translation>
    </message>
    <message>
        <source>When you know it, hold your key down and say it.</source>
        <translation>Quand tu sais, garde ta touche enfoncée et dis-le.</translation>
    </message>
</context>
<context>
    <name>puzzle rules</name>
    <message>
        <source>A challenge card goes to whoever won the last puzzle. The others choose a touch card. Rub it for 10 seconds and name it, to win a brain piece.</source>
        <translation>Tu as gagné la dernière énigme&#xa0;? La carte défi est pour toi. Les autres choisissent une carte à toucher. Frotte-la 10 secondes et dis ce que c&apos;est pour gagner une pièce de cerveau.</translation>
    </message>
    <message>
        <source>Beat your best</source>
        <translation>Bats ton record</translation>
    </message>
    <message>
        <source>Blue circles are your left hand and orange squares your right. The thumb is 1. Put that finger on that spot, as in a mirror, and slap the card with your other hand.</source>
        <translation>Les ronds bleus sont ta main gauche, les carrés orange ta main droite. Le pouce est le 1. Mets le bon doigt au bon endroit, comme dans un miroir, et tape sur la carte avec l&apos;autre main.</translation>
    </message>
    <message>
        <source>Build your brain</source>
        <translation>Construis ton cerveau</translation>
    </message>
    <message>
        <source>Follow the animal&apos;s string with your eyes. What is at the other end?</source>
        <translation>Suis des yeux le fil de l&apos;animal. Qu&apos;y a-t-il à l&apos;autre bout&#xa0;?</translation>
    </message>
    <message>
        <source>Hit your key or your paw. The quickest paw covers the card, and that player answers without looking again.</source>
        <translation>Tape sur ta touche ou ta patte. La patte la plus rapide cache la carte, et il faut alors répondre sans la revoir.</translation>
    </message>
    <message>
        <source>If you are right, you keep the card. You can hold four at most. If you are wrong, you sit out the next puzzle.</source>
        <translation>Si tu as raison, tu gardes la carte. Tu peux en avoir quatre au plus. Si tu te trompes, tu passes ton tour à l&apos;énigme suivante.</translation>
    </message>
    <message>
        <source>Just one picture is there twice. Which one?</source>
        <translation>Une seule image est en double. Laquelle&#xa0;?</translation>
    </message>
    <message>
        <source>Just one piece fills the hole exactly. Pick the picture that is under that piece.</source>
        <translation>Une seule pièce bouche exactement le trou. Choisis l&apos;image qui est sous cette pièce.</translation>
    </message>
    <message>
        <source>Know it? Slap it!</source>
        <translation>Tu sais&#xa0;? Tape&#xa0;!</translation>
    </message>
    <message>
        <source>Look at the four things. Slap, then pick all four from memory.</source>
        <translation>Regarde les quatre images. Tape, puis retrouve-les de mémoire.</translation>
    </message>
    <message>
        <source>Press your answer on the card. The cards grow with you, and each one that you solve adds colour to your brain.</source>
        <translation>Appuie sur ta réponse, sur la carte. Les cartes s&apos;adaptent à tes progrès, et chaque réussite colorie ton cerveau.</translation>
    </message>
    <message>
        <source>Right or wrong?</source>
        <translation>Juste ou faux&#xa0;?</translation>
    </message>
    <message>
        <source>The back of a card shows what kind of puzzle it is. When it turns over, everyone looks at once.</source>
        <translation>Le dos d&apos;une carte montre le type d&apos;énigme. Quand elle se retourne, tout le monde regarde en même temps.</translation>
    </message>
    <message>
        <source>There are ten cards. A right answer earns 10 points, and up to 10 more for a quick slap.</source>
        <translation>Il y a dix cartes. Une bonne réponse vaut 10 points, et jusqu&apos;à 10 de plus si tu tapes vite.</translation>
    </message>
    <message>
        <source>Three things belong together. Pick the one that does not.</source>
        <translation>Trois images vont ensemble. Trouve l&apos;intrus.</translation>
    </message>
    <message>
        <source>Turn a card</source>
        <translation>Retourne une carte</translation>
    </message>
    <message>
        <source>Two cards of one type make a piece of your brain jigsaw. The first to have all four pieces wins.</source>
        <translation>Deux cartes du même type donnent une pièce de cerveau. Réunis les quatre pièces avant les autres pour gagner.</translation>
    </message>
    <message>
        <source>Which picture is there more often than any other?</source>
        <translation>Quelle image revient plus souvent que les autres&#xa0;?</translation>
    </message>
</context>
<context>
    <name>puzzles</name>
    <message numerus="yes">
        <source>%n brain piece(s)</source>
        <translation>
            <numerusform>%n pièce</numerusform>
            <numerusform>%n pièces</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n point(s)</source>
        <translation>
            <numerusform>%n point</numerusform>
            <numerusform>%n points</numerusform>
        </translation>
    </message>
    <message>
        <source>A card can be skipped after 20 seconds.</source>
        <translation>On peut passer une carte après 20 secondes.</translation>
    </message>
    <message>
        <source>A pair! That makes a brain piece.</source>
        <translation>Une paire&#xa0;! Ça fait une pièce de cerveau.</translation>
    </message>
    <message>
        <source>A won challenge card</source>
        <translation>Carte défi gagnée</translation>
    </message>
    <message>
        <source>Answers</source>
        <translation>Réponses</translation>
    </message>
    <message>
        <source>Ask first</source>
        <translation>Demander</translation>
    </message>
    <message>
        <source>At once</source>
        <translation>Aussitôt</translation>
    </message>
    <message>
        <source>Be quick, before the clock runs out!</source>
        <translation>Vite, le chrono tourne&#xa0;!</translation>
    </message>
    <message>
        <source>Big player</source>
        <translation>Avec chrono</translation>
    </message>
    <message>
        <source>Brain pieces to win</source>
        <translation>Pièces pour gagner</translation>
    </message>
    <message>
        <source>Cards</source>
        <translation>Cartes</translation>
    </message>
    <message>
        <source>Change the game</source>
        <translation>Modifier la partie</translation>
    </message>
    <message>
        <source>Choose a card for {name} to feel</source>
        <translation>Choisissez une carte pour {name}</translation>
    </message>
    <message>
        <source>Choose one of the pictures.</source>
        <translation>Choisis une des images.</translation>
    </message>
    <message>
        <source>Comes by itself</source>
        <translation>Automatique</translation>
    </message>
    <message>
        <source>Count it as right</source>
        <comment>take the answer as right after all</comment>
        <translation>Ça compte</translation>
    </message>
    <message>
        <source>Count it as wrong</source>
        <comment>take the answer as wrong after all</comment>
        <translation>Ça ne compte pas</translation>
    </message>
    <message>
        <source>Did {name} get it right?</source>
        <translation>{name} a trouvé la bonne réponse&#xa0;?</translation>
    </message>
    <message>
        <source>Do it, and slap the card with your other hand!</source>
        <translation>Fais-le, et tape sur la carte avec l&apos;autre main&#xa0;!</translation>
    </message>
    <message>
        <source>Does not wait</source>
        <comment>may slap as soon as the card shows</comment>
        <translation>Sans attente</translation>
    </message>
    <message>
        <source>Easy</source>
        <comment>cards</comment>
        <translation>Faciles</translation>
    </message>
    <message>
        <source>Everyone, on their own card</source>
        <translation>Chacun a sa carte</translation>
    </message>
    <message>
        <source>Expert</source>
        <comment>cards</comment>
        <translation>Expert</translation>
    </message>
    <message>
        <source>First by 0.{hundredths} s!</source>
        <comment>use your own decimal sign</comment>
        <translation>0,{hundredths} s d&apos;avance&#xa0;!</translation>
    </message>
    <message>
        <source>Four cards at most: give one up first.</source>
        <translation>Quatre cartes au plus&#xa0;: rends-en une d&apos;abord.</translation>
    </message>
    <message>
        <source>Four: a whole game</source>
        <translation>Quatre&#xa0;: partie complète</translation>
    </message>
    <message>
        <source>Go on</source>
        <comment>to the other players&apos; cards</comment>
        <translation>Continuer</translation>
    </message>
    <message>
        <source>Goes back in</source>
        <comment>into the deck</comment>
        <translation>Revient en jeu</translation>
    </message>
    <message>
        <source>Hands off! {name}, what was it?</source>
        <translation>On ne touche plus&#xa0;! {name}, c&apos;était quoi&#xa0;?</translation>
    </message>
    <message>
        <source>Hard</source>
        <comment>cards</comment>
        <translation>Difficiles</translation>
    </message>
    <message>
        <source>Head start for the others</source>
        <translation>Laisser de l&apos;avance</translation>
    </message>
    <message>
        <source>Hold your key and say it</source>
        <translation>Appuyer et parler</translation>
    </message>
    <message>
        <source>Is {name} doing this?</source>
        <translation>{name} fait bien ce geste&#xa0;?</translation>
    </message>
    <message>
        <source>It only counts straight after a puzzle that was won.</source>
        <translation>Elle ne compte que juste après une énigme gagnée.</translation>
    </message>
    <message>
        <source>Know it? Hit your key!</source>
        <translation>Tu sais&#xa0;? Tape sur ta touche&#xa0;!</translation>
    </message>
    <message>
        <source>Know it? Hold your key down!</source>
        <translation>Tu sais&#xa0;? Garde ta touche enfoncée&#xa0;!</translation>
    </message>
    <message>
        <source>Like a mirror</source>
        <translation>Comme un miroir</translation>
    </message>
    <message>
        <source>Little one</source>
        <translation>Pour les petits</translation>
    </message>
    <message>
        <source>Little one: no clock</source>
        <translation>Sans chrono</translation>
    </message>
    <message>
        <source>Look at the ten touch cards, and rub them!</source>
        <translation>Regardez et frottez les dix cartes à toucher&#xa0;!</translation>
    </message>
    <message>
        <source>Look at your own card. Know it? Hit your key!</source>
        <translation>Regarde ta carte. Tu sais&#xa0;? Tape sur ta touche&#xa0;!</translation>
    </message>
    <message>
        <source>Medium</source>
        <comment>cards</comment>
        <translation>Moyennes</translation>
    </message>
    <message>
        <source>More time</source>
        <translation>Plus de temps</translation>
    </message>
    <message>
        <source>Next: {kind}</source>
        <translation>Ensuite&#xa0;: {kind}</translation>
    </message>
    <message>
        <source>Not quite!</source>
        <translation>Presque&#xa0;!</translation>
    </message>
    <message>
        <source>Not quite, but nothing is lost.</source>
        <translation>Presque&#xa0;! Tu ne perds rien.</translation>
    </message>
    <message>
        <source>Only two cards of one type make a brain piece.</source>
        <translation>Il faut deux cartes du même type pour une pièce de cerveau.</translation>
    </message>
    <message>
        <source>Out of time!</source>
        <translation>Trop tard&#xa0;!</translation>
    </message>
    <message>
        <source>Own cards</source>
        <translation>Cartes par joueur</translation>
    </message>
    <message>
        <source>Press it on the card!</source>
        <translation>Appuie dessus, sur la carte&#xa0;!</translation>
    </message>
    <message>
        <source>Ready? Press the card!</source>
        <translation>Ça y est&#xa0;? Appuie sur la carte&#xa0;!</translation>
    </message>
    <message>
        <source>Right</source>
        <comment>the answer was</comment>
        <translation>Juste</translation>
    </message>
    <message>
        <source>Right! {name} wins a brain piece.</source>
        <translation>Bravo&#xa0;! {name} gagne une pièce de cerveau.</translation>
    </message>
    <message>
        <source>Right, {name}!</source>
        <translation>Bravo, {name}&#xa0;!</translation>
    </message>
    <message>
        <source>Sitting out</source>
        <translation>Passe son tour</translation>
    </message>
    <message>
        <source>Sitting out means no slapping this time.</source>
        <translation>Tu passes ton tour&#xa0;: on ne tape pas cette fois.</translation>
    </message>
    <message>
        <source>Skip this one</source>
        <translation>Passer la carte</translation>
    </message>
    <message>
        <source>Someone else was quicker.</source>
        <translation>Quelqu&apos;un a été plus rapide.</translation>
    </message>
    <message>
        <source>Start!</source>
        <translation>C&apos;est parti&#xa0;!</translation>
    </message>
    <message>
        <source>Stays out</source>
        <comment>of the deck</comment>
        <translation>Sort du jeu</translation>
    </message>
    <message>
        <source>Tap a picture</source>
        <translation>Choisir une image</translation>
    </message>
    <message>
        <source>That one was too tricky.</source>
        <translation>Celle-là était trop dure.</translation>
    </message>
    <message>
        <source>The answer: {thing}</source>
        <translation>La réponse&#xa0;: {thing}</translation>
    </message>
    <message>
        <source>The clock starts when you press it.</source>
        <translation>Le chrono démarre quand tu appuies dessus.</translation>
    </message>
    <message>
        <source>The discards come next</source>
        <translation>Ensuite, on reprend la défausse</translation>
    </message>
    <message>
        <source>The next card</source>
        <translation>Carte suivante</translation>
    </message>
    <message>
        <source>The others choose a touch card.</source>
        <translation>Les autres choisissent une carte à toucher.</translation>
    </message>
    <message>
        <source>The others choose the touch card.</source>
        <translation>Les autres choisissent la carte à toucher.</translation>
    </message>
    <message>
        <source>The others say whether it was right.</source>
        <translation>Les autres disent si c&apos;est juste.</translation>
    </message>
    <message>
        <source>The quickest</source>
        <translation>Le plus rapide</translation>
    </message>
    <message>
        <source>The touch card</source>
        <translation>La carte à toucher</translation>
    </message>
    <message>
        <source>The usual cards</source>
        <translation>Les cartes habituelles</translation>
    </message>
    <message>
        <source>The youngest player turns the first card.</source>
        <translation>Le ou la plus jeune retourne la première carte.</translation>
    </message>
    <message>
        <source>The youngest starts.</source>
        <translation>Le ou la plus jeune commence.</translation>
    </message>
    <message>
        <source>Then let go of your key.</source>
        <translation>Puis lâche ta touche.</translation>
    </message>
    <message>
        <source>This challenge card goes back in.</source>
        <translation>Cette carte défi retourne dans la pioche.</translation>
    </message>
    <message>
        <source>Three</source>
        <translation>Trois</translation>
    </message>
    <message>
        <source>Time is up. Is everyone ready?</source>
        <translation>Le temps est écoulé. On y va&#xa0;?</translation>
    </message>
    <message>
        <source>Too close to tell, so luck decides!</source>
        <translation>En même temps&#xa0;! Le hasard décide.</translation>
    </message>
    <message>
        <source>Too early! That key is locked for a moment.</source>
        <translation>Trop tôt&#xa0;! Cette touche est bloquée un instant.</translation>
    </message>
    <message>
        <source>Trade</source>
        <translation>Échanger</translation>
    </message>
    <message>
        <source>Trading pairs</source>
        <translation>Échange des paires</translation>
    </message>
    <message>
        <source>Turn a card</source>
        <translation>Retourner une carte</translation>
    </message>
    <message>
        <source>Two cards of one type make a brain piece.</source>
        <translation>Deux cartes du même type font une pièce de cerveau.</translation>
    </message>
    <message>
        <source>Two: a short game</source>
        <translation>Deux&#xa0;: partie courte</translation>
    </message>
    <message>
        <source>Types</source>
        <translation>Types</translation>
    </message>
    <message>
        <source>Uncover it</source>
        <translation>Voir la carte</translation>
    </message>
    <message>
        <source>Wait for it…</source>
        <translation>Attention…</translation>
    </message>
    <message numerus="yes">
        <source>Waits %n second(s)</source>
        <translation>
            <numerusform>Attend %n seconde</numerusform>
            <numerusform>Attend %n secondes</numerusform>
        </translation>
    </message>
    <message>
        <source>Waits when ahead</source>
        <translation>Attend si en tête</translation>
    </message>
    <message>
        <source>We turn it</source>
        <translation>On la retourne</translation>
    </message>
    <message>
        <source>Where does that finger go? Tap the spot.</source>
        <translation>Où va ce doigt&#xa0;? Touche le bon endroit.</translation>
    </message>
    <message>
        <source>Who answers</source>
        <translation>Qui répond</translation>
    </message>
    <message>
        <source>Wrong</source>
        <comment>the answer was</comment>
        <translation>Faux</translation>
    </message>
    <message>
        <source>You have had your card. Now the others try theirs.</source>
        <translation>Tu as joué ta carte. Aux autres maintenant.</translation>
    </message>
    <message>
        <source>Youngest</source>
        <comment>a badge on the youngest player, of any gender</comment>
        <translation>Plus jeune</translation>
    </message>
    <message>
        <source>Youngest?</source>
        <comment>a button: is this the youngest player?</comment>
        <translation>Plus jeune&#xa0;?</translation>
    </message>
    <message>
        <source>{name} chose: {things}</source>
        <translation>{name} a choisi&#xa0;: {things}</translation>
    </message>
    <message numerus="yes">
        <source>{name} has %n brain piece(s)</source>
        <translation>
            <numerusform>{name} a %n pièce de cerveau</numerusform>
            <numerusform>{name} a %n pièces de cerveau</numerusform>
        </translation>
    </message>
    <message>
        <source>{name} has five cards, and gives one up.</source>
        <translation>{name} a cinq cartes et en rend une.</translation>
    </message>
    <message>
        <source>{name} is feeling the card…</source>
        <translation>{name} tâte la carte…</translation>
    </message>
    <message>
        <source>{name} sits out the next puzzle.</source>
        <translation>{name} passe son tour à l&apos;énigme suivante.</translation>
    </message>
    <message>
        <source>{name} was first!</source>
        <translation>{name} a tapé en premier&#xa0;!</translation>
    </message>
    <message>
        <source>{name}, five cards! Give one up.</source>
        <translation>{name}, cinq cartes&#xa0;! Rends-en une.</translation>
    </message>
    <message>
        <source>{name}, keep your finger there!</source>
        <translation>{name}, ne bouge pas ton doigt&#xa0;!</translation>
    </message>
    <message>
        <source>{name}, look away!</source>
        <translation>{name}, ferme les yeux&#xa0;!</translation>
    </message>
    <message>
        <source>{name}, rub the dark card!</source>
        <translation>{name}, frotte la carte sombre&#xa0;!</translation>
    </message>
    <message>
        <source>{name}, say the answer out loud!</source>
        <translation>{name}, dis la réponse tout haut&#xa0;!</translation>
    </message>
    <message>
        <source>{name}, turn the first card!</source>
        <translation>{name}, retourne la première carte&#xa0;!</translation>
    </message>
    <message>
        <source>{name}, what is it?</source>
        <translation>{name}, c&apos;est quoi&#xa0;?</translation>
    </message>
    <message>
        <source>{name}, which finger, and where?</source>
        <translation>{name}, quel doigt, et où&#xa0;?</translation>
    </message>
    <message>
        <source>{name}, which five?</source>
        <translation>{name}, retrouve les cinq&#xa0;!</translation>
    </message>
    <message>
        <source>{name}, which four?</source>
        <translation>{name}, retrouve les quatre&#xa0;!</translation>
    </message>
    <message>
        <source>{name}, which one?</source>
        <translation>{name}, quelle image&#xa0;?</translation>
    </message>
    <message>
        <source>{name}, which six?</source>
        <translation>{name}, retrouve les six&#xa0;!</translation>
    </message>
    <message>
        <source>{name}, your lock gives the others a head start.</source>
        <translation>{name}, ton cadenas laisse de l&apos;avance aux autres.</translation>
    </message>
</context>
<context>
    <name>recording</name>
    <message>
        <source>Erase</source>
        <translation>Effacer</translation>
    </message>
    <message>
        <source>Keep it, or press the red button to record it again.</source>
        <translation>Garde-le, ou appuie sur le bouton rouge pour recommencer.</translation>
    </message>
    <message>
        <source>Listen</source>
        <translation>Écouter</translation>
    </message>
    <message>
        <source>No microphone was found. Plug one in, or let the app use it, and try again.</source>
        <translation>Aucun micro n&apos;a été trouvé. Branches-en un ou autorise l&apos;application à l&apos;utiliser, puis réessaie.</translation>
    </message>
    <message>
        <source>Nothing was heard. Check that a microphone is on, and try again.</source>
        <translation>On n&apos;a rien entendu. Vérifie qu&apos;un micro est allumé, puis réessaie.</translation>
    </message>
    <message>
        <source>Press the red button, and say it.</source>
        <translation>Appuie sur le bouton rouge et dis-le.</translation>
    </message>
    <message>
        <source>Record</source>
        <translation>Enregistrer</translation>
    </message>
    <message>
        <source>Say it now…</source>
        <translation>Dis-le maintenant…</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Arrêter</translation>
    </message>
</context>
<context>
    <name>results</name>
    <message numerus="yes">
        <source>%n player(s) win together!</source>
        <translation>
            <numerusform>%n joueur gagne&#xa0;!</numerusform>
            <numerusform>%n joueurs gagnent ensemble&#xa0;!</numerusform>
        </translation>
    </message>
    <message>
        <source>A new best, {name}!</source>
        <translation>Nouveau record, {name}&#xa0;!</translation>
    </message>
    <message>
        <source>A tie! You all share first place.</source>
        <translation>Égalité&#xa0;! Tout le monde gagne.</translation>
    </message>
    <message>
        <source>Change players</source>
        <translation>Autres joueurs</translation>
    </message>
    <message>
        <source>Keep practising, {name}!</source>
        <translation>Continue à t&apos;entraîner, {name}&#xa0;!</translation>
    </message>
    <message>
        <source>New in your village: {things}</source>
        <translation>Du nouveau dans ton village&#xa0;: {things}</translation>
    </message>
    <message>
        <source>Place {place}: {name}</source>
        <translation>Place {place}&#xa0;: {name}</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Rejouer</translation>
    </message>
    <message>
        <source>Press the green button to play again, or the house to go home.</source>
        <translation>Appuie sur le bouton vert pour rejouer, ou sur la maison pour revenir.</translation>
    </message>
    <message>
        <source>Your best so far is {score}.</source>
        <translation>Ton record&#xa0;: {score}.</translation>
    </message>
    <message>
        <source>{name} wins!</source>
        <translation>{name} gagne&#xa0;!</translation>
    </message>
    <message>
        <source>{one} and {other} win together!</source>
        <translation>{one} et {other} gagnent ensemble&#xa0;!</translation>
    </message>
</context>
<context>
    <name>rules</name>
    <message>
        <source>It is someone else&apos;s turn.</source>
        <translation>Ce n&apos;est pas ton tour.</translation>
    </message>
    <message>
        <source>That cannot be done just now.</source>
        <translation>Ce n&apos;est pas possible pour l&apos;instant.</translation>
    </message>
</context>
<context>
    <name>scores</name>
    <message numerus="yes">
        <source>%n game(s)</source>
        <translation>
            <numerusform>%n partie</numerusform>
            <numerusform>%n parties</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n win(s)</source>
        <translation>
            <numerusform>%n victoire</numerusform>
            <numerusform>%n victoires</numerusform>
        </translation>
    </message>
    <message>
        <source>Best: {score}</source>
        <translation>Record&#xa0;: {score}</translation>
    </message>
    <message>
        <source>Play a game, and your cups will stand here.</source>
        <translation>Joue une partie, et tes coupes seront ici.</translation>
    </message>
    <message>
        <source>Scoreboard</source>
        <translation>Scores</translation>
    </message>
</context>
<context>
    <name>screen reader</name>
    <message numerus="yes">
        <source>%n step(s) left</source>
        <translation>
            <numerusform>Encore %n étape</numerusform>
            <numerusform>Encore %n étapes</numerusform>
        </translation>
    </message>
    <message>
        <source>Press the feel mat, and then a pattern, to hear if they sound alike.</source>
        <translation>Appuie sur le tapis, puis sur un motif, pour entendre s&apos;ils font le même bruit.</translation>
    </message>
    <message>
        <source>blank</source>
        <comment>a letter that is still hidden</comment>
        <translation>lettre cachée</translation>
    </message>
</context>
<context>
    <name>settings</name>
    <message>
        <source>Ask for a grown-up</source>
        <translation>Demander un adulte</translation>
    </message>
    <message>
        <source>Bring back</source>
        <comment>restore a removed player or list</comment>
        <translation>Récupérer</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>Plein écran</translation>
    </message>
    <message>
        <source>Larger text</source>
        <translation>Grand texte</translation>
    </message>
    <message>
        <source>Less motion</source>
        <translation>Moins d&apos;animations</translation>
    </message>
    <message>
        <source>Longer clocks</source>
        <translation>Plus de temps</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Quitter</translation>
    </message>
    <message>
        <source>Read aloud</source>
        <translation>Lecture à voix haute</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>Son</translation>
    </message>
    <message>
        <source>Volume {level} of {most}</source>
        <translation>Volume {level} sur {most}</translation>
    </message>
</context>
<context>
    <name>setup</name>
    <message>
        <source>Easy computer</source>
        <translation>Ordi facile</translation>
    </message>
    <message>
        <source>Every seat is taken. Press a face to free its seat.</source>
        <translation>Toutes les places sont prises. Appuie sur un visage pour libérer sa place.</translation>
    </message>
    <message>
        <source>Everyone with a tick is playing. Press a face to change that, or the green button to start.</source>
        <translation>Tous ceux qui ont une coche vont jouer. Appuie sur un visage pour changer, ou sur le bouton vert pour commencer.</translation>
    </message>
    <message>
        <source>For grown-ups</source>
        <translation>Pour les grands</translation>
    </message>
    <message>
        <source>Guest</source>
        <translation>Invité</translation>
    </message>
    <message>
        <source>Hard computer</source>
        <translation>Ordi difficile</translation>
    </message>
    <message>
        <source>Medium computer</source>
        <translation>Ordi moyen</translation>
    </message>
    <message>
        <source>More options</source>
        <translation>Plus d&apos;options</translation>
    </message>
    <message>
        <source>New player</source>
        <translation>Nouveau joueur</translation>
    </message>
    <message>
        <source>Play!</source>
        <translation>Jouer&#xa0;!</translation>
    </message>
    <message>
        <source>Take {name} out of this game</source>
        <translation>Retirer {name} de cette partie</translation>
    </message>
    <message>
        <source>There is no computer player “{level}”. Choose from: {known}.</source>
        <translation>Il n&apos;y a pas de joueur ordinateur «&#xa0;{level}&#xa0;». Choisis parmi&#xa0;: {known}.</translation>
    </message>
    <message>
        <source>Who else is playing?</source>
        <translation>Qui d&apos;autre joue&#xa0;?</translation>
    </message>
    <message>
        <source>Who is playing?</source>
        <translation>Qui joue&#xa0;?</translation>
    </message>
    <message>
        <source>{game} has no computer players.</source>
        <translation>{game} ne se joue pas contre l&apos;ordinateur.</translation>
    </message>
    <message>
        <source>{game} is for {fewest} to {most} players.</source>
        <translation>{game} se joue de {fewest} à {most} joueurs.</translation>
    </message>
    <message>
        <source>{name} is not playing</source>
        <translation>{name} ne joue pas</translation>
    </message>
    <message>
        <source>{name} is playing</source>
        <translation>{name} joue</translation>
    </message>
</context>
<context>
    <name>sound</name>
    <message>
        <source>Nothing can be read aloud, because this computer has no voice.</source>
        <translation>Pas de lecture à voix haute&#xa0;: cet ordinateur n&apos;a pas de voix.</translation>
    </message>
    <message>
        <source>The app&apos;s own voice is speaking. It is synthetic.</source>
        <translation>C&apos;est la voix de l&apos;application qui parle. Elle est synthétique.</translation>
    </message>
    <message>
        <source>The computer&apos;s voice is speaking.</source>
        <translation>C&apos;est la voix de l&apos;ordinateur qui parle.</translation>
    </message>
    <message>
        <source>The voice of espeak-ng is speaking.</source>
        <translation>C&apos;est la voix d&apos;espeak-ng qui parle.</translation>
    </message>
    <message>
        <source>There is no sound, because no speakers or headphones were found.</source>
        <translation>Pas de son&#xa0;: aucun haut-parleur ni casque n&apos;a été trouvé.</translation>
    </message>
    <message>
        <source>There is no sound, because this computer lacks a sound library.</source>
        <translation>Pas de son&#xa0;: il manque une bibliothèque audio à cet ordinateur.</translation>
    </message>
    <message>
        <source>This computer has no voice for this language.</source>
        <translation>Cet ordinateur n&apos;a pas de voix pour cette langue.</translation>
    </message>
    <message>
        <source>{trouble} Add one in the computer&apos;s speech settings, or install espeak-ng.</source>
        <translation>{trouble} Ajoutes-en une dans les réglages vocaux de l&apos;ordinateur, ou installe espeak-ng.</translation>
    </message>
</context>
<context>
    <name>spelling</name>
    <message numerus="yes">
        <source>%n word(s) right</source>
        <translation>
            <numerusform>%n mot juste</numerusform>
            <numerusform>%n mots justes</numerusform>
        </translation>
    </message>
    <message>
        <source>A word that you miss comes back, until you know it.</source>
        <translation>Un mot raté revient jusqu&apos;à ce que tu le saches.</translation>
    </message>
    <message>
        <source>Check it</source>
        <translation>Vérifier</translation>
    </message>
    <message>
        <source>Cover it</source>
        <translation>Cacher</translation>
    </message>
    <message>
        <source>First guess each word. Next time, look at it, cover it and write it. Then hear it and spell it. A word that you miss comes back.</source>
        <translation>D&apos;abord, devine chaque mot. La fois suivante, regarde-le, cache-le et écris-le. Ensuite, écoute-le et écris-le. Un mot raté revient.</translation>
    </message>
    <message>
        <source>Hangman with help</source>
        <translation>Pendu avec de l&apos;aide</translation>
    </message>
    <message>
        <source>Hear it and spell it</source>
        <translation>Écouter et écrire</translation>
    </message>
    <message>
        <source>Here is the word. Have a good look.</source>
        <translation>Voici le mot. Regarde-le bien.</translation>
    </message>
    <message>
        <source>How to practise</source>
        <translation>Façon de s&apos;entraîner</translation>
    </message>
    <message>
        <source>Listen, and write the word.</source>
        <translation>Écoute, et écris le mot.</translation>
    </message>
    <message>
        <source>Look at the word. Then cover it.</source>
        <translation>Regarde le mot. Puis cache-le.</translation>
    </message>
    <message>
        <source>Look, cover, write</source>
        <translation>Regarder, cacher, écrire</translation>
    </message>
    <message>
        <source>My spellings</source>
        <translation>Mes mots</translation>
    </message>
    <message>
        <source>Nearly! Look at the capital letters.</source>
        <translation>Presque&#xa0;! Regarde les majuscules.</translation>
    </message>
    <message>
        <source>Not quite. Look at the marked letters.</source>
        <translation>Pas tout à fait. Regarde les lettres marquées.</translation>
    </message>
    <message>
        <source>Now write the word.</source>
        <translation>Maintenant, écris le mot.</translation>
    </message>
    <message>
        <source>Show me the word</source>
        <translation>Voir le mot</translation>
    </message>
    <message>
        <source>Steps that grow with the child</source>
        <translation>Des étapes progressives</translation>
    </message>
    <message>
        <source>That was the last word!</source>
        <translation>C&apos;était le dernier mot&#xa0;!</translation>
    </message>
    <message>
        <source>This one again</source>
        <translation>Encore une fois</translation>
    </message>
    <message>
        <source>Which letters are in the word?</source>
        <translation>Quelles lettres sont dans le mot&#xa0;?</translation>
    </message>
    <message>
        <source>Word {number} of {count}</source>
        <translation>Mot {number} sur {count}</translation>
    </message>
    <message>
        <source>Words</source>
        <translation>Mots</translation>
    </message>
    <message>
        <source>Write the word first.</source>
        <translation>Écris d&apos;abord le mot.</translation>
    </message>
    <message>
        <source>Yes, that is how it is spelled!</source>
        <translation>Oui, ça s&apos;écrit comme ça&#xa0;!</translation>
    </message>
</context>
<context>
    <name>storage</name>
    <message>
        <source>Everything is saved now.</source>
        <translation>Tout est enregistré maintenant.</translation>
    </message>
    <message>
        <source>Not saved yet: {things} ({cause}).</source>
        <translation>Pas encore enregistré&#xa0;: {things} ({cause}).</translation>
    </message>
    <message>
        <source>Nothing can be saved in {folder} ({cause}). You can play on.</source>
        <translation>Impossible d&apos;enregistrer dans {folder} ({cause}). Tu peux continuer à jouer.</translation>
    </message>
    <message>
        <source>Quit without saving?</source>
        <translation>Quitter sans enregistrer&#xa0;?</translation>
    </message>
    <message>
        <source>Quit, and lose it</source>
        <translation>Quitter quand même</translation>
    </message>
    <message>
        <source>Stay, and keep trying</source>
        <translation>Rester et réessayer</translation>
    </message>
    <message>
        <source>The file {file} cannot be read ({cause}), so it is left alone.</source>
        <translation>Le fichier {file} est illisible ({cause})&#xa0;: il est laissé tel quel.</translation>
    </message>
    <message>
        <source>The file {file} is from a newer Pixie Parlour, so it is left alone.</source>
        <translation>Le fichier {file} vient d&apos;une version plus récente de Pixie Parlour&#xa0;: il est laissé tel quel.</translation>
    </message>
    <message>
        <source>The file {file} was damaged, so its last good copy was opened.</source>
        <translation>Le fichier {file} était abîmé&#xa0;: sa dernière bonne copie a été ouverte.</translation>
    </message>
    <message>
        <source>The file {file} was damaged. It has been set aside in {folder}.</source>
        <translation>Le fichier {file} était abîmé. Il a été mis de côté dans {folder}.</translation>
    </message>
    <message>
        <source>players and scores</source>
        <comment>in a list of what is not saved</comment>
        <translation>joueurs et scores</translation>
    </message>
    <message>
        <source>recordings</source>
        <comment>in a list of what is not saved</comment>
        <translation>enregistrements</translation>
    </message>
    <message>
        <source>settings</source>
        <comment>in a list of what is not saved</comment>
        <translation>réglages</translation>
    </message>
    <message>
        <source>spelling practice</source>
        <comment>in a list of what is not saved</comment>
        <translation>entraînement en orthographe</translation>
    </message>
    <message>
        <source>the computer does not allow it</source>
        <comment>a cause, in brackets</comment>
        <translation>l&apos;ordinateur ne le permet pas</translation>
    </message>
    <message>
        <source>the disk is full</source>
        <comment>a cause, in brackets</comment>
        <translation>le disque est plein</translation>
    </message>
    <message>
        <source>the file cannot be read</source>
        <comment>a cause, in brackets</comment>
        <translation>le fichier est illisible</translation>
    </message>
    <message>
        <source>the file is from a newer Pixie Parlour</source>
        <comment>a cause, in brackets</comment>
        <translation>le fichier vient d&apos;un Pixie Parlour plus récent</translation>
    </message>
    <message>
        <source>the game</source>
        <comment>in a list of what is not saved</comment>
        <translation>la partie</translation>
    </message>
    <message>
        <source>word lists</source>
        <comment>in a list of what is not saved</comment>
        <translation>listes de mots</translation>
    </message>
</context>
<context>
    <name>themes</name>
    <message>
        <source>Animals</source>
        <translation>Animaux</translation>
    </message>
    <message>
        <source>At home</source>
        <translation>À la maison</translation>
    </message>
    <message>
        <source>Describing words</source>
        <translation>Pour décrire</translation>
    </message>
    <message>
        <source>Doing words</source>
        <translation>Actions</translation>
    </message>
    <message>
        <source>Food and drink</source>
        <translation>Manger et boire</translation>
    </message>
    <message>
        <source>Nature</source>
        <translation>Nature</translation>
    </message>
    <message>
        <source>People and bodies</source>
        <translation>Les gens et le corps</translation>
    </message>
    <message>
        <source>Places and travel</source>
        <translation>Lieux et voyages</translation>
    </message>
    <message>
        <source>Play and music</source>
        <translation>Jeux et musique</translation>
    </message>
    <message>
        <source>School</source>
        <translation>École</translation>
    </message>
    <message>
        <source>Things to wear</source>
        <translation>Vêtements</translation>
    </message>
</context>
<context>
    <name>touch cards</name>
    <message>
        <source>candy</source>
        <translation>bonbon</translation>
    </message>
    <message>
        <source>cow</source>
        <translation>vache</translation>
    </message>
    <message>
        <source>footprint</source>
        <translation>empreinte</translation>
    </message>
    <message>
        <source>sand</source>
        <translation>sable</translation>
    </message>
    <message>
        <source>sea</source>
        <translation>mer</translation>
    </message>
    <message>
        <source>snake</source>
        <translation>serpent</translation>
    </message>
    <message>
        <source>strawberry</source>
        <translation>fraise</translation>
    </message>
    <message>
        <source>tennis ball</source>
        <translation>balle de tennis</translation>
    </message>
    <message>
        <source>towel</source>
        <translation>serviette</translation>
    </message>
    <message>
        <source>turtle</source>
        <translation>tortue</translation>
    </message>
</context>
<context>
    <name>village</name>
    <message>
        <source>Acorn house</source>
        <translation>Maison gland</translation>
    </message>
    <message>
        <source>Apple tree</source>
        <translation>Pommier</translation>
    </message>
    <message>
        <source>Bakery</source>
        <translation>Boulangerie</translation>
    </message>
    <message>
        <source>Bee</source>
        <translation>Abeille</translation>
    </message>
    <message>
        <source>Bluebells</source>
        <translation>Campanules</translation>
    </message>
    <message>
        <source>Boot house</source>
        <translation>Maison botte</translation>
    </message>
    <message>
        <source>Butterfly</source>
        <translation>Papillon</translation>
    </message>
    <message>
        <source>Campfire</source>
        <translation>Feu de camp</translation>
    </message>
    <message>
        <source>Carrots</source>
        <translation>Carottes</translation>
    </message>
    <message>
        <source>Cart</source>
        <translation>Charrette</translation>
    </message>
    <message>
        <source>Castle</source>
        <translation>Château</translation>
    </message>
    <message>
        <source>Cat</source>
        <translation>Chat</translation>
    </message>
    <message>
        <source>Cherry tree</source>
        <translation>Cerisier</translation>
    </message>
    <message>
        <source>Cloud</source>
        <translation>Nuage</translation>
    </message>
    <message>
        <source>Dandelion</source>
        <translation>Pissenlit</translation>
    </message>
    <message>
        <source>Deer</source>
        <translation>Faon</translation>
    </message>
    <message>
        <source>Dog</source>
        <translation>Chien</translation>
    </message>
    <message>
        <source>Duck</source>
        <translation>Canard</translation>
    </message>
    <message>
        <source>Fir tree</source>
        <translation>Sapin</translation>
    </message>
    <message>
        <source>Fountain</source>
        <translation>Fontaine</translation>
    </message>
    <message>
        <source>Hat tree</source>
        <translation>Arbre à chapeaux</translation>
    </message>
    <message>
        <source>Hedgehog</source>
        <translation>Hérisson</translation>
    </message>
    <message>
        <source>Hen</source>
        <translation>Poule</translation>
    </message>
    <message>
        <source>Hot-air balloon</source>
        <translation>Montgolfière</translation>
    </message>
    <message>
        <source>Jigsaw tower</source>
        <translation>Tour de puzzle</translation>
    </message>
    <message>
        <source>Kite</source>
        <translation>Cerf-volant</translation>
    </message>
    <message>
        <source>Ladybird</source>
        <translation>Coccinelle</translation>
    </message>
    <message>
        <source>Lantern</source>
        <translation>Lanterne</translation>
    </message>
    <message>
        <source>Letter blocks</source>
        <translation>Cubes à lettres</translation>
    </message>
    <message>
        <source>Merry-go-round</source>
        <translation>Manège</translation>
    </message>
    <message>
        <source>Mushrooms</source>
        <translation>Champignons</translation>
    </message>
    <message>
        <source>My village</source>
        <translation>Mon village</translation>
    </message>
    <message>
        <source>Picnic</source>
        <translation>Pique-nique</translation>
    </message>
    <message>
        <source>Pig</source>
        <translation>Cochon</translation>
    </message>
    <message>
        <source>Poke things, and move them about. Every game brings something new.</source>
        <translation>Appuie sur les objets et déplace-les. Chaque partie apporte du nouveau.</translation>
    </message>
    <message>
        <source>Pond</source>
        <translation>Mare</translation>
    </message>
    <message>
        <source>Pumpkin house</source>
        <translation>Maison citrouille</translation>
    </message>
    <message>
        <source>Rainbow</source>
        <translation>Arc-en-ciel</translation>
    </message>
    <message>
        <source>School</source>
        <translation>École</translation>
    </message>
    <message>
        <source>Seesaw</source>
        <translation>Bascule</translation>
    </message>
    <message>
        <source>Sheep</source>
        <translation>Mouton</translation>
    </message>
    <message>
        <source>Slide</source>
        <translation>Toboggan</translation>
    </message>
    <message>
        <source>Snail</source>
        <translation>Escargot</translation>
    </message>
    <message>
        <source>Squirrel</source>
        <translation>Écureuil</translation>
    </message>
    <message>
        <source>Strawberries</source>
        <translation>Fraises</translation>
    </message>
    <message>
        <source>Sunflower</source>
        <translation>Tournesol</translation>
    </message>
    <message>
        <source>Swing</source>
        <translation>Balançoire</translation>
    </message>
    <message>
        <source>Teapot house</source>
        <translation>Maison théière</translation>
    </message>
    <message>
        <source>Telescope</source>
        <translation>Télescope</translation>
    </message>
    <message>
        <source>Tent</source>
        <translation>Tente</translation>
    </message>
    <message>
        <source>The arrow keys move it. Press Enter to put it down.</source>
        <translation>Les flèches le déplacent. Appuie sur Entrée pour le poser.</translation>
    </message>
    <message>
        <source>Toadstool house</source>
        <translation>Maison champignon</translation>
    </message>
    <message>
        <source>Tortoise</source>
        <translation>Tortue</translation>
    </message>
    <message>
        <source>Tree house</source>
        <translation>Cabane dans l&apos;arbre</translation>
    </message>
    <message>
        <source>Tree stump house</source>
        <translation>Maison souche</translation>
    </message>
    <message>
        <source>Tulips</source>
        <translation>Tulipes</translation>
    </message>
    <message>
        <source>Unicorn</source>
        <translation>Licorne</translation>
    </message>
    <message>
        <source>Well</source>
        <translation>Puits</translation>
    </message>
    <message>
        <source>Wild flower</source>
        <translation>Fleur des champs</translation>
    </message>
    <message>
        <source>Windmill</source>
        <translation>Moulin</translation>
    </message>
    <message>
        <source>{name}, this is your village!</source>
        <translation>{name}, voici ton village&#xa0;!</translation>
    </message>
</context>
<context>
    <name>window</name>
    <message>
        <source>Game</source>
        <comment>a menu</comment>
        <translation>Jeu</translation>
    </message>
    <message>
        <source>Help</source>
        <comment>a menu</comment>
        <translation>Aide</translation>
    </message>
    <message>
        <source>Keyboard shortcuts</source>
        <translation>Raccourcis clavier</translation>
    </message>
    <message>
        <source>Minimise</source>
        <translation>Placer dans le Dock</translation>
    </message>
    <message>
        <source>Say it again</source>
        <translation>Répéter</translation>
    </message>
    <message>
        <source>Sound on or off</source>
        <translation>Activer ou couper le son</translation>
    </message>
    <message>
        <source>Window</source>
        <comment>a menu</comment>
        <translation>Fenêtre</translation>
    </message>
    <message>
        <source>{game} – Pixie Parlour</source>
        <translation>{game} – Pixie Parlour</translation>
    </message>
</context>
</TS>
