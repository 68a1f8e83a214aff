Feature: Spells
  Source: Spells > Spell Descriptions

  @things:spell-cast
  Scenario: Acid Splash
    Acid bursts around a point that you pick. Everyone in the sphere, friends included, makes a Dexterity save, taking
    1d6 acid damage on a failure and none on a success.

    - Targets: each creature in the area.
    - Tiers: levels 5, 11 and 17.
    - Area: 5-foot-radius sphere.

    - How many creatures can it affect? Acid Splash catches every creature in a sphere with a 5-foot radius.
    - Does it affect my allies too? Yes. Acid Splash catches everyone in its 5-foot radius, allies included.

  @things:spell-cast
  Scenario: Alarm (spell)
    You ward a door, window, or area that fits in a 20-foot cube. Any creature trips the alarm by touching or entering
    it, except those you exempt while casting. You also pick the signal then: a bell that rings for 10 seconds and
    carries 60 feet from the ward, or a ping in your head that reaches you up to 1 mile away and wakes you.

    - Targets: a door, a window, or an area that fits in a 20-foot cube.
    - Area: up to a 20-foot cube.

    - Does it wake me up? Yes. The mental version of Alarm wakes you, so long as the warded place is at most 1 mile
      away.
    - Does an invisible creature set it off? Yes. Alarm goes off when a creature touches or enters the area, seen or
      not, unless you exempted it when casting.

  @things:spell-cast
  Scenario: Alter Self
    Pick one of three changes; swapping later takes a Magic action. Aquatic Adaptation: you breathe water and swim at
    your full Speed. Change Appearance: you take any looks and voice, even another species', but keep your statistics,
    size, and basic shape; a new look takes a Magic action. Natural Weapons: Unarmed Strikes with what you grew deal 1d6
    in place of their usual damage (slashing for claws, piercing for fangs or horns, bludgeoning for hooves), and your
    spellcasting modifier replaces Strength for attack and damage.

    - Targets: you.
    - Damage: 1d6 + spellcasting modifier (Natural Weapons).
    - Damage type: bludgeoning, piercing, or slashing (natural weapons).

    - Can it change my size? No. Alter Self keeps your size and your basic shape.
    - Can I switch options while it lasts? Yes. You can take a Magic action to swap one option of Alter Self for
      another.
    - Does it let me breathe underwater? Yes. The aquatic option of Alter Self lets you breathe water and swim at your
      full speed.

  @things:spell-cast
  Scenario: Animal Friendship
    One Beast that you can see makes a Wisdom save and is Charmed if it fails. Any damage to it from you or an ally ends
    the spell.

    - Targets: one beast.
    - Growth: +1 Beast per slot level above 1.
    - New save: never.

    - Does it work on a clever beast? Yes. Animal Friendship works on any Beast that fails the save, whatever its
      Intelligence.
    - Does it end if we damage the target? Yes. Animal Friendship ends if you or an ally damages the Beast.
    - Does it let me control the animal? No. Animal Friendship only charms the beast. It does not have to obey you.

  @things:spell-cast
  Scenario: Animal Messenger
    A Tiny Beast that you can see makes a Charisma save, succeeding automatically unless its Challenge Rating is 0. On a
    failure it carries up to 25 words to a place you have been, and mimics you to pass them to someone who fits your
    general description. A day's travel is about 50 miles for a flier and 25 for any other. The trip must fit within the
    duration, or nothing is delivered and the animal comes back to the place of casting.

    - Targets: one Tiny beast, which saves automatically unless its challenge rating is 0.
    - Growth: +48 hours of duration per slot level above 2.
    - New save: never.

    - How long can the message be? The message of Animal Messenger can be up to 25 words.
    - How far does the animal travel? An Animal Messenger covers about 25 miles a day, or 50 if it flies.

  @things:spell-cast
  Scenario: Animal Shapes
    You turn willing creatures that you can see, as many as you like, into Beasts of at most Large size and Challenge
    Rating 4. Their forms can differ, and a Magic action on a later turn changes them again. Each uses the Beast's
    statistics but keeps its own Hit Points, Hit Point Dice, creature type, alignment, Intelligence, Wisdom, and
    Charisma, and can still communicate. It gets its first form's Hit Points as Temporary Hit Points, which go when the
    spell ends. It can do only what the body allows, with no spellcasting, and its gear merges in and is unusable. A
    target can change back with a Bonus Action.

    - Targets: any number of willing creatures.

  @things:spell-cast
  Scenario: Animate Dead
    You raise a Small or Medium Humanoid's remains: bones as a Skeleton, or a corpse as a Zombie. With a Bonus Action on
    your turn, you give one mental order to any such servants within 60 feet, setting their next action and move or a
    general task, which they pursue until done. Without orders they Dodge, and move only to escape harm. They stop
    obeying after 24 hours. Recasting on them before then keeps up to four for 24 hours more, but raises none. Each
    creature needs its own remains.

    - Targets: one pile of bones or one Small or Medium humanoid's corpse, or up to four undead that you already made
      with it.
    - Growth: +2 Undead raised or kept per slot level above 3.

    - How many undead can it make or keep? Animate Dead makes one undead, or renews control of four. Each slot level
      above 3 adds two to either number.
    - How long do I control the undead? Animate Dead gives control for 24 hours. Cast it again before then to keep
      control, or the creature stops obeying.
    - Does it work on any corpse? No. Animate Dead needs the corpse or bones of a Small or Medium humanoid.
    - Does commanding the undead take a bonus action? Yes. One bonus action gives the same order to any of your Animate
      Dead creatures within 60 feet. They follow it until it is done.

  @things:spell-cast
  Scenario: Animate Objects
    Nonmagical objects, up to your spellcasting modifier in number, become allied Constructs. Large counts as two and
    Huge as three. None can be Gargantuan, worn, carried, or fixed to a surface. They act right after you, on your
    Initiative. A Bonus Action gives one mental order to any within 500 feet; without orders they Dodge, and move only
    to escape harm. Each has AC 15, Speed 30 feet, and 30-foot Blindsight, and slams at 5 feet with your spell attack
    modifier for force damage. Medium or smaller: 10 Hit Points, 1d4 + 3 damage. Large: 20 Hit Points, 2d6 + 3 + your
    spellcasting modifier. Huge: 40 Hit Points, 2d12 + 3 + that modifier. They are immune to poison and psychic damage,
    Exhaustion, and being Charmed, Frightened, Paralyzed, or Poisoned. At 0 Hit Points one is an object again and takes
    the leftover damage. The rest of the stat block is not restated.

    - Targets: loose nonmagical objects, Huge at most, that nobody wears or carries, as many as your spellcasting
      modifier; a Large one counts as two and a Huge as three.
    - Damage: 1d4 + 3 per slam (Medium or smaller); more if Large or Huge.
    - Growth: +1d4 slam damage (Large +1d6, Huge +1d12) per slot level above 5.

    - How many objects can it animate? Animate Objects animates as many objects as your spellcasting modifier. A Large
      one counts as two, and a Huge one as three.
    - Does it work on something worn or carried? No. Animate Objects works only on nonmagical objects that nobody is
      wearing or carrying.
    - Does commanding the objects take a bonus action? Yes. One bonus action gives the same order to any of your Animate
      Objects creatures within 500 feet.

  @things:spell-cast
  Scenario: Antilife Shell
    A barrier surrounds you and travels with you. Only undead and constructs can cross it or reach through it. It is no
    defense against spells, ranged weapons, or reach weapons. You can't push anyone with it: moving it onto a creature
    that it blocks ends the spell.

    - Targets: a barrier 10 feet around you.
    - Area: 10-foot emanation.

    - Does it keep out undead and constructs? No. Undead and constructs pass through Antilife Shell freely.
    - Does it stop ranged attacks and spells? No. Spells, ranged weapons, and reach weapons all work through Antilife
      Shell.

  @things:spell-cast
  Scenario: Antimagic Field
    Within the aura around you, spellcasting, Magic actions, and other magical effects are impossible, and none of them
    can target or affect anything there from outside. Magic items lose their magic in it and against anything in it.
    Magical areas stop at its edge. Teleportation fails both in and out, as does planar travel, and portals shut while
    covered. Spells already running are suppressed there while their durations tick on, unless an Artifact or deity cast
    them. Neither Dispel Magic nor another such field cancels it.

    - Targets: the area within 10 feet of you.
    - Area: 10-foot emanation.

    - Do magic items work inside it? No. Magic items lose their magic inside an Antimagic Field, so a magic sword is
      only a sword there.
    - Can spells be cast inside it? No. Nobody can cast a spell inside an Antimagic Field, not even its caster.
    - Does it end spells for good? No. An Antimagic Field only suppresses spells. They work again outside it, though
      their time keeps running.
    - Does Dispel Magic end it? No. Dispel Magic does nothing to an Antimagic Field.
    - Can someone teleport into or out of it? No. Teleportation fails both into and out of an Antimagic Field.

  @things:spell-cast
  Scenario: Antipathy/Sympathy
    You make one creature or object (Huge at most) repel or attract a kind of creature, such as goblins. One of that
    kind makes a Wisdom save on coming within 120 feet. Antipathy: on a failure it is Frightened and must spend its
    movement fleeing by the safest path. Sympathy: on a failure it is Charmed, must spend its movement approaching by
    the safest path, and can't choose to leave once within 5 feet; damage from the target allows a new save. Under
    either effect it saves again whenever its turn ends over 120 feet from the target. A success frees it and makes it
    immune for 1 minute.

    - Targets: one creature or object, Huge at most.
    - On a save: no effect, and immune for 1 minute.
    - Area: within 120 feet of the target.
    - New save: when it ends a turn over 120 feet from the target and, under sympathy, when the target damages it.

  @things:spell-cast
  Scenario: Arcane Eye
    You see through an Invisible floating eye that can't be harmed. It looks all around and has 30 feet of Darkvision. A
    Bonus Action moves it as far as 30 feet. It needs a gap at least 1 inch across to get past anything solid.

    - Targets: a point in range.

    - Can it pass through walls? No. Solid barriers stop the Arcane Eye, but it fits through a gap 1 inch across.
    - How do I move it? You move the Arcane Eye up to 30 feet with a bonus action.

  @things:spell-cast
  Scenario: Arcane Hand
    A Large hand appears in an empty space that you can see, without occupying it. It is an object with AC 20 and your
    maximum Hit Points; at 0 the spell ends. On casting, and on later turns with a Bonus Action, move it up to 60 feet,
    then pick one use. The first three reach 5 feet. Fist: a melee spell attack for 5d8 force damage. Push: a creature,
    Huge at most, that fails a Strength save is shoved up to 5 feet plus 5 per point of your spellcasting modifier, and
    the hand follows. Grasp: a creature, Huge at most, that fails a Dexterity save is Grappled, escaping against your
    spell save DC; a Bonus Action then crushes it for 4d6 + your spellcasting modifier bludgeoning damage. Interpose:
    you have Half Cover from attacks and effects coming from or through the hand's space, which enemies treat as
    Difficult Terrain.

    - Targets: an unoccupied space, and then a target for the hand.
    - Save: Strength or Dexterity.
    - On a save: no push (Strength) or grapple (Dexterity); the fist allows no save.
    - Damage: 5d8 (fist) or 4d6 + spellcasting modifier (crush).
    - Damage type: force (fist) or bludgeoning (crush).
    - Growth: +2d8 fist and +2d6 crush per slot level above 5.
    - New save: never.

    - What are its AC and hit points? The Arcane Hand has AC 20, and as many hit points as your own maximum.
    - Does using it on later turns take a bonus action? Yes. On later turns, a bonus action moves the Arcane Hand up to
      60 feet and uses one of its effects.

  @things:spell-cast
  Scenario: Arcane Lock
    You lock a shut door, window, gate, container, or hatch so that nothing nonmagical can unlock it. It still opens and
    shuts for you and anyone you name while casting. An optional password, said within 5 feet, releases the lock for 1
    minute. Casting uses up gold dust worth 25 GP or more.

    - Targets: one closed door, window, gate, container, or hatch.
    - Costly material: gold dust worth at least 25 gp, consumed.

    - Can the lock be picked? No. Nothing nonmagical can unlock an Arcane Lock.

  @things:spell-cast
  Scenario: Arcane Sword
    A floating blade appears and at once strikes a target up to 5 feet from it, using your melee spell attack, for 4d12
    + your spellcasting modifier force damage. With a Bonus Action on later turns, you can send it as far as 30 feet to
    a place you can see and attack again, switching targets if you like. It needs a miniature sword worth 250 GP or
    more, which is not consumed.

    - Targets: a point in range, and then one target no more than 5 feet from the sword.
    - Costly material: a miniature sword worth at least 250 gp, not consumed.

  @things:spell-cast
  Scenario: Arcanist's Magic Aura
    You disguise a willing creature, or an object that nobody wears or carries, from magic. A creature counts as a
    different creature type, which you pick, for spells and magical effects. An object reads as magical, nonmagical, or
    of a school you pick to magic that senses auras, such as Detect Magic. Casting this on one target daily for 30 days
    makes it last until dispelled.

    - Targets: one willing creature, or one object that nobody wears or carries.

  @things:spell-cast
  Scenario: Astral Projection
    You and as many as eight willing creatures enter the Astral Plane as astral forms with the same statistics and gear;
    the spell ends at once if you are there already. The bodies stay behind Unconscious, without aging or needing food
    or air. Damage and effects don't pass between form and body. Cutting a traveler's silver cord kills both, but only
    an effect that says so can cut one. On leaving the Astral Plane, a traveler rejoins its body and gear on the plane
    it enters. You can end the spell for all with a Magic action. It ends for one traveler whose form or body falls to 0
    Hit Points. A living traveler is then back in its body, no longer suspended. Each traveler uses up a jacinth worth
    at least 1,000 GP and a silver bar worth at least 100 GP.

    - Targets: you and as many as eight willing creatures.
    - Costly material: a jacinth worth at least 1,000 gp and a silver bar worth at least 100 gp for each target,
      consumed.

  @things:spell-cast
  Scenario: Augury
    You ask about one thing you mean to do in the coming 30 minutes. The GM answers weal (good), woe (bad), both, or
    indifference (neither), ignoring whatever might alter the outcome, such as other spells. Each casting after your
    first between Long Rests adds 25 percent to the chance of getting no answer. It needs divining tokens worth 25 GP or
    more, which are not consumed.

    - Targets: you.
    - Costly material: marked sticks, bones, or the like worth at least 25 gp, not consumed.

    - How far ahead does it see? Augury covers a plan that you will carry out in the next 30 minutes.
    - What happens if I cast it again? Before a long rest, each Augury after the first adds a 25 percent chance of no
      answer.

  @things:spell-cast
  Scenario: Aura of Life
    The aura around you gives you and allies inside it Resistance to necrotic damage, and stops anything from lowering
    your or their Hit Point maximums. It also brings allies inside from 0 Hit Points up to 1, each as its own turn
    starts.

    - Targets: you and your allies within 30 feet.
    - Healing: 1 Hit Point, to an ally starting its turn there at 0.
    - Area: 30-foot emanation.

    - Does it bring back allies at 0 hit points? Yes. A living ally at 0 hit points regains 1 when it starts its turn
      within Aura of Life.

  @things:spell-cast
  Scenario: Awaken
    You give Intelligence 10 and speech in one of your languages to a Beast or Plant creature whose Intelligence is at
    most 3, or to an ordinary plant. An ordinary plant turns into a Plant creature that can move and has humanlike
    senses, with statistics that the GM picks. The target is Charmed for 30 days, ending early if you or your allies
    damage it, and then decides how it feels about you. Casting uses up an agate worth 1,000 GP or more.

    - Targets: one beast or plant creature with Intelligence 3 or less, or one natural plant.
    - Costly material: an agate worth at least 1,000 gp, consumed.

  @things:spell-cast
  Scenario: Banishment
    One creature that you can see makes a Charisma save. On a failure it waits, Incapacitated, in a harmless demiplane
    until the spell ends, then lands in its old space, or the closest free one if that is taken. An Aberration,
    Celestial, Elemental, Fey, or Fiend held for the full minute doesn't come back: it goes somewhere random on a plane
    that the GM picks as tied to its type.

    - Targets: one creature.
    - New save: never.

    - Does the target get to repeat the save? No. Banishment allows one Charisma save when it is cast, and none after
      that.
    - Can it be permanent? Yes. If Banishment lasts the full minute, an aberration, celestial, elemental, fey, or fiend
      doesn't return. Any other creature does.
    - Does the target return if I lose concentration? Yes. If Banishment ends before the minute is up, the target comes
      back at once.
    - Where does the target come back? When Banishment ends, the target returns to the space it left, or the nearest
      empty one if that is taken.
    - Is the target incapacitated while it is gone? Yes. A target of Banishment is incapacitated while away, which ends
      its concentration.
    - Can we attack the target while it is gone? No. A target of Banishment is on another plane, so attacks from here
      can't reach it.
    - Can a higher slot banish more creatures? Yes. Banishment takes one more target for each slot level above 4.

  @things:spell-cast
  Scenario: Barkskin
    One willing creature has a minimum AC of 17 while the spell lasts. A higher AC is unchanged.

    - Targets: one willing creature.

    - What AC does it give? With Barkskin, the target's AC is 17 if it would otherwise be lower.
    - Do other bonuses add on top of it? No. Barkskin is a floor of 17. Work out your AC as usual, and use 17 if that is
      higher.

  @things:spell-cast
  Scenario: Befuddlement
    One creature that you can see makes an Intelligence save against 10d12 psychic damage. A success halves the damage
    and avoids the rest. A failure also leaves it unable to use spells or the Magic action. It saves again after each 30
    days, recovering on a success. Greater Restoration, Heal, or Wish also cures it.

    - Targets: one creature.
    - On a save: half damage only.
    - New save: every 30 days.

    - What ends it? Greater Restoration, Heal, or Wish ends Befuddlement. The target also repeats the save every 30
      days.
    - Can the target cast spells? No. A creature that fails its save against Befuddlement can't cast spells or use the
      Magic action.

  @things:spell-cast
  Scenario: Bestow Curse
    A creature that fails a Wisdom save gets one curse that you pick: Disadvantage on checks and saves with one ability;
    Disadvantage when attacking you; a Wisdom save as each of its turns in combat starts, having to Dodge that turn on a
    failure; or 1d8 extra necrotic damage whenever your attack roll or spell damages it. A level 4 slot lets you
    concentrate for 10 minutes. Higher slots need no Concentration, and last 8 hours at level 5 or 6, 24 hours at 7 or
    8, and until dispelled at 9.

    - Targets: one creature.
    - Damage: 1d8 extra from your attacks and spells (one curse option).
    - Damage type: necrotic (one curse option).
    - New save: never to end the curse; one kind of curse has it save as each of its turns starts, for that turn only.

    - Does a higher slot remove concentration? Yes. Bestow Curse needs no concentration with a slot of level 5 or
      higher. A level 4 slot still needs it.
    - Which curses can I pick? Bestow Curse offers Disadvantage on one ability's checks and saves, Disadvantage
      attacking you, a Wisdom save each turn or Dodge, or 1d8 extra necrotic damage from you.

  @things:spell-cast
  Scenario: Black Tentacles
    Tentacles make a square of ground that you can see Difficult Terrain. Any creature makes a Strength save if it is
    there when they appear, enters, or ends its turn there, but at most once a turn. A failure means 3d6 bludgeoning
    damage and being Restrained while the spell lasts. Breaking free takes an action and a successful Strength
    (Athletics) check, with your spell save DC to meet.

    - Targets: each creature in a 20-foot square of ground.
    - On a save: no damage, and not Restrained.
    - Area: 20-foot square.
    - New save: whenever it enters the area or ends a turn there, once a turn at most, but breaking free takes an action
      and an Athletics check.

    - How does a creature escape? A creature held by Black Tentacles spends an action and tries to meet your spell save
      DC with Strength (Athletics).
    - Is its area difficult terrain? Yes. The ground under Black Tentacles is difficult terrain.
    - Does it hit my allies too? Yes. Black Tentacles affects any creature in its square, your allies included.

  @things:spell-cast
  Scenario: Blade Barrier
    Spinning blades form a wall, either a line up to 100 feet long or a ring up to 60 feet across, with a height of up
    to 20 feet and a thickness of 5. It is Difficult Terrain and gives Three-Quarters Cover. Any creature that is there
    when it appears, enters it, or ends its turn in it makes a Dexterity save against 6d10 force damage, halved on a
    success. Nobody saves more than once a turn.

    - Targets: each creature in the wall.
    - Area: wall up to 100 feet long, or ring up to 60 feet across.
    - New save: whenever it enters the wall or ends a turn there, once a turn at most.

    - Does it give cover? Yes. Blade Barrier gives three-quarters cover.
    - Does it hit my allies too? Yes. Blade Barrier makes no exception for your allies in its area.

  @things:spell-cast
  Scenario: Bless
    As many as three creatures that you pick add 1d4 to every attack roll and saving throw they make while the spell
    lasts. It needs a Holy Symbol worth 5 GP or more, which is not consumed.

    - Targets: up to three creatures.
    - Costly material: a holy symbol worth at least 5 gp, not consumed.

    - How many creatures can it affect? Bless affects up to three creatures, plus one for each slot level above 1.
    - Can I cast it on myself? Yes. You can be one of the creatures that get Bless.
    - Does it apply to ability checks? No. Bless adds 1d4 to attack rolls and saving throws, not to ability checks or
      initiative.
    - Does it change damage rolls? No. Bless adds 1d4 to attack rolls and saving throws, not to damage.
    - Do two castings of it stack? No. A creature under two castings of Bless adds only one d4.
    - Does it apply to death saves? Yes. Bless adds 1d4 to every saving throw, and a death save is one.
    - Does it apply to concentration saves? Yes. Bless adds 1d4 to a blessed creature's concentration saves, even the
      save to keep Bless itself.
    - Does it apply to every roll? Yes. Bless adds 1d4 to every attack roll and saving throw while it lasts. It is not
      used up.
    - Does it apply to spell attacks? Yes. Bless adds 1d4 to any attack roll, with a spell or a weapon.
    - Do targets have to stay in range? No. Range matters only when you cast Bless. The targets can then go anywhere.
    - Can the d4 make a critical hit? No. A critical hit goes by the d20 alone, so the d4 from Bless cannot make one.
    - Does it stack with other bonuses? Yes. Bless adds its d4 alongside bonuses from other spells and features, such as
      Bardic Inspiration.
    - How much does it add? Bless adds 1d4 to each attack roll and saving throw.
    - Does it raise my spell save DC? No. Bless adds to attack rolls and saving throws only, and not to a save DC or to
      AC.
    - Do two castings give 2d4? No. Two castings of Bless do not add together, so the target adds only one d4.

  @things:spell-cast
  Scenario: Blight
    One creature that you can see makes a Constitution save against 8d8 necrotic damage, halved on a success. Plant
    creatures always fail. You can instead kill one ordinary plant, such as a tree, with no save, provided it is neither
    magical nor a creature.

    - Targets: one creature or one nonmagical plant.

    - Is it stronger against plants? Yes. A plant creature fails its save against Blight automatically.

  @things:spell-cast
  Scenario: Blink
    As each of your turns ends, roll 1d6: 4 or more sends you to the Ethereal Plane. You come back when your next turn
    starts or the spell ends, picking a free space that you can see within 10 feet of where you left; failing that, the
    closest free one. While away you perceive the plane you left, seeing 60 feet into it, in gray. Only ethereal
    creatures can affect you or be affected by you, and others need a special ability to notice you. The spell ends at
    once if you are on the Ethereal Plane already.

    - Targets: you.

    - What do I roll for it? Roll a d6 for Blink as each of your turns ends. On 4 or more, you vanish until your next
      turn starts.
    - Can I be hit while I am gone? No. While Blink has you on the Ethereal Plane, only creatures that are there can
      affect you.
    - Where do I come back? Blink returns you as your next turn starts, in an empty space that you see within 10 feet of
      where you vanished.
    - Can I cast it on someone else? No. You can cast Blink only on yourself.
    - Can I attack while I am gone? No. While Blink has you on the Ethereal Plane, you can affect only creatures that
      are there.

  @things:spell-cast
  Scenario: Blur
    Your outline wavers, so creatures attack you with Disadvantage, except those that sense you by Blindsight or
    Truesight.

    - Targets: you.

    - Does it give attackers Disadvantage? Yes. Attack rolls against you have Disadvantage under Blur, unless the
      attacker perceives you with blindsight or truesight.
    - Does it work against blindsight or truesight? No. Blur does nothing against an attacker that perceives you with
      blindsight or truesight.
    - Does it help against saves and area spells? No. Blur hinders attack rolls only, so it does nothing against saves
      or Magic Missile.
    - Does it end when I am hit? No. A hit does not end Blur by itself, though damage forces a concentration save as
      usual.
    - Can I cast it on someone else? No. Blur affects only you.

  @things:spell-cast
  Scenario: Call Lightning
    A cloud, 60 feet in radius and 10 feet tall, forms at a point overhead that you can see. On casting, and later with
    a Magic action, you strike any point that you can see beneath it. Everyone within 5 feet of the strike makes a
    Dexterity save against 3d10 lightning damage, halved on a success. Cast outdoors during a storm, it takes over that
    storm instead and deals 1d10 more.

    - Targets: each creature within 5 feet of a point beneath the cloud.
    - Damage: 3d10 per bolt, or 4d10 if cast outdoors in a storm.
    - Growth: +1d10 per slot level above 3.
    - Area: 5-foot radius per bolt, under a 60-foot-radius cloud.

    - Does another bolt cost a slot? No. Each later bolt from Call Lightning takes your action, but no slot.
    - Does it deal more damage in a storm? Yes. Cast outdoors in a storm, Call Lightning deals 1d10 more damage.

  @things:spell-cast
  Scenario: Calm Emotions
    Every Humanoid in the sphere makes a Charisma save. For each that fails, pick one effect. Either it is immune to
    being Charmed or Frightened, and those conditions are suppressed if it has them; or it goes from Hostile to
    Indifferent toward creatures you pick. The indifference breaks if it is damaged or sees its allies damaged. Its
    usual attitude comes back after the spell.

    - Targets: each humanoid in the area.
    - Area: 20-foot-radius sphere.
    - New save: never.

    - Does it stop fear and charm? Yes. A Humanoid that fails the save against Calm Emotions can be made immune to being
      charmed or frightened. Those conditions are suppressed until the spell ends.
    - Does the calm end if the target is hurt? Yes. The indifference from Calm Emotions ends if the target is damaged or
      sees its allies damaged.

  @things:spell-cast
  Scenario: Charm Monster
    You try to win over one creature that you can see. It makes a Wisdom save, with Advantage if your side is fighting
    it. A failure leaves it Charmed and Friendly toward you. Damage from you or an ally breaks the charm. Afterward it
    is aware of the charm, and that you were behind it.

    - Targets: one creature.
    - New save: never.

    - Does the target know that it was charmed? Yes. When Charm Monster ends, the target knows that you charmed it.
    - Does damage end it? Yes. Charm Monster ends when you or your allies damage the target.

  @things:spell-cast
  Scenario: Charm Person
    You try to win over one Humanoid that you can see. It makes a Wisdom save, with Advantage if your side is fighting
    it. A failure leaves it Charmed and Friendly toward you. Damage from you or an ally breaks the charm. Afterward it
    is aware of the charm, and that you were behind it.

    - Targets: one humanoid.
    - New save: never.

    - Does the target know afterward? Yes. Once Charm Person ends, the target knows that you charmed it.
    - Does the target have Advantage in a fight? Yes. A target that is in a fight with you or your allies saves against
      Charm Person with Advantage.
    - Does it end if we damage the target? Yes. Charm Person ends as soon as you or an ally damages the target.
    - Does the target have to obey me? No. Charm Person makes the target charmed and Friendly to you. It gives you no
      control.
    - Can the target still attack my allies? Yes. Charm Person stops the target from attacking you, but not from
      attacking your allies.
    - Does the target get to repeat the save? No. The target saves once against Charm Person, when you cast it.
    - How many creatures can it affect? Charm Person targets one Humanoid, plus one for each slot level above 1.
    - Does it give Advantage on social checks? Yes. While Charm Person lasts, you have Advantage on ability checks to
      deal with the target socially.
    - Can I pick a target that I cannot see? No. You can cast Charm Person only on a creature that you can see.
    - Must its targets be near each other? No. The targets of Charm Person need only be in range and in your sight.
    - Can the target attack me? No. A creature under Charm Person cannot attack you, the caster, while it is charmed.

  @things:spell-cast
  Scenario: Chill Touch
    You reach for one target with a melee spell attack. A hit deals 1d10 necrotic damage and stops it from regaining Hit
    Points until your next turn ends.

    - Targets: one target in reach.
    - Tiers: levels 5, 11 and 17.

    - Does it stop healing? Yes. A creature hit by Chill Touch regains no hit points until your next turn ends.
    - Does it stop temporary hit points? No. Chill Touch stops regaining hit points, and gaining temporary hit points is
      not that.
    - Does it give undead Disadvantage? No. Chill Touch has no extra effect on Undead.

  @things:spell-cast
  Scenario: Chromatic Orb
    Pick acid, cold, fire, lightning, poison or thunder. One ranged spell attack deals 3d8 of that type on a hit. If any
    two d8s match, the orb jumps to another target that you pick within 30 feet of the last, with fresh attack and
    damage rolls. It gets at most one jump per slot level, and never targets the same creature twice. Needs a diamond
    worth at least 50 gp.

    - Targets: one target, and a second if the orb leaps.
    - Damage type: acid, cold, fire, lightning, poison or thunder.
    - Growth: +1d8 and +1 possible jump per slot level above 1.
    - Costly material: a diamond worth at least 50 gp, not consumed.

    - When does it leap? After a hit, Chromatic Orb leaps if two or more of its d8s match. Make a new attack against
      another target within 30 feet of the last.
    - How many times can it leap? Chromatic Orb can leap at most as many times as the slot's level, and needs matching
      dice each time.
    - Can it leap back to the same target? No. One casting of Chromatic Orb can target each creature only once.
    - Does it use up the diamond? No. Chromatic Orb needs a diamond worth at least 50 gold, but does not consume it.
    - Does it leap on doubles? Yes. If two of its d8s match, Chromatic Orb leaps to another target within 30 feet, with
      a new attack roll.

  @things:spell-cast
  Scenario: Circle of Death
    Everyone within 60 feet of a point that you pick, friends included, makes a Constitution save against 8d8 necrotic
    damage, halved on a success. Needs powdered black pearl worth at least 500 gp.

    - Targets: each creature in the area.
    - Area: 60-foot-radius sphere.
    - Costly material: crushed black pearl worth at least 500 gp, not consumed.

  @things:spell-cast
  Scenario: Clairvoyance
    You see or hear, one sense at a time, from a fixed, invisible sensor. Swapping senses takes a bonus action. The spot
    must be one you have seen or visited, or an obvious one, like the far side of a door. The sensor can't be touched or
    harmed, but truesight or See Invisibility shows it as a glowing, fist-sized orb. Needs a jeweled horn (hearing) or
    glass eye (sight) worth at least 100 gp.

    - Targets: a place in range that you know or that is obvious.
    - Costly material: a jeweled horn or a glass eye worth at least 100 gp, not consumed.

  @things:spell-cast
  Scenario: Clone
    By touching a creature, or a cubic inch or more of its flesh, you grow it a spare body, younger if you like. This
    takes 120 days, and the body keeps for as long as nobody disturbs its vessel. Should the creature die once the body
    is ready, a free and willing soul moves into it, keeping personality, memories and abilities but no gear. The old
    body can then never be revived. Consumes a diamond worth at least 1,000 gp. Also needs a sealable vessel, worth at
    least 2,000 gp, that fits the creature.

    - Targets: one creature, or a cubic inch or more of its flesh.
    - Costly material: a diamond worth at least 1,000 gp, consumed; a vessel worth at least 2,000 gp, not consumed.

  @things:spell-cast
  Scenario: Cloudkill
    Fog heavily obscures a sphere. Everyone inside when it appears makes a Constitution save against 5d8 poison damage,
    halved on a success. So does anyone who enters it, ends a turn in it, or has it drift onto them, but nobody saves
    twice in one turn. As each of your turns starts, the cloud drifts 10 feet farther from you. Strong wind, such as
    Gust of Wind, scatters it and ends the spell.

    - Targets: each creature in the area.
    - Area: 20-foot-radius sphere.
    - New save: whenever the fog moves onto it, or it enters the fog or ends a turn there, once a turn at most.

    - Does it move? Yes. Cloudkill drifts 10 feet away from you as each of your turns starts.
    - Does it block sight? Yes. The area of Cloudkill is heavily obscured.
    - Does holding my breath help? No. Cloudkill makes no exception for a creature that holds its breath.
    - Does wind clear it? Yes. A strong wind scatters Cloudkill and ends the spell.
    - Can I choose who it affects? No. Cloudkill doesn't let you pick among the creatures in its sphere, so allies there
      are at risk too.
    - Does it hit my allies too? Yes. Cloudkill makes no exception for your allies in its area.

  @things:spell-cast
  Scenario: Color Spray
    Colored light flashes out from you. Everyone in the cone, friends included, makes a Constitution save. Those who
    fail are blinded until your next turn ends.

    - Targets: each creature in the cone.
    - Area: 15-foot cone.
    - New save: never.

    - How many hit points does it affect? Color Spray does not go by hit points. Each creature in the cone makes a
      Constitution save or is blinded.
    - How long does the blindness last? Color Spray blinds until your next turn ends.
    - Does it affect my allies too? Yes. Color Spray can blind anyone in the cone, allies included.

  @things:spell-cast
  Scenario: Command (spell)
    One creature that you can see makes a Wisdom save. If it fails, on its next turn it obeys the order that you picked
    from these five. Approach: it takes the shortest, most direct path to you, and its turn is over if it gets within 5
    feet. Drop: it lets go of what it holds, and its turn is over. Flee: it uses the turn to get away from you as fast
    as it can. Grovel: it goes prone, and its turn is over. Halt: no movement, action or bonus action that turn.

    - Targets: one creature.
    - New save: never.

    - Does the target have to understand me? No. Command does not require the target to know your language.
    - Can I make up my own command? No. Command offers only Approach, Drop, Flee, Grovel and Halt.
    - Which commands can I give? Command offers Approach, Drop, Flee, Grovel and Halt.
    - Can I order the target to hurt itself? No. Command offers only Approach, Drop, Flee, Grovel and Halt, so you
      cannot order self-harm.
    - Does fleeing provoke opportunity attacks? Yes. A creature that flees under Command uses its own movement, so
      leaving someone's reach provokes as usual.
    - When does the target obey? The target of Command obeys on its own next turn, not at once.
    - Does Grovel cost the target its turn? Yes. On Grovel, the target of Command falls prone and its turn ends there.
    - How many creatures can it affect? Command targets one creature, plus one for each slot level above 1.
    - Does immunity to being charmed stop it? No. Command does not charm its target, so immunity to being charmed is no
      defense.
    - Can I pick a target that I cannot see? No. You can cast Command only on a creature that you can see.
    - Must its targets be near each other? No. The targets of Command need only be in range and in your sight.
    - Does it work on a creature that does not know my language? Yes. Command does not require the target to understand
      you.
    - Does the target obey at once? No. The target of Command obeys on its own next turn.

  @things:spell-cast
  Scenario: Commune
    A deity or its proxy correctly answers up to three yes-or-no questions asked while the spell lasts. It may say
    "unclear" if it doesn't know, or give a short phrase if one word would mislead or go against its interests. Each
    repeat casting before you finish a long rest adds 25 percent to the chance of no answer.

    - Targets: you.

  @things:spell-cast
  Scenario: Commune with Nature
    You learn about the land around you, out to 3 miles outdoors or 300 feet in natural places underground. Pick three:
    where settlements are; where planar portals are; where bodies of water are; the commonest plant, mineral or beast
    (pick one); or where one undead, fiend, fey, elemental or celestial of challenge rating 10 or more is, picked by the
    GM. It fails in built places like settlements and castles.

    - Targets: you.
    - Area: 3-mile radius outdoors, 300-foot radius in natural places underground.

  @things:spell-cast
  Scenario: Comprehend Languages
    Any language, whether you hear it or watch it signed, makes sense to you in its literal meaning. So does writing
    that you see, while you touch what it is written on, at about a page a minute. Secret messages and symbols are not
    decoded.

    - Targets: you.

    - Does it let me speak the language? No. Comprehend Languages lets you understand a language, but not speak or write
      it.
    - Does it let me read? Yes. Comprehend Languages lets you read any written language while you touch the surface, at
      about a page a minute.
    - Does it break codes? No. Comprehend Languages does not decode secret messages, or symbols that are not part of a
      language.

  @things:spell-cast
  Scenario: Compulsion
    Pick any creatures that you can see. Each makes a Wisdom save, and is charmed on a failure. While the spell lasts, a
    bonus action lets you name a horizontal direction. On its next turn, each charmed target must spend all the movement
    it can going that way, by the safest path. After so moving it saves again, and a success frees it.

    - Targets: any creatures that you choose.
    - New save: after each move that the spell forces on it.

  @things:spell-cast
  Scenario: Confusion
    Everyone in the sphere, friends included, makes a Wisdom save. One who fails loses its bonus actions and reactions,
    and begins each turn by rolling a d10. On 1, it takes no action and spends all its movement going north, east, south
    or west, by a d4 in that order. On 2 to 6, it neither moves nor acts. On 7 or 8, it stays put and uses the Attack
    action for a single melee attack on a random creature in reach; with nobody there, it takes no action. On 9 or 10,
    it does as it likes. It saves again as each of its turns ends, and a success frees it.

    - Targets: each creature in the area.
    - Growth: +5 feet of radius per slot level above 4.
    - Area: 10-foot-radius sphere.
    - New save: each time its turn ends.

    - Does the target get to repeat the save? Yes. A target of Confusion repeats the Wisdom save as each of its turns
      ends.
    - What does a target do on its turn? Under Confusion, roll a d10. On 1 it wanders, on 2 to 6 does nothing, on 7 or 8
      attacks randomly in melee, and otherwise acts normally.
    - Can a target take reactions? No. A creature under Confusion can't take reactions or bonus actions.
    - Does it hit my allies too? Yes. Confusion affects every creature in its sphere, your allies included.
    - Can I choose who it affects? No. Confusion doesn't let you pick among the creatures in its sphere, so allies there
      are at risk too.

  @things:spell-cast
  Scenario: Conjure Animals
    A Large, intangible pack of animal spirits fills an empty space that you can see. When it moves to 10 feet or less
    from a creature in your sight, or such a creature enters or ends a turn in a space that close, you may force a
    Dexterity save on that creature, at most once a turn. Failure means 3d10 slashing damage. As you move on your turn,
    the pack can go up to 30 feet too, to an empty space in your sight. Within 5 feet of it, your Strength saves have
    advantage.

    - Targets: an unoccupied space, and then creatures that you choose within 10 feet of the pack.
    - Area: within 10 feet of the large pack.
    - New save: if you choose, whenever the pack moves within 10 feet of it, or it moves or ends a turn that close, once
      a turn at most.

    - How many animals does it summon? Conjure Animals summons no creatures. It makes one Large pack of intangible
      spirits that damages those near it.
    - Do the animals get their own turns? No. The pack from Conjure Animals has no turn. You can move it 30 feet when
      you move on yours.
    - Can the animals be attacked? No. The pack from Conjure Animals is intangible and has no hit points.
    - Does directing the animals take an action? No. You can move the pack from Conjure Animals up to 30 feet whenever
      you move on your turn, with no action.
    - Can it hurt a creature more than once a turn? No. A creature saves against the pack from Conjure Animals only once
      a turn.
    - Do the animals vanish if I lose concentration? Yes. The pack from Conjure Animals lasts only as long as your
      concentration.
    - Can I move the pack? Yes. Along with your own move, the pack from Conjure Animals can go up to 30 feet, to an
      empty space that you see.
    - Does it hurt my allies? No. You choose which creatures must save against the pack from Conjure Animals.

  @things:spell-cast
  Scenario: Conjure Celestial
    A pillar of bright light appears. For each creature that you can see inside, pick one: it heals 4d12 + your
    spellcasting modifier, or it makes a Dexterity save against 6d12 radiant damage, halved on a success. You may do the
    same whenever a creature that you can see enters the pillar, ends a turn in it, or has it move onto them. Nobody is
    affected twice in one turn. As you move on your turn, the pillar can go up to 30 feet too. Higher slots raise both
    the healing and the damage.

    - Targets: each creature that you see in the cylinder, though you need not see the point where it appears.
    - Growth: +1d12 per slot level above 7.
    - Area: 10-foot-radius, 40-foot-high cylinder.
    - New save: if you choose, whenever the cylinder moves onto it, or it enters or ends a turn there, once a turn at
      most.

  @things:spell-cast
  Scenario: Conjure Elemental
    A Large, intangible spirit fills an empty space. Pick its element: air deals lightning damage, earth thunder, fire
    fire, and water cold. While it is restraining nobody, you may force a Dexterity save on a creature that you can see
    which enters its space or starts a turn within 5 feet. Failure means 8d8 damage and being restrained for the rest of
    the spell. The captive saves again as each of its turns starts, taking 4d8 on a failure and getting free on a
    success.

    - Targets: an unoccupied space, which you need not see, and then a creature that you see enter it or start a turn
      within 5 feet.
    - On a save: no damage, and not restrained.
    - Damage: 8d8, then 4d8 per failed repeat save.
    - Damage type: lightning, thunder, fire or cold.
    - Growth: +1d8 per slot level above 5.
    - New save: each time its turn starts, while it is restrained.

    - Does the elemental turn on me if I lose concentration? No. The spirit from Conjure Elemental just vanishes when
      your concentration ends.

  @things:spell-cast
  Scenario: Conjure Fey
    A Medium fey spirit arrives in an empty space that you can see, and you may at once make a melee spell attack on one
    creature within 5 feet of the spirit. A hit deals 3d12 + your spellcasting modifier psychic damage, and leaves the
    target frightened of both you and the spirit until your next turn starts. On later turns, one bonus action teleports
    the spirit up to 30 feet, to an empty space in your sight, and repeats the attack.

    - Targets: an unoccupied space, and then one creature no more than 5 feet from the spirit.

  @things:spell-cast
  Scenario: Conjure Minor Elementals
    Elemental spirits surround you out to 15 feet. Every attack of yours that hits a creature in that area adds 2d8
    damage. Pick acid, cold, fire or lightning as you make each attack. Your enemies treat the ground there as difficult
    terrain.

    - Targets: the area within 15 feet of you.
    - Damage: 2d8 extra per attack that hits a creature within 15 feet of you.
    - Damage type: acid, cold, fire or lightning.
    - Growth: +1d8 per slot level above 4.
    - Area: 15-foot emanation.

    - Does its extra damage apply to every hit? Yes. Conjure Minor Elementals adds 2d8 to each of your attacks that hits
      a creature within 15 feet of you, spell attacks included.
    - Does it summon creatures? No. Conjure Minor Elementals makes spirits that surround you, add damage to your
      attacks, and make difficult terrain for enemies.

  @things:spell-cast
  Scenario: Conjure Woodland Beings
    Nature spirits surround you out to 10 feet. When a creature that you can see enters that area, ends a turn in it, or
    has it move onto them, you may have it make a Wisdom save against 5d8 force damage, halved on a success. Nobody
    saves twice in one turn. While the spell lasts, you can also Disengage with a bonus action.

    - Targets: creatures that you choose within 10 feet of you.
    - Area: 10-foot emanation.
    - New save: if you choose, whenever the area moves onto it, or it enters or ends a turn there, once a turn at most.

    - Does it summon creatures? No. Conjure Woodland Beings makes spirits that surround you for 10 feet and deal force
      damage.
    - Can it hurt a creature more than once a turn? No. A creature saves against Conjure Woodland Beings only once a
      turn.

  @things:spell-cast
  Scenario: Contact Other Plane
    You reach a mind on another plane, and make a DC 15 Intelligence save yourself. Success earns up to five questions
    while the spell lasts. Each gets one word ("unclear" if the being doesn't know), or perhaps a short phrase where one
    word would mislead. Failure deals you 6d6 psychic damage and incapacitates you. Finishing a long rest or receiving
    Greater Restoration ends the condition.

    - Targets: you.
    - On a save: you, the caster, are unharmed and may ask up to five questions.
    - Damage: 6d6 to you, only if you fail the save.
    - New save: never.

  @things:spell-cast
  Scenario: Contagion
    The target that you touch makes a Constitution save. Failure deals 11d8 necrotic damage and poisons it. While
    poisoned, it has disadvantage on saves of one ability, which you pick as you cast. It saves again as each of its
    turns ends: three successes end the spell, and three failures stop the saves and fix it in place for 7 days. Any
    effect that would remove the poisoned condition does so only if the target passes a Constitution save.

    - Targets: one creature.
    - On a save: no effect; after a failure, three successes end the spell.
    - New save: each time its turn ends, until it has three successes or three failures; it must also save for any
      effect to end its poisoned condition.

  @things:spell-cast
  Scenario: Contingency
    You store a second spell and name its trigger, spending both slots now. It must be one you can cast, level 5 at
    most, cast with one action, and able to target you. Right after the trigger first occurs, it goes off, wanted or
    not, on you alone, and Contingency ends. Casting Contingency again ends the earlier one. Needs a gemmed statuette of
    you worth at least 1,500 gp, and ends if that ever leaves your person.

    - Targets: you.
    - Costly material: a jeweled statuette of you worth at least 1,500 gp, not consumed.

    - Which spells can it hold? Contingency holds one spell of up to level 5. It must take an action to cast, and be
      able to target you.
    - Can I have two at once? No. You can have only one Contingency. Casting another ends the first.

  @things:spell-cast
  Scenario: Continual Flame
    An object that you touch bears a flame, giving 20 feet of bright light and 20 more of dim light. The flame gives no
    heat and needs no fuel. It keeps burning even if doused or smothered, so for darkness you have to cover it. Consumes
    at least 50 gp of ruby dust.

    - Targets: one object.
    - Costly material: ruby dust worth at least 50 gp, consumed.

    - Can it be put out? No. A Continual Flame cannot be smothered or quenched, though it can be covered.
    - Does it set things on fire? No. A Continual Flame gives no heat, so it lights nothing.

  @things:spell-cast
  Scenario: Control Water
    Pick one effect on water in the cube. On later turns, a Magic action repeats or replaces it. Flood: standing water
    rises up to 20 feet. In a large body, a 20-foot wave crosses instead, recurring as your next turn starts. It carries
    vehicles up to Huge, with a 25 percent chance to capsize each. Part Water: a trench spans the area, and takes a
    round to refill afterward. Redirect Flow: you steer flowing water within the area, even up walls. Whirlpool: needs
    an area 50 feet square and 25 deep. It is 25 feet tall, 5 wide below and up to 50 on top. Creatures in the water
    within 25 feet of it are dragged 10 feet closer. Ending a turn inside, or first entering on a turn, forces a
    Strength save against 2d8 bludgeoning damage, halved on a success. Swimming away first takes an action and a
    successful Strength (Athletics) check against your save DC.

    - Targets: water within a cube of up to 100 feet.
    - On a save: half damage (only the whirlpool forces a save).
    - Damage: 2d8 (whirlpool only).
    - Area: cube up to 100 feet on a side.
    - New save: when it first enters the whirlpool on a turn or ends a turn there, but swimming free takes an action and
      an Athletics check.

  @things:spell-cast
  Scenario: Control Weather
    You shift precipitation, temperature and wind, each by one stage from what the GM says it is now, and can turn the
    wind. A change arrives in 1d4 x 10 minutes, and then you can make another. Precipitation runs: clear; light clouds;
    overcast or ground fog; rain, hail or snow; torrential rain, driving hail or blizzard. Temperature: heat wave, hot,
    warm, cool, cold, freezing. Wind: calm, moderate, strong, gale, storm. It can only be cast outdoors, and going
    indoors ends it. Normal weather then returns gradually.

    - Targets: the weather for 5 miles around you.
    - Area: 5-mile radius around you.

  @things:spell-cast
  Scenario: Counterspell
    React on seeing a creature no more than 60 feet away cast a spell that has a verbal, somatic or material component.
    That creature makes a Constitution save. If it fails, its spell does nothing and it loses the action, bonus action
    or reaction that it spent, but it keeps any spell slot.

    - Targets: one creature that is casting a spell.
    - On a save: the spell is not countered.
    - Trigger: you see a creature no more than 60 feet away casting a spell that has a verbal, somatic, or material
      component.

    - Can it counter another Counterspell? Yes. Counterspell can itself be countered. You need your reaction, and you
      can spend only one slot on a spell each turn.
    - Can I cast it on a turn when I already cast a spell with a slot? No. Only one slot a turn can go on spells, so
      Counterspell would have to be cast without a slot.
    - Does the countered caster lose the spell slot? No. A spell stopped by Counterspell wastes the action used to cast
      it, but its slot isn't spent.
    - Do I lose my own slot if it fails? Yes. The slot that you spend on Counterspell is gone even if the other spell
      goes through.
    - Does it automatically stop a spell of level 3 or lower? No. Whatever the spell's level, its caster makes a
      Constitution save, and Counterspell works only if that fails.
    - What is rolled for it? The caster whom you target with Counterspell makes a Constitution save against your spell
      save DC. You roll nothing.
    - Does a higher slot make it better? No. Counterspell gains nothing from a higher slot. The caster makes the same
      Constitution save.
    - Do I have to see the caster? Yes. Counterspell needs you to see the creature casting, within 60 feet of you.
    - Does it work on a caster I can't see? No. Counterspell works only on a creature that you see casting.
    - Does it work on a spell with no components? No. Counterspell needs you to see a spell being cast with a verbal,
      somatic, or material component.
    - Does it stop things that aren't spells? No. Counterspell stops only a spell as it is cast, not a breath weapon or
      any other ability.
    - Does it work on a cantrip? Yes. A cantrip is a spell, so Counterspell stops it if the caster fails the
      Constitution save.
    - Does it end a spell that is already in effect? No. Counterspell works only while a spell is being cast. Dispel
      Magic is the spell that ends an ongoing one.
    - Can I cast it in silence? Yes. Counterspell has only a somatic component, so you don't need to speak.
    - Does it reach a caster more than 60 feet away? No. Counterspell reaches only a caster within 60 feet of you.
    - Does the countered caster lose the action? Yes. Counterspell wastes the action, bonus action, or reaction that was
      used to cast the spell.
    - Can Legendary Resistance beat it? Yes. Counterspell calls for a Constitution save, so Legendary Resistance can
      turn a failure into a success.
    - Do I make an ability check for it? No. You roll nothing for Counterspell. The other caster makes a Constitution
      save.
    - Does a slot as high as the spell make it automatic? No. Whatever slot you use for Counterspell, the caster makes a
      Constitution save.
    - Does it work on a bonus action or reaction spell? Yes. Counterspell works on a spell of any casting time, if you
      see it cast with components within 60 feet and have your reaction.

  @things:spell-cast
  Scenario: Create Food and Water
    One casting yields 30 gallons of drinking water and 45 pounds of nourishing food. Containers can catch it, or it
    goes on the ground. You pick what the food looks like, though it tastes bland. Leftover food goes bad in 24 hours.

    - Targets: the ground or containers in range.

  @things:spell-cast
  Scenario: Create Undead
    At night only, you raise up to three Small or Medium humanoid corpses as ghouls. Each corpse needs a black onyx
    worth at least 150 gp. A bonus action on your turn sends one mental order to any of them within 120 feet: either
    their next turn's action and move, or a general task. They keep at an order until it is done. Without one they
    Dodge, and move only to escape harm. Control lapses after 24 hours. Recasting before then renews it for 24 more on
    up to three, but raises no new ones. Higher slots raise or renew more. Level 7: four ghouls. Level 8: five ghouls,
    or two ghasts or wights. Level 9: six ghouls, or three ghasts or wights, or two mummies. Their statistics are not
    restated here.

    - Targets: as many as three corpses of Small or Medium humanoids, or as many undead that you already made with it.
    - Costly material: a black onyx worth at least 150 gp for each corpse, not consumed.

  @things:spell-cast
  Scenario: Creation (spell)
    You make one object of plant or mineral matter that fits in a 5-foot cube. You must have seen both its form and its
    material. Plant matter, like rope or wood, lasts 24 hours; stone or crystal, 12 hours; precious metal, 1 hour; gems,
    10 minutes; adamantine or mithral, 1 minute. A mixed object lasts as long as its shortest-lived part. Any spell that
    uses the object as a material component fails.

    - Targets: a point in range.
    - Growth: +5 feet of cube per slot level above 5.

  @things:spell-cast
  Scenario: Cure Wounds
    Your touch heals one creature for 2d8 + your spellcasting modifier.

    - Targets: one creature.

    - Can I cast it on myself? Yes. You can touch yourself and heal with Cure Wounds.
    - Does it get a downed ally back up? Yes. Cure Wounds restores hit points to a living creature at 0, so it wakes.
    - Does it bring back the dead? No. Cure Wounds does nothing for a dead creature.
    - Does it heal undead or constructs? Yes. Cure Wounds heals any type of creature, Undead and Constructs included.
    - Does it damage undead? No. Cure Wounds never deals damage. It heals Undead like anyone else.
    - Does it remove conditions? No. Cure Wounds only restores hit points. It does not cure poison, blindness, paralysis
      or exhaustion.
    - Do I add my modifier to the healing? Yes. Cure Wounds adds your spellcasting ability modifier once to the dice.
    - Can I cast it from a distance? No. Cure Wounds needs you to touch the creature.

  @things:spell-cast
  Scenario: Darkness (spell)
    A sphere of magical darkness forms. Neither darkvision nor nonmagical light pierces it. Its source can be an object
    instead of a point, but not a worn or carried one. It then extends 15 feet from the object, and is shut off while
    something opaque covers that object. It dispels any spell of level 2 or below whose bright or dim light it overlaps.

    - Targets: a point in range, or one object that nobody wears or carries.
    - Area: 15-foot-radius sphere, or 15-foot emanation from an object.

    - Can darkvision see through it? No. Darkvision cannot see through the Darkness spell.
    - Can I see in my own darkness? No. The Darkness spell blinds its caster too, unless you have a sense such as
      Devil's Sight, blindsight or truesight.
    - Can Devil's Sight or truesight see through it? Yes. Devil's Sight, truesight and blindsight all work in the
      Darkness spell, within their ranges.
    - Does a torch light it up? No. Nonmagical light, such as a torch, cannot light the Darkness spell's area.
    - Does it dispel light spells? Yes. Darkness dispels a spell of level 2 or lower whose light overlaps its area.
    - Can I cast it on an object and carry it? Yes. Darkness can be cast on an object that nobody is wearing or
      carrying. It then moves with that object.
    - Can I cast it on something an enemy carries? No. Darkness cannot be placed on an object that anyone is wearing or
      carrying.
    - Can I cover it up? Yes. Fully covering the object that carries Darkness with something opaque blocks the darkness.
    - Can I cast it on something that I am holding? No. Darkness can be cast only on an object that nobody wears or
      carries. You can pick it up afterward.

  @things:spell-cast
  Scenario: Darkvision (spell)
    Your touch gives one willing creature 150 feet of darkvision.

    - Targets: one willing creature.

    - How far does it let me see? The Darkvision spell gives darkvision out to 150 feet.

  @things:spell-cast
  Scenario: Daylight (spell)
    Sunlight gives bright light out to 60 feet from a point that you pick, with dim light 60 feet beyond. Its source can
    be an object instead of a point, but not a worn or carried one. It then shines from the object, and is shut off
    while something opaque covers that object. It dispels any spell of level 3 or below whose darkness it overlaps.

    - Targets: a point in range, or one object that nobody wears or carries.
    - Area: 60-foot-radius sphere, or 60-foot emanation from an object.

    - Is its light sunlight? Yes. The light of Daylight is sunlight.
    - Does it dispel magical darkness? Yes. Daylight ends any spell of level 3 or lower whose darkness overlaps its
      area.

  @things:spell-cast
  Scenario: Death Ward
    A creature that you touch cheats death once. When anything would take it to 0 hit points, it is left at 1. Or, when
    an effect would kill it outright with no damage, that effect does nothing to it. Whichever comes first ends the
    spell.

    - Targets: one creature.

    - What happens when the target drops to 0 hit points? The first time the target would drop to 0 hit points, Death
      Ward leaves it at 1 and ends.
    - Does it stop instant death? Yes. Death Ward cancels one effect that would kill outright without damage, such as
      Power Word Kill, and then ends.
    - Does it work more than once? No. Death Ward ends the first time that it saves the target.
    - Can I cast it on someone else? Yes. You can cast Death Ward on any creature that you touch.
    - Does it keep me up at 0 hit points? Yes. The first time you would drop to 0 hit points, Death Ward leaves you at 1
      and ends.

  @things:spell-cast
  Scenario: Delayed Blast Fireball
    A glowing bead waits at a point that you pick, and explodes when the spell ends. Everyone in the sphere makes a
    Dexterity save against 12d6 fire damage, plus 1d6 for each of your turns that ended with the bead intact, halved on
    a success. Anyone who touches the bead makes a Dexterity save: failure sets it off, and success lets them throw it
    as far as 40 feet. Once thrown, it explodes on entering a creature's space or hitting a solid object. The blast
    lights flammable objects that nobody wears or carries.

    - Targets: each creature in the area when the bead explodes.
    - Damage: 12d6, +1d6 each time your turn ends before the blast.
    - Growth: +1d6 per slot level above 7.
    - Area: 20-foot-radius sphere.

  @things:spell-cast
  Scenario: Demiplane
    You open a way into a demiplane, a bare room 30 feet each way, in wood or stone as you like. Its Medium door needs a
    solid, flat surface in your sight. The door vanishes as the spell ends. Objects stay inside, and each creature there
    either stays or chooses to be thrown out, prone, into the nearest empty space. A casting can open a new room, one
    that you made earlier, or one that someone else made with this spell, provided you know its nature and contents.

    - Targets: a flat, solid surface.

  @things:spell-cast
  Scenario: Detect Evil and Good
    Out to 30 feet, you can tell where any aberrations, celestials, elementals, fey, fiends and undead are, and where
    any Hallow spell is in effect. It can't reach through thin lead sheeting, an inch of metal, or a foot of wood, dirt
    or stone.

    - Targets: you.
    - Area: 30-foot radius around you.

    - Does it reveal alignment? No. Detect Evil and Good finds aberrations, celestials, elementals, fey, fiends and
      undead. It tells you nothing about alignment.
    - What blocks it? Detect Evil and Good is stopped by thin lead, an inch of metal, or a foot of wood, earth or stone.

  @things:spell-cast
  Scenario: Detect Magic
    You can tell whether there are magical effects within 30 feet. If there are, a Magic action shows you an aura on
    each visible creature or object there that carries one, and tells you the school of any that came from a spell. It
    can't reach through thin lead sheeting, an inch of metal, or a foot of wood, dirt or stone.

    - Targets: you.
    - Area: 30-foot radius around you.

    - What blocks it? Detect Magic is stopped by thin lead, an inch of metal, or a foot of wood, earth or stone.
    - Does it show invisible creatures? No. Detect Magic may tell you that magic is within 30 feet, but it shows auras
      only on things that you can see.
    - Does it tell me what an item does? No. Detect Magic shows that an item is magical, and at most a school of magic.
      It does not give its properties.
    - Does it tell me the school of magic? Yes. With a Magic action, Detect Magic shows the aura of a visible magical
      thing, and the school if a spell made the effect.
    - How far does it sense? Detect Magic senses magic within 30 feet of you.

  @things:spell-cast
  Scenario: Detect Poison and Disease
    Out to 30 feet, you can tell where any magical contagion, poison, or venomous or poisonous creature is, and what
    kind it is. It can't reach through thin lead sheeting, an inch of metal, or a foot of wood, dirt or stone.

    - Targets: you.
    - Area: 30-foot radius around you.

  @things:spell-cast
  Scenario: Detect Thoughts
    As you cast, or with a Magic action on later turns, you either sense minds or read one, out to 30 feet. Both work
    only on creatures that know a language or have telepathy. Sensing tells you only that a thinker is present. Thin
    lead sheeting, an inch of metal, or a foot of wood, dirt or stone blocks the spell. Reading gives you, with no save,
    the foremost thought of a creature that you can see or have sensed. On your next turn, a Magic action digs deeper
    and forces a Wisdom save: success ends the spell, and failure reveals its reasoning, its feelings and something that
    preoccupies it. The target notices the digging whatever it rolls. Until you turn your attention elsewhere, it can
    spend an action on its turn to try Intelligence (Arcana) against your save DC, and ends the spell by passing.

    - Targets: you, and then one creature within 30 feet that you see or whose thoughts you have sensed; it needs a
      language or telepathy.
    - On a save: the spell ends (only a deeper probe forces a save).
    - Area: 30-foot radius around you to find minds; reading is one at a time.
    - Costly material: a copper piece, not consumed.
    - New save: never.

    - Does the target know I am reading its mind? The target of Detect Thoughts knows once you probe deeper, whether or
      not it saves. Nothing says that it notices a surface reading.
    - Does the target notice a deep probe? Yes. A target knows when you probe deeper with Detect Thoughts, whether or
      not it makes the save.
    - Is there a save against surface reading? No. Detect Thoughts reads surface thoughts with no save. The Wisdom save
      comes only when you probe deeper.
    - Does it work on a creature with no language? No. Detect Thoughts learns nothing from a creature that knows no
      language, unless it is telepathic.
    - What blocks it? Sensing with Detect Thoughts is stopped by thin lead, an inch of metal, or a foot of wood, earth
      or stone.

  @things:spell-cast
  Scenario: Dimension Door
    You teleport to an exact spot that you see, picture, or name by distance and direction. One willing creature within
    5 feet can come along, and lands within 5 feet of where you do. If either arrival space holds a creature or is
    entirely filled by objects, nobody moves, and you and your passenger take 4d6 force damage each.

    - Targets: you, and if you like one willing creature within 5 feet.
    - Damage: 4d6 to each traveler if the destination is occupied.

    - Can I bring someone along? Yes. Dimension Door can take one willing companion from no more than 5 feet away.
    - How many creatures can it affect? Dimension Door takes you and at most one willing creature, which must be within
      5 feet of you.
    - Can I bring more than one creature? No. Dimension Door takes only one creature besides you.
    - Can I bring an unwilling creature? No. Dimension Door takes another creature only if it is willing.
    - Can I bring a creature larger than me? Yes. Dimension Door has no size limit on the one willing creature that you
      bring.
    - Do I have to see where I am going? No. Dimension Door can take you to a place that you picture, or name by
      distance and direction, even beyond a wall.
    - What happens if the spot is occupied? If the spot is occupied, Dimension Door fails, and you and any companion
      each take 4d6 force damage.
    - Does it provoke opportunity attacks? No. Dimension Door is teleportation, which provokes no opportunity attack.
    - Does it get me out of a grapple? Yes. Dimension Door teleports you clear of a grapple, and the grappler stays
      behind unless it is willing and you bring it.
    - Can I move after casting it? Yes. Dimension Door costs no movement, so you can use the rest of yours afterward.

  @things:spell-cast
  Scenario: Disguise Self
    An illusion changes how you and everything on you look. Your apparent weight can change, and your height by 1 foot,
    but not your basic layout of limbs. The changes have no substance, so touch exposes them. A creature that examines
    you with the Study action spots the disguise if its Intelligence (Investigation) check meets your spell save DC.

    - Targets: you.

    - How does someone see through it? To see through Disguise Self, a creature takes the Study action and passes
      Intelligence (Investigation) against your spell save DC. Touch also exposes the changes.
    - Does it change my voice? No. Disguise Self changes only how you look.
    - Does it hold up to touch? No. Disguise Self is only an image. A hand passes through what it adds and feels what is
      really there.
    - How much can it change my height? Disguise Self can make you look up to 1 foot taller or shorter.
    - Does it change my clothes and gear? Yes. Disguise Self can change the look of your clothes, armor, weapons and
      other carried gear.
    - Can I cast it on someone else? No. Disguise Self affects only you.

  @things:spell-cast
  Scenario: Disintegrate
    A ray strikes one creature, nonmagical object or creation of magical force that you can see. A creature takes 10d6 +
    40 force damage unless it makes a Dexterity save. If that drops it to 0 hit points, it turns to dust with its
    nonmagical gear, and only True Resurrection or Wish can revive it. An object or force creation is destroyed outright
    if Large or smaller; a bigger one loses a 10-foot cube.

    - Targets: one creature, nonmagical object, or creation of magical force.

    - Does it turn a creature to dust at 0 hit points? Yes. A creature that Disintegrate leaves at 0 hit points turns to
      dust, with no death saves.
    - Can its victim be raised by Revivify or Raise Dead? No. Only True Resurrection or Wish brings back a creature that
      Disintegrate turned to dust.
    - Does it destroy magic items? No. Disintegrate leaves magic items unharmed. A victim's nonmagical gear turns to
      dust.
    - Does it work on objects? Yes. Disintegrate destroys a Large or smaller nonmagical object outright, or a 10-foot
      cube of a bigger one.

  @things:spell-cast
  Scenario: Dispel Evil and Good
    Celestials, elementals, fey, fiends and undead attack you with disadvantage. Two options each take a Magic action
    and end the spell. Break Enchantment: your touch frees one creature from being charmed, frightened or possessed by
    those types. Dismissal: one such creature within 5 feet that you can see makes a Charisma save, and a failure sends
    it to its home plane, unless it is there already. Undead away from their home plane go to the Shadowfell, and fey to
    the Feywild.

    - Targets: you, and later one creature that you free by touch, or one that you see within 5 feet and dismiss.
    - On a save: not sent home by Dismissal, the only use with a save.

  @things:spell-cast
  Scenario: Dispel Magic
    You strip ongoing spells from a single creature, object or magical effect. Those of level 3 or lower end with no
    roll, as do any whose level is no higher than the slot you spent. Each higher spell needs its own check with your
    spellcasting ability, at DC 10 + its level, and ends if you succeed.

    - Targets: one creature, object, or magical effect.
    - Growth: ends spells up to the slot's level with no check.

    - What is rolled for it? Dispel Magic needs no roll if your slot matches or beats the spell's level. Otherwise make
      a spellcasting ability check, DC 10 plus that level.
    - Does it automatically end a spell of level 3 or lower? Yes. Dispel Magic ends a spell of level 3 or lower with no
      roll.
    - Do I add my proficiency bonus to the check? No. The Dispel Magic check is a plain check with your spellcasting
      ability.
    - Does it work on every spell on the target? Yes. Dispel Magic works on every spell on the target, good or bad. Each
      one above your slot's level needs its own check.
    - Does it take the magic out of a magic item? No. Dispel Magic ends only spells. It can end a spell cast on an item,
      but not the item's own magic.
    - Does it end effects that aren't spells? No. Dispel Magic ends only spells, not class features or a monster's other
      abilities.
    - Does a slot as high as the spell make it automatic? Yes. Dispel Magic ends a spell with no roll if your slot is at
      least that spell's level.
    - Does the target get a save? No. Dispel Magic allows no save. You make a check only for a spell above the level of
      your slot.

  @things:spell-cast
  Scenario: Dissonant Whispers
    One creature that you can see makes a Wisdom save against 3d6 psychic damage. If it fails and has its reaction, it
    must spend that at once to flee from you as far as it can by the safest path. A success halves the damage, and it
    need not move.

    - Targets: one creature.
    - On a save: half damage, and does not flee.

    - Does the fleeing provoke opportunity attacks? Yes. The target of Dissonant Whispers moves by using its reaction,
      so leaving someone's reach provokes as usual.
    - Does the target move if it has no reaction? No. A target with no reaction available does not move, but it still
      takes the damage of Dissonant Whispers.
    - Does the target flee on a successful save? No. On a successful save against Dissonant Whispers, the target takes
      half damage and stays put.
    - Can I pick a target that I cannot see? No. You can cast Dissonant Whispers only on a creature that you can see.

  @things:spell-cast
  Scenario: Divination
    You get one true answer, through the GM, from a god or its servants. Your question must name a particular goal,
    event or activity no more than 7 days ahead. Expect as little as a few words or a riddling verse, with no allowance
    for things that could alter it, such as other spells. Each repeat casting before a long rest adds 25 percent to the
    chance of no answer. It consumes incense worth at least 25 gp.

    - Targets: you.
    - Costly material: incense worth at least 25 gp, consumed.

  @things:spell-cast
  Scenario: Divine Favor
    Every hit that you land with a weapon adds 1d4 radiant damage while the spell lasts.

    - Targets: you.
    - Damage: 1d4 extra per weapon hit.

    - Does it apply to every hit? Yes. Divine Favor adds 1d4 radiant damage to every weapon hit while it lasts.
    - Does it work with a ranged weapon? Yes. Divine Favor adds its damage to ranged weapon hits as well as melee ones.
    - Does it add to spell attacks? No. Divine Favor adds damage only to weapon attacks.
    - Is its damage doubled on a critical hit? Yes. The d4 from Divine Favor is part of the attack's damage, so a
      critical hit rolls it twice.

  @things:spell-cast
  Scenario: Divine Smite
    Cast this right after your melee weapon or unarmed strike hits. That attack deals 2d8 more radiant damage, or 3d8
    more against a fiend or undead.

    - Targets: the target that you just hit.
    - Damage: 2d8 extra, or 3d8 against a fiend or undead.
    - Growth: +1d8 per slot level above 1.
    - Trigger: your melee weapon or Unarmed Strike has just hit a target.

    - Can I decide after I know that I hit? Yes. You cast Divine Smite right after the hit, so you already know the
      roll.
    - Is its damage doubled on a critical hit? Yes. The dice of Divine Smite are part of the attack's damage, so a
      critical hit rolls them twice.
    - Does it work with a ranged weapon? No. Divine Smite follows only an Unarmed Strike or a hit with a Melee weapon.
    - Does it work with an unarmed strike? Yes. You can cast Divine Smite after hitting with an Unarmed Strike.
    - Does it work with a thrown weapon? Yes. Divine Smite needs a hit with a Melee weapon, and a thrown javelin or
      handaxe is still one. A dart is not.
    - Can I use it more than once in a turn? No. Divine Smite takes your bonus action, so you can cast it only once in a
      turn.
    - Can I use it on an opportunity attack? No. Divine Smite takes a bonus action, and you have those only on your own
      turn.
    - Is it a spell? Yes. Divine Smite is a level 1 spell.
    - Can it be counterspelled? Yes. Divine Smite is a spell with a verbal component, so Counterspell can target it.
    - Can I use it while raging? No. Divine Smite is a spell, and you cannot cast spells during Rage.
    - Can I use it in magical silence? No. Divine Smite has a verbal component, so you cannot cast it while silenced or
      gagged.
    - What is the most damage it can deal? Divine Smite has no cap. It deals 2d8, plus 1d8 per slot level above 1, plus
      1d8 against a Fiend or Undead.
    - Does it deal more to undead and fiends? Yes. Divine Smite deals an extra 1d8 to a fiend or an undead.
    - Can I use another class's slots? Yes. Divine Smite accepts any spell slot, including a warlock's.
    - Do I lose the slot if I miss? No. You use Divine Smite only after a hit, so a miss costs no slot.
    - Can I combine it with another smite spell? No. Divine Smite and the other smite spells each take your bonus
      action, so only one fits in a turn.
    - Can I spend two slots on one hit? No. Divine Smite takes one spell slot for a hit.
    - Does it work on a spell attack? No. Divine Smite follows only a melee weapon hit or an unarmed hit, not a spell
      attack.

  @things:spell-cast
  Scenario: Divine Word
    Any creatures you choose make a Charisma save. What a failure does depends on current hit points. At 20 or fewer:
    death. At 21 to 30: stunned, blinded and deafened for 1 hour. At 31 to 40: blinded and deafened for 10 minutes. At
    41 to 50: deafened for 1 minute. Whatever their hit points, celestials, elementals, fey and fiends that fail go to
    their home plane, unless already there, and only Wish can bring them back to this plane within 24 hours.

    - Targets: any creatures that you choose.
    - New save: never.

  @things:spell-cast
  Scenario: Dominate Beast
    One beast that you can see is charmed unless it makes a Wisdom save, with advantage when fighting you or your
    allies. It saves again whenever it takes damage, and a success frees it. While you share a plane, you can give it
    telepathic orders on your turn with no action, and it tries to obey on its own turn. With no orders left, it does as
    it likes, mainly protecting itself. Ordering it to take a reaction costs your reaction too.

    - Targets: one beast.
    - Growth: lasts up to 10 minutes at slot level 5, 1 hour at 6, 8 hours at 7+.
    - New save: each time it takes damage.

  @things:spell-cast
  Scenario: Dominate Monster
    One creature that you can see is charmed unless it makes a Wisdom save, with advantage when fighting you or your
    allies. It saves again whenever it takes damage, and a success frees it. While you share a plane, you can give it
    telepathic orders on your turn with no action, and it tries to obey on its own turn. With no orders left, it does as
    it likes, mainly protecting itself. Ordering it to take a reaction costs your reaction too.

    - Targets: one creature.
    - Growth: lasts up to 8 hours at slot level 9.
    - New save: each time it takes damage.

    - Does damage give the target a new save? Yes. A target of Dominate Monster repeats the Wisdom save each time it
      takes damage, and a success ends the spell.
    - Does the target save again every turn? No. A target of Dominate Monster saves again only when it takes damage.
    - Does the target have Advantage on the save in a fight? Yes. A target that is in a fight with you or your allies
      saves against Dominate Monster with Advantage.
    - Does giving orders take an action? No. You give orders under Dominate Monster telepathically on your turn, with no
      action.

  @things:spell-cast
  Scenario: Dominate Person
    One humanoid that you can see is charmed unless it makes a Wisdom save, with advantage when fighting you or your
    allies. It saves again whenever it takes damage, and a success frees it. While you share a plane, you can give it
    telepathic orders on your turn with no action, and it tries to obey on its own turn. With no orders left, it does as
    it likes, mainly protecting itself. Ordering it to take a reaction costs your reaction too.

    - Targets: one humanoid.
    - Growth: lasts up to 10 minutes at slot level 6, 1 hour at 7, 8 hours at 8+.
    - New save: each time it takes damage.

    - Does damage give the target a new save? Yes. A target of Dominate Person repeats the Wisdom save each time it
      takes damage, and a success ends the spell.
    - Does the target save again every turn? No. A target of Dominate Person saves again only when it takes damage.
    - Does the target have Advantage on the save in a fight? Yes. A target that is in a fight with you or your allies
      saves against Dominate Person with Advantage.
    - Does giving orders take an action? No. You give orders under Dominate Person telepathically on your turn, with no
      action.

  @things:spell-cast
  Scenario: Dragon's Breath
    One willing creature gains a breath weapon of acid, cold, fire, lightning or poison, which you pick as you cast.
    Each breath costs it a Magic action and fills a 15-foot cone. Everyone in the cone makes a Dexterity save against
    3d6 damage of that type, halved on a success.

    - Targets: one willing creature.
    - Damage type: acid, cold, fire, lightning or poison.
    - Area: 15-foot cone.

    - Can my familiar use it? Yes. A familiar can be given Dragon's Breath, since exhaling is a Magic action and not an
      attack.
    - What action does the breath take? Exhaling with Dragon's Breath takes the target's Magic action. The bonus action
      only casts the spell.

  @things:spell-cast
  Scenario: Dream (spell)
    A messenger, either you or a willing creature you touch, visits the dreams of a creature you know on your plane. The
    entranced messenger is incapacitated, with Speed 0, and can end the spell at will. It knows if the target is awake,
    and can wait. While the target sleeps, the messenger can talk with it and shape the dream, which the target
    remembers fully. You can make the visit terrifying: after a message of ten words at most, the target makes a Wisdom
    save. A failure spoils that rest entirely and deals 3d6 psychic damage on waking.

    - Targets: one creature on your plane that you know; the messenger is you or a willing creature.
    - On a save: no damage, and the rest is not spoiled.
    - Damage: 3d6 on waking from a terrifying dream.
    - New save: never.

  @things:spell-cast
  Scenario: Druidcraft
    Pick one small effect. A Tiny, harmless sign, lasting 1 round, forecasts the local weather for 24 hours. A flower,
    seed pod or leaf bud opens. A harmless sight, sound, smell or the like fills at most a 5-foot cube. Or one candle,
    torch or campfire is lit or put out.

    - Targets: a point, plant, or small flame in range.

    - Can it light or put out a fire? Yes. Druidcraft can light or snuff a candle, torch or campfire.

  @things:spell-cast
  Scenario: Earthquake
    The ground around a point you can see shakes and becomes difficult terrain. As you cast, and as each of your turns
    ends, creatures on it make a Dexterity save or fall prone and lose concentration. You may add fissures and damage to
    structures. When the casting turn ends, 1d6 fissures open from edge to edge where you choose, though never under
    structures. Each is 10 feet wide and 1d10 x 10 feet deep, and anyone standing there makes a Dexterity save or falls
    in. Structures on that ground take 50 bludgeoning damage as you cast and as each of your turns ends, collapsing at 0
    hit points. Anyone within half a falling structure's height makes a Dexterity save. A failure means 12d6 bludgeoning
    damage, prone and buried; a success means only half damage. Digging out takes an action and a DC 20 Strength
    (Athletics) check.

    - Targets: each creature and structure on the ground in the area.
    - On a save: avoids the effect; half damage from a collapse.
    - Damage: 50 to structures each round; 12d6 to creatures near a collapse.
    - Area: 100-foot-radius circle.
    - New save: each time your turn ends, while it is on the ground there.

  @things:spell-cast
  Scenario: Eldritch Blast
    You fire a beam at a creature or object as a ranged spell attack, for 1d10 force damage on a hit. At higher levels
    you fire more beams, each with its own attack roll, and can split them among targets as you like.

    - Targets: one creature or object for each beam.

    - How many beams do I get? Eldritch Blast fires one beam, then two at character level 5, three at 11 and four at 17.
    - Can I split it between targets? Yes. Each beam of Eldritch Blast can go at the same target or a different one.
    - Do I roll to hit for each beam? Yes. Each beam of Eldritch Blast has its own attack roll.
    - Can it target an object? Yes. Eldritch Blast can target a creature or an object.
    - Do I add Charisma to the damage? No. Eldritch Blast adds no modifier to its damage unless you took Agonizing Blast
      for it.
    - Does it push the target? No. Eldritch Blast pushes nobody unless you took Repelling Blast for it.
    - Does Extra Attack let me cast it twice? No. Casting Eldritch Blast is not the Attack action, so Extra Attack does
      not apply.
    - Does a nearby enemy give it Disadvantage? Yes. Eldritch Blast is a ranged attack, so it has Disadvantage while an
      enemy within 5 feet can see you and is not incapacitated.
    - Can it all go at one target? Yes. You can aim all of Eldritch Blast at one target, or split it among several.
    - Is each beam a separate attack? Yes. Each beam of Eldritch Blast has its own attack roll.

  @things:spell-cast
  Scenario: Elementalism
    Pick one effect. Air: a breeze in a 5-foot cube stirs light things and shuts doors and shutters that are not held
    open. Earth: dust or sand coats a 5-foot square, or one word in your handwriting forms in dirt or sand. Fire:
    harmless embers and colored smoke fill a 5-foot cube, can light candles, torches or lamps, and leave a scent for 1
    minute. Water: mist dampens a 5-foot cube, or a cup of clean water appears on a surface or in an open container,
    evaporating in 1 minute. Sculpt: up to a 1-foot cube of dirt, sand, fire, smoke, mist or water holds a rough shape
    for 1 hour.

    - Targets: a small area in range.

  @things:spell-cast
  Scenario: Enhance Ability
    Pick any ability but Constitution. One creature gains advantage on ability checks that use it. If a higher slot adds
    targets, you pick for each separately.

    - Targets: one creature.

    - Does it apply to saving throws? No. Enhance Ability gives Advantage on ability checks, not on saving throws.
    - Does it help attack rolls? No. Enhance Ability gives Advantage on ability checks, not on attack rolls.
    - Does it help initiative? Yes. Initiative is a Dexterity check, so Enhance Ability gives Advantage on it if you
      chose Dexterity.
    - Can I choose Constitution? No. Enhance Ability offers every ability except Constitution.

  @things:spell-cast
  Scenario: Enlarge/Reduce
    You grow or shrink, by one size category, a creature or an object that you can see. The object cannot be worn or
    carried. An unwilling creature negates it with a Constitution save. Gear changes too, but reverts once dropped;
    thrown weapons and ammunition revert after the hit or miss. Enlarge: Strength checks and saves have advantage, and
    enlarged weapons and unarmed strikes deal +1d4 damage. Reduce: those checks and saves have disadvantage, and
    shrunken weapons and unarmed strikes deal 1d4 less, to a minimum of 1.

    - Targets: one creature, or one object that nobody wears or carries.
    - New save: never.

    - How much does it change damage? Under Enlarge/Reduce, enlarged weapons and Unarmed Strikes deal 1d4 extra damage.
      Reduced ones deal 1d4 less, but at least 1.
    - How much does it change size? Enlarge/Reduce moves the target one size category up or down.
    - Does it give Advantage on attacks? No. Enlarging with Enlarge/Reduce gives Advantage on Strength checks and
      Strength saves, not on attack rolls.
    - Does it give Advantage on Strength checks? Yes. A creature enlarged by Enlarge/Reduce has Advantage on Strength
      checks and Strength saves. A reduced one has Disadvantage.
    - Can I use it on an unwilling creature? Yes. Enlarge/Reduce works on an unwilling creature if it fails a
      Constitution save.
    - Can I use it on an object? Yes. Enlarge/Reduce works on an object that you can see, if nobody is wearing or
      carrying it.
    - Does my gear change size too? Yes. All that the target wears and carries changes size with Enlarge/Reduce. A
      dropped item returns to normal at once.
    - Do two castings of it stack? No. Casting Enlarge/Reduce twice on a target does not change its size twice.

  @things:spell-cast
  Scenario: Ensnaring Strike
    Cast this right after your weapon hits a creature. It makes a Strength save, with advantage if Large or bigger, and
    a success ends the spell. Otherwise vines restrain it, dealing 1d6 piercing damage as each of its turns starts. It,
    or anyone within reach of it, can spend an action to try Strength (Athletics) against your spell save DC. Passing
    that check ends the spell.

    - Targets: the creature that you just hit.
    - On a save: no effect, and the spell ends.
    - Damage: 1d6 each time the restrained target starts its turn.
    - Growth: +1d6 per slot level above 1.
    - Trigger: you have just hit a creature with a weapon.
    - New save: never.

    - Does it work with a ranged weapon? Yes. You can cast Ensnaring Strike after a hit with any weapon, ranged or
      melee.
    - How does a creature break free? To escape Ensnaring Strike, the target or someone who can reach it spends an
      action and passes a Strength (Athletics) check against your spell save DC.
    - Do big creatures have Advantage on the save? Yes. A Large or bigger creature has Advantage on the save against
      Ensnaring Strike.

  @things:spell-cast
  Scenario: Entangle
    Plants make a 20-foot square of ground difficult terrain while the spell lasts. Anyone but you who is there at the
    moment of casting is restrained unless it makes a Strength save. Those who enter later make no save. A caught
    creature can spend an action to break free, which needs a successful Strength (Athletics) check against your spell
    save DC.

    - Targets: each creature in the area except you.
    - On a save: not restrained.
    - Area: 20-foot square.
    - New save: never.

    - How does a creature break free? To escape Entangle, a creature spends an action and passes a Strength (Athletics)
      check against your spell save DC.
    - Does it affect my allies too? Yes. Entangle can restrain your allies if they are in the area when you cast it.
    - Is its area difficult terrain? Yes. The ground under Entangle is difficult terrain for as long as the spell lasts.
    - Does it restrain a creature that walks in later? No. Entangle restrains only those in the area when it is cast.
      Later arrivals just face difficult terrain.
    - Does the target get to repeat the save? No. Entangle gives no further saves. A restrained creature must spend an
      action on a Strength (Athletics) check to escape.
    - Does breaking free take an action? Yes. Breaking out of Entangle takes an action and a Strength (Athletics) check
      against the spell save DC.
    - Can a creature try to break free? Yes. A creature restrained by Entangle can spend its action on a Strength
      (Athletics) check against the spell save DC.
    - Does it deal damage by itself? No. Entangle deals no damage by itself.

  @things:spell-cast
  Scenario: Enthrall
    Any creatures you choose that you can see make a Wisdom save. Those fighting you or your companions succeed
    automatically. One that fails subtracts 10 from its Passive Perception and its Wisdom (Perception) checks while the
    spell lasts.

    - Targets: any creatures that you choose, though one that you or your companions are fighting saves automatically.
    - New save: never.

    - Does it work in combat? No. A creature that you or your companions are fighting automatically saves against
      Enthrall.

  @things:spell-cast
  Scenario: Etherealness
    You enter the Border Ethereal, and move in any direction, at double cost up or down. You perceive the plane you
    left, seeing it in gray out to 60 feet. You and things outside the Ethereal Plane cannot affect each other, and
    creatures outside it need a special feature to perceive or interact with you. At the end you reappear at the
    matching spot. If it is occupied, you are pushed to the closest free space, taking 2 force damage per foot. The
    spell ends at once if cast on the Ethereal Plane or a plane not bordering it. Each slot level above 7 covers up to
    three willing creatures, counting you, within 10 feet.

    - Targets: you.
    - Growth: up to 3 willing creatures, counting you, per slot level above 7.

  @things:spell-cast
  Scenario: Expeditious Retreat
    You Dash as part of the casting. After that, while the spell lasts, a Dash costs you only a bonus action.

    - Targets: you.

    - Can I Dash on the turn I cast it? Yes. Casting Expeditious Retreat includes a Dash, and on later turns you can
      Dash as a bonus action.
    - Can I Dash twice in a turn? Yes. You can Dash with your action and again with the bonus action from Expeditious
      Retreat.
    - Does it prevent opportunity attacks? No. Expeditious Retreat only lets you Dash. Leaving an enemy's reach provokes
      as usual.

  @things:spell-cast
  Scenario: Eyebite
    As you cast, and on each later turn that you spend a Magic action, pick a creature within 60 feet that you can see.
    It makes a Wisdom save or suffers one effect of your choice. Once it has saved against this casting, you cannot
    target it again. Asleep: unconscious until it is damaged or someone spends an action shaking it. Panicked:
    frightened, it must Dash away from you each turn by the safest, shortest route. That ends once it gets at least 60
    feet away and cannot see you. Sickened: poisoned, with no repeat save.

    - Targets: one creature within 60 feet each turn.
    - On a save: no effect, and cannot be targeted again by this casting.
    - New save: never.

  @things:spell-cast
  Scenario: Fabricate
    Raw materials that you can see become a finished object of the same substance and matching quality, if there are
    enough. It can be up to Large, fitting a 10-foot cube or eight joined 5-foot cubes. Metal, stone and other minerals
    are limited to Medium, one 5-foot cube. It cannot make creatures or magic items. Highly skilled work, such as
    weapons or armor, needs proficiency with the right artisan's tools.

    - Targets: raw materials.

  @things:spell-cast
  Scenario: Faithful Hound
    An intangible, invulnerable watchdog that only you can see appears in an empty space you can see. It has 30-foot
    truesight, and barks if a creature of at least Small size gets within 30 feet without giving your password. As each
    of your turns starts, it bites one enemy within 5 feet of it, dealing 4d8 force damage unless that enemy makes a
    Dexterity save. On later turns, a Magic action moves it up to 30 feet. It vanishes if it is ever over 300 feet from
    you.

    - Targets: an unoccupied space.
    - On a save: no damage.
    - Damage: 4d8 per bite from the hound.
    - New save: each time the hound bites at it, which it does to one enemy as your turn starts.

  @things:spell-cast
  Scenario: False Life
    You give yourself 2d4 + 4 temporary hit points.

    - Targets: you.
    - Growth: +5 temporary hit points per slot level above 1.

    - Do its temporary hit points stack? No. Temporary hit points from False Life do not add to others. You keep the old
      ones or take the new.
    - How many temporary hit points does it give? False Life gives 2d4 + 4 temporary hit points, plus 5 per slot level
      above 1.
    - Can I cast it on someone else? No. False Life affects only you.

  @things:spell-cast
  Scenario: Feather Fall
    Cast this as a reaction to a fall, either yours or that of a creature within 60 feet that you can see. As many as
    five falling creatures drop only 60 feet a round. One that lands while the spell lasts is unhurt by the fall, and
    its part of the spell then ends.

    - Targets: up to five falling creatures.
    - Trigger: you fall, or a creature that you see no more than 60 feet away does.

    - How many creatures can it affect? Feather Fall catches up to five falling creatures within 60 feet.
    - Can I cast it on myself? Yes. You can cast Feather Fall on yourself as you fall.
    - Does it prevent all falling damage? Yes. A creature that lands within the 1 minute of Feather Fall takes no
      falling damage.
    - How fast do I fall? Under Feather Fall you drop 60 feet a round, so 600 feet over its full minute.
    - Can I cast it before jumping? No. Feather Fall is a reaction to a fall, and it targets only creatures that are
      already falling.
    - Can it catch several of us? Yes. Feather Fall catches up to five falling creatures within 60 feet of you.

  @things:spell-cast
  Scenario: Find Familiar
    An obedient celestial, fey or fiend serves you with the statistics of a Challenge Rating 0 beast, such as a bat, cat
    or owl. It has its own initiative and turn, and can take any action but attacking. Within 100 feet, you share
    telepathy, and it can spend its reaction to deliver a touch spell as you cast it. Within that range, a bonus action
    lets you see and hear through it, special senses included, until your next turn starts. A Magic action sends it to a
    pocket dimension, or recalls it to an empty space within 30 feet of you. You can also dismiss it for good. At 0 hit
    points it vanishes until you recast. Its gear stays behind when it drops to 0 or enters the pocket dimension. You
    can have only one, and recasting changes its form. Casting consumes incense worth at least 10 gp.

    - Targets: an unoccupied space.
    - Costly material: burning incense worth at least 10 gp, consumed.

    - Can the familiar attack? No. A familiar from Find Familiar cannot attack, though it can take other actions. Pact
      of the Chain makes an exception.
    - Can the familiar take the Help action? Yes. A familiar from Find Familiar can take any action but attacking, so it
      can Help.
    - Can the familiar deliver touch spells? Yes. With Find Familiar, a familiar within 100 feet can use its reaction to
      deliver a touch spell that you cast.
    - Can I cast other spells through the familiar? No. Find Familiar lets the familiar deliver only spells with a range
      of touch.
    - Can I see through the familiar's eyes? Yes. Find Familiar lets you use the familiar's senses as a bonus action,
      until your next turn starts.
    - How far does the link reach? The telepathy and touch spell delivery of Find Familiar work within 100 feet. The
      familiar itself can go farther.
    - Does the familiar have its own initiative? Yes. A familiar from Find Familiar rolls initiative for itself and
      takes its own turn.
    - What happens when the familiar dies? At 0 hit points the familiar vanishes and leaves its gear behind. Casting
      Find Familiar again brings it back.
    - Can I have more than one familiar? No. Find Familiar allows one familiar at a time. Casting it again changes that
      familiar's form.
    - Which forms can the familiar take? Find Familiar offers a bat, cat, frog, hawk, lizard, octopus, owl, rat, raven,
      spider, weasel, or any other Beast of Challenge Rating 0.
    - Can I put the familiar away and call it back? Yes. With Find Familiar, a Magic action sends the familiar to a
      pocket dimension, and another returns it within 30 feet. Its gear stays behind.
    - Is the familiar gone for good at 0 hit points? No. A familiar at 0 hit points disappears, and returns when you
      cast Find Familiar again.

  @things:spell-cast
  Scenario: Find Steed
    You summon a Large celestial, fey or fiend steed, replacing any earlier one. It has AC 10 + slot level, 5 hit points
    + 10 per slot level, Speed 60 feet, and 1-mile telepathy with you. A slot of level 4 or more lets it fly 60 feet. It
    shares your initiative and, when ridden, is a controlled mount. If you are incapacitated, it acts alone right after
    you, guarding you. Its 5-foot slam uses your spell attack modifier and deals 1d8 + slot level: radiant if celestial,
    psychic if fey, necrotic if fiend. When a level 1+ spell heals you within 5 feet of it, it heals equally. Its type
    grants a special bonus action, usable once per long rest. Celestial: heal a creature within 5 feet for 2d8 + slot
    level. Fey: teleport with its rider to an empty space within 60 feet. Fiend: a creature it sees within 60 feet makes
    a Wisdom save against your DC or is frightened through your next turn. It vanishes, leaving its gear, at 0 hit
    points or your death. Recasting brings it or another. The rest of the stat block is not restated.

    - Targets: an unoccupied space.
    - Growth: +10 HP, +1 AC, damage and healing per slot level above 2; flies at 4+.

    - Can the steed share my spells? No. Find Steed shares no spells. The steed only heals along with you, when a
      leveled spell heals you within 5 feet of it.
    - Can the steed fly? Yes. The steed has a fly speed of 60 feet, but only if you cast Find Steed with a slot of level
      4 or higher.
    - What happens when the steed dies? At 0 hit points the steed vanishes and leaves its gear. Casting Find Steed again
      summons it or a different one.
    - How many hit points does the steed have? The steed from Find Steed has 5 hit points plus 10 per slot level, and an
      AC of 10 plus the slot level.

  @things:spell-cast
  Scenario: Find Traps
    You learn whether any trap is both in range and in your line of sight, and roughly what sort of danger it is, but
    not where. The test is whether the thing was made to hurt or endanger, so Alarm, Glyph of Warding and mechanical
    pits count. Natural hazards, such as a weak floor or a sinkhole, do not.

    - Targets: any traps in range and in your line of sight.

    - Does it show where the trap is? No. Find Traps tells you that a trap is present and its general kind of danger,
      but not where it is.
    - Does it sense traps out of sight? No. Find Traps senses only traps within 120 feet and in your line of sight.

  @things:spell-cast
  Scenario: Find the Path
    Name a place familiar to you. While on its plane, you know its distance and direction, and at each fork the most
    direct way. The spell fails for a place that is vague, moves, or lies on another plane. You need divining tools
    worth at least 100 gp, which are not consumed.

    - Targets: you.
    - Costly material: divining tools worth at least 100 gp, not consumed.

  @things:spell-cast
  Scenario: Finger of Death
    One creature that you can see makes a Constitution save against 7d8 + 30 necrotic damage, halved on a success. If
    this kills a humanoid, it becomes a zombie when your next turn starts, and obeys your spoken orders.

    - Targets: one creature.

    - Does its victim rise as a zombie? Yes. A humanoid that Finger of Death kills rises as your zombie when your next
      turn starts.

  @things:spell-cast
  Scenario: Fire Shield
    Flames around you give 10 feet of bright light and 10 more of dim. Pick warm or chill. Warm: you resist cold, and
    the shield deals fire damage. Chill: you resist fire, and it deals cold damage. Each melee attack roll that hits you
    from within 5 feet costs the attacking creature 2d8 of that damage, with no save.

    - Targets: you.
    - Damage: 2d8 to a melee attacker that hits you from within 5 feet.
    - Damage type: fire or cold.

    - Does it hurt ranged attackers? No. Fire Shield burns only a creature within 5 feet that hits you with a melee
      attack.
    - Does it trigger on every hit? Yes. Fire Shield deals its 2d8 for every melee hit on you from within 5 feet, with
      no reaction or save.
    - Which resistance does it give? A warm Fire Shield resists cold and deals fire. A chill one resists fire and deals
      cold.
    - Can I cast it on someone else? No. You can cast Fire Shield only on yourself.
    - Does it trigger on a miss? No. Fire Shield deals damage only when a melee attack from within 5 feet hits you.
    - Does it raise my AC? No. Fire Shield gives a resistance and hurts melee attackers, but adds nothing to AC.

  @things:spell-cast
  Scenario: Fire Storm
    You lay out as many as ten 10-foot cubes of fire, each adjoining another. Everyone inside, friends included, makes a
    Dexterity save against 7d10 fire damage, halved on a success. Flammable objects there catch fire unless worn or
    carried.

    - Targets: each creature in the area.
    - Area: up to ten 10-foot cubes.

  @things:spell-cast
  Scenario: Fireball
    Fire bursts from a point that you pick. Everyone in the sphere, friends included, makes a Dexterity save against 8d6
    fire damage, halved on a success. Flammable objects there catch fire unless someone wears or carries them.

    - Targets: each creature in the area.
    - Area: 20-foot-radius sphere.

    - Does it hit my allies too? Yes. Fireball hits every creature in its area, your allies included.
    - Can it hit me too? Yes. Fireball hits you like anyone else if you are within its 20-foot radius.
    - Does it go around corners? No. A Fireball spreads in straight lines from its center, so a spot with total cover
      from there is safe.
    - Does it set things on fire? Yes. Fireball lights flammable objects in its area, unless someone is wearing or
      carrying them.
    - Does it burn what a creature wears or carries? No. Fireball doesn't ignite anything that is being worn or carried.
    - Does it leave creatures burning? No. Fireball damages creatures once. It ignites only flammable objects that
      nobody wears or carries.
    - Can it score a critical hit? No. Fireball calls for a save and has no attack roll, so it can't be a critical hit.
    - Do I roll its damage once for everyone? Yes. You roll the damage of a Fireball once, and every creature in it
      makes its own save.
    - Can I choose who it affects? No. Fireball doesn't let you pick among the creatures in its sphere, so allies there
      are at risk too.

  @things:spell-cast
  Scenario: Flame Blade
    A scimitar-like flame forms in your free hand. Attacking with it takes a Magic action and is a melee spell attack
    for 3d6 fire damage plus your spellcasting modifier. It vanishes when released, and a bonus action brings it back.
    Its light is bright out to 10 feet and dim for 10 more.

    - Targets: you.

    - Does it work with Extra Attack? No. Attacking with Flame Blade takes its own action and is one spell attack, so
      Extra Attack does not apply.
    - Do I add my modifier to the damage? Yes. Flame Blade deals 3d6 fire damage plus your spellcasting modifier.
    - Does it end if I let go? No. The blade vanishes if you let go, but while Flame Blade lasts you can call it back as
      a bonus action.

  @things:spell-cast
  Scenario: Flame Strike
    A pillar of fire comes down on a point that you pick. Everyone in the cylinder, friends included, makes a Dexterity
    save against 5d6 fire plus 5d6 radiant damage, halved on a success. A higher slot raises both types.

    - Targets: each creature in the area.
    - Damage: 5d6 fire and 5d6 radiant.
    - Damage type: fire and radiant.
    - Growth: +1d6 fire and +1d6 radiant per slot level above 5.
    - Area: 10-foot-radius, 40-foot-high cylinder.

  @things:spell-cast
  Scenario: Flaming Sphere
    A ball of fire 5 feet across forms in an empty space on the ground. Whoever ends a turn within 5 feet of it makes a
    Dexterity save against 2d6 fire damage, halved on a success. Your bonus action rolls it along the ground up to 30
    feet, clearing 5-foot barriers and 10-foot pits. Rolling it into a creature's space forces that save and halts the
    ball for the turn. It lights flammable objects that it touches and that nobody wears or carries. Its light is bright
    for 20 feet and dim for 20 more.

    - Targets: an unoccupied space on the ground, and then each creature that it rams or that ends a turn within 5 feet.
    - Area: 5-foot-diameter sphere, burning creatures within 5 feet.
    - New save: whenever the sphere rams it or it ends a turn within 5 feet.

    - When does it deal damage? Flaming Sphere forces a save on a creature that ends its turn within 5 feet, or that you
      ram with it as a bonus action.
    - How far can I move it? As a bonus action you can roll Flaming Sphere up to 30 feet, over barriers 5 feet high and
      gaps 10 feet wide.
    - Does it affect my allies too? Yes. Flaming Sphere burns anyone, allies included, who is within 5 feet when their
      turn ends.
    - Can I ram several creatures in one turn? No. Flaming Sphere stops moving for the turn once it rams a creature.
    - Can I ram with it on the turn I cast it? Yes. Casting Flaming Sphere takes your action, and you can move it with
      your bonus action on that same turn.
    - Does it set things on fire? Yes. Flaming Sphere lights flammable objects that it touches, unless someone is
      wearing or carrying them.
    - Can I ram it into a creature? Yes. A bonus action moves Flaming Sphere up to 30 feet. A creature that it hits
      makes the save, and the sphere stops.
    - Does it burn a creature that only passes by? No. Flaming Sphere burns a creature only if it ends its turn within 5
      feet, or the sphere is moved into it.

  @things:spell-cast
  Scenario: Flesh to Stone
    One creature that you can see makes a Constitution save, and is restrained if it fails. A success still leaves its
    Speed at 0 until your next turn starts. Constructs always succeed. A restrained target saves again as each of its
    turns ends. Three successes end the spell, and three failures petrify it while the spell lasts; neither need come in
    a row. Concentrate for the whole minute and it stays stone until Greater Restoration or similar magic frees it.

    - Targets: one creature, though a construct saves automatically.
    - On a save: Speed 0 until your next turn starts.
    - New save: each time its turn ends while it is restrained, until it has three successes or three failures.

  @things:spell-cast
  Scenario: Fly (spell)
    One willing creature that you touch can fly at a speed of 60 feet, and can hover. There is no safe descent
    afterward: a creature caught in midair needs its own means to avoid a fall.

    - Targets: one willing creature.

    - How fast does it let me fly? Fly gives a flying speed of 60 feet.
    - Do I fall when it ends? Yes. A target still in the air when Fly ends falls, unless something else holds it up.
    - Does it let me hover? Yes. Fly lets the target hover.
    - Do I fall if I am knocked prone? No. Fly lets you hover, so being knocked prone or losing your speed doesn't make
      you fall.
    - Can I cast it on someone else? Yes. You can cast Fly on any willing creature that you touch.

  @things:spell-cast
  Scenario: Fog Cloud
    Fog heavily obscures a sphere around a point that you pick. A strong wind, such as Gust of Wind makes, clears it
    away early.

    - Targets: a point in range.
    - Growth: +20 feet of radius per slot level above 1.
    - Area: 20-foot-radius sphere.

    - Can darkvision see through it? No. Fog Cloud heavily obscures its area, and darkvision or Devil's Sight does not
      help against fog.
    - Can I see in my own fog? No. Fog Cloud blocks sight for everyone, including its caster.
    - Does blindsight work in it? Yes. Blindsight does not need sight, so it works in Fog Cloud out to its range.
    - Can wind blow it away? Yes. A strong wind, such as Gust of Wind, clears Fog Cloud.
    - Can I move it? No. Fog Cloud stays where you cast it.
    - Does it deal damage by itself? No. Fog Cloud deals no damage by itself.

  @things:spell-cast
  Scenario: Forbiddance
    No creature can enter the warded area by teleportation, portal or planar travel. On casting, pick radiant or
    necrotic, and one or more of Aberrations, Celestials, Elementals, Fey, Fiends and Undead. Those creatures take 5d10
    of that damage, with no save, on first entering during a turn or on ending a turn inside. You may set a password,
    and saying it on entry prevents the damage. Two Forbiddance areas cannot overlap. It needs at least 1,000 gp of
    powdered ruby. Thirty days of daily casting in one place make it last until dispelled, and only the last casting
    consumes the components.

    - Targets: up to 40,000 square feet of floor.
    - Damage: 5d10, only to the creature types that you chose.
    - Damage type: radiant or necrotic.
    - Area: up to 40,000 square feet of floor, 30 feet high.
    - Costly material: ruby dust worth at least 1,000 gp, consumed only by the 30th daily casting in one place, which
      makes it last until dispelled.

  @things:spell-cast
  Scenario: Forcecage
    You make a fixed, invisible cube of force: either a cage up to 20 feet a side, with half-inch gaps between bars, or
    a solid box up to 10 feet a side that stops matter and spells both ways. Creatures wholly inside are trapped with no
    save; those partly inside or too big are pushed out. Nothing nonmagical gets a prisoner out. Leaving by
    teleportation or planar travel takes a successful Charisma save; a failure wastes that magic. Ethereal travel is
    blocked, and Dispel Magic cannot end it. It consumes at least 1,500 gp of ruby dust.

    - Targets: each creature wholly inside the area.
    - Area: cube: cage up to 20 feet, or box up to 10 feet.
    - Costly material: ruby dust worth at least 1,500 gp, consumed.
    - New save: each time it tries to leave by teleportation or planar travel.

    - Can a creature teleport out? Yes. A creature can teleport out of a Forcecage, but only by passing a Charisma save.
      A failure wastes the spell or effect.
    - Does Dispel Magic end it? No. Dispel Magic can't end Forcecage.
    - Is there a save against being trapped? No. Forcecage traps any creature wholly inside it, with no save.
    - How big is it? Forcecage is a barred cage up to 20 feet on a side, or a solid box up to 10.
    - Can a creature teleport out with no save? No. Teleporting out of a Forcecage takes a Charisma save. A failure
      wastes the spell or effect.

  @things:spell-cast
  Scenario: Foresight
    One willing creature that you touch makes every D20 Test with advantage. Attacks against it are rolled with
    disadvantage. Casting the spell again ends the earlier casting.

    - Targets: one willing creature.

    - What does it give Advantage on? Foresight gives Advantage on attack rolls, ability checks, and saves. Attacks on
      the target have Disadvantage.

  @things:spell-cast
  Scenario: Freedom of Movement
    One willing creature that you touch ignores difficult terrain. It is proof against magical paralysis, magical
    restraint and magical cuts to its speed. For 5 feet of movement it slips out of a nonmagical restraint, such as
    manacles or a grapple, with no roll. It also gets a Swim Speed that matches its Speed.

    - Targets: one willing creature.

    - Does it stop magical paralysis and restraint? Yes. Under Freedom of Movement, no spell or other magic can paralyze
      you, restrain you, or lower your speed.
    - Does it get me out of a grapple? Yes. With Freedom of Movement, spending 5 feet of movement frees you from a
      grapple or any nonmagical restraint, with no roll.
    - Does it ignore difficult terrain? Yes. Difficult terrain doesn't slow a creature under Freedom of Movement.
    - Does it stop stunning? No. Freedom of Movement guards against magic that paralyzes, restrains, or slows you, not
      against being stunned.
    - Can I cast it on someone else? Yes. You can cast Freedom of Movement on any willing creature that you touch.

  @things:spell-cast
  Scenario: Freezing Sphere
    A globe bursts at a point that you pick. Everyone in the sphere makes a Constitution save against 10d6 cold damage,
    halved on a success. A body of water that it hits freezes 6 inches deep over a 30-foot square for 1 minute. Surface
    swimmers are stuck and restrained; getting free takes an action and a Strength (Athletics) check against your save
    DC. You may instead keep the globe, hand it over or set it down. Thrown up to 40 feet, or slung to normal sling
    range, it bursts on impact. A kept globe has a 1-minute fuse, and then goes off wherever it is.

    - Targets: each creature in the area.
    - Area: 60-foot-radius sphere.
    - New save: never.

  @things:spell-cast
  Scenario: Gaseous Form
    One willing creature that you touch turns to mist, gear included. It can move only by flying, at a speed of 10 feet,
    and can hover. It can share another creature's space and slip through narrow gaps, but liquids are solid to it. It
    resists bludgeoning, piercing and slashing damage, is immune to being prone, and makes Strength, Dexterity and
    Constitution saves with advantage. It cannot attack, cast, speak or handle objects, and its gear cannot be used or
    dropped. The effect ends at 0 hit points, or when the target spends a Magic action to end it.

    - Targets: one willing creature.

    - Can the target cast spells? No. A creature in Gaseous Form can't cast spells or attack.
    - Can the target speak? No. A creature in Gaseous Form can't talk or handle objects.
    - Can the target attack? No. A creature in Gaseous Form can't attack.
    - How fast does the target move? A creature in Gaseous Form can only fly, at a speed of 10 feet.
    - Can the target slip through cracks? Yes. A creature in Gaseous Form fits through narrow openings, but liquids are
      solid to it.

  @things:spell-cast
  Scenario: Gate (spell)
    A round portal, 5 to 20 feet across and facing any way, joins an empty space that you can see to an exact spot on
    another plane. The far side shows through it. Only its front can be entered, on either plane. Opening it near a god
    or other ruler of a plane, or in that ruler's realm, is subject to the ruler's veto. While casting, you may name a
    creature on another plane, though not by alias, title or nickname: the portal opens by it and brings it to the
    closest empty space on your side, with no save. You do not control it. It needs a diamond worth at least 5,000 gp.

    - Targets: an unoccupied space, and if you like one creature on another plane that you name.
    - Area: portal 5 to 20 feet in diameter.
    - Costly material: a diamond worth at least 5,000 gp, not consumed.

  @things:spell-cast
  Scenario: Geas
    You order one creature that you can see to do or avoid something, and it is charmed unless it makes a Wisdom save.
    One that cannot understand the order always succeeds. While charmed, directly defying the order costs it 5d10
    psychic damage, at most once a day. An order that means certain death ends the spell, as does Remove Curse, Greater
    Restoration or Wish. With a level 9 slot, it lasts until one of those three spells ends it.

    - Targets: one creature that can understand you.
    - Damage: 5d10 if it directly defies the order, at most once a day.
    - Growth: lasts 365 days with a level 7 or 8 slot; no time limit with level 9.
    - New save: never.

    - How often does it deal damage? Geas deals its 5d10 psychic damage at most once a day, when the target acts
      directly against your order.
    - What ends it? Remove Curse, Greater Restoration, or Wish ends Geas. So does a suicidal order.

  @things:spell-cast
  Scenario: Gentle Repose
    A corpse or other remains that you touch will not rot and cannot be made undead. Days under the spell are left out
    when counting the deadline for magic such as Raise Dead. The casting consumes 2 copper pieces.

    - Targets: one corpse or other remains.
    - Costly material: 2 copper pieces, consumed.

    - Does it extend the time for Revivify? Yes. Time under Gentle Repose does not count against the time limit of
      spells that raise the dead.

  @things:spell-cast
  Scenario: Giant Insect
    A Large allied centipede, spider or wasp appears in an empty space that you can see, and vanishes at 0 hit points.
    It acts right after you and follows spoken orders, which cost no action; without orders it Dodges and avoids danger.
    It has AC 11 + slot level, 30 hit points plus 10 per slot level above 4, and walks or climbs 40 feet, even on
    ceilings. The wasp also flies 40 feet. Its attacks number half the slot level, rounded down, and use your spell
    attack modifier. Poison Jab reaches 10 feet for 1d6 + 3 + slot level piercing and 1d4 poison. The spider's Web Bolt
    reaches 60 feet for 1d10 + 3 + slot level bludgeoning, and sets the target's Speed to 0. As a bonus action, the
    centipede poisons one creature that it sees within 10 feet, unless that creature makes a Constitution save against
    your DC. The Speed loss and the poisoned condition last until the insect's next turn starts. The rest of the stat
    block is not restated.

    - Targets: an unoccupied space.
    - Growth: slot level raises its AC, hit points, damage and number of attacks.

  @things:spell-cast
  Scenario: Globe of Invulnerability
    A barrier forms 10 feet out around you and does not move. Spells up to level 5 that are cast from outside do nothing
    to anything inside. They may still be aimed at targets in there, to no effect, and their areas leave out the inside
    of the globe.

    - Targets: the area 10 feet around where you cast it.
    - Growth: blocks +1 spell level per slot level above 6.
    - Area: 10-foot emanation, immobile.

    - Which spells does it block? Globe of Invulnerability blocks spells from outside, up to level 5. Each slot level
      above 6 raises that by one.
    - Can I cast spells out of it? Yes. Globe of Invulnerability blocks only spells that are cast from outside it.
    - Does it stop weapons? No. Globe of Invulnerability stops only spells, so weapons and creatures pass through.
    - Can I move it after casting it? No. Globe of Invulnerability stays where you cast it, and doesn't follow you.

  @things:spell-cast
  Scenario: Glyph of Warding
    You hide a glyph up to 10 feet across on a surface or inside a closable object, consuming at least 200 gp of
    powdered diamond. Moving it over 10 feet from the casting spot ends it untriggered. Spotting it takes a Wisdom
    (Perception) check against your save DC. You set the trigger, and may narrow it by creature type and set exemptions
    such as a password. It fires once, in the form picked when inscribing. Explosive: everyone within 20 feet makes a
    Dexterity save against 5d8 damage, halved on a success; you pick acid, cold, fire, lightning or thunder when
    inscribing. Spell: you cast into it a prepared spell, no higher in level than the glyph's slot, that targets one
    creature or an area. That spell later targets or centers on whoever sets it off. Hostile summons and harmful objects
    or traps appear as near that creature as possible and attack it. A concentration spell runs its full duration.

    - Targets: a surface, or an object that can be closed.
    - On a save: half damage (explosive glyph).
    - Damage: 5d8 (explosive glyph).
    - Damage type: acid, cold, fire, lightning or thunder.
    - Growth: +1d8 per slot level above 3, or stores a spell up to the slot level.
    - Area: 20-foot-radius sphere (explosive glyph).
    - Costly material: diamond powder worth at least 200 gp, consumed.

    - Can I carry it around? No. A Glyph of Warding breaks without going off once it is over 10 feet from the spot where
      you made it.
    - Does a stored spell need my concentration? No. A concentration spell released by a Glyph of Warding runs for its
      full duration by itself.

  @things:spell-cast
  Scenario: Goodberry
    You get ten magic berries. Eating one takes the eater's bonus action, heals 1 hit point and feeds it for a day. Any
    left after 24 hours vanish.

    - Targets: ten berries that appear in your hand.
    - Healing: 1 hit point per berry.

    - How much does a berry heal? Each Goodberry restores 1 hit point, and the spell makes ten.
    - What action does eating one take? Eating one Goodberry takes a bonus action.
    - Can I eat one as a bonus action? Yes. Eating one Goodberry takes a bonus action.
    - Can I eat several at once? No. One bonus action eats one Goodberry.
    - How long do the berries keep? Uneaten berries from Goodberry vanish after 24 hours.
    - Does a berry feed someone for a day? Yes. One Goodberry nourishes a creature for a whole day.
    - Does a higher slot make more berries? No. Goodberry gains nothing from a higher slot.

  @things:spell-cast
  Scenario: Grease
    A square of ground becomes greasy, difficult terrain. The grease does not burn. A creature falls prone unless it
    makes a Dexterity save, which it rolls if standing there when you cast, on entering the square, and on ending a turn
    in it.

    - Targets: each creature standing in the area.
    - On a save: does not fall prone.
    - Area: 10-foot square.
    - New save: whenever it enters the area or ends a turn there.

    - Is it flammable? No. The spell Grease makes grease that cannot burn.
    - When does a creature have to save? A creature saves against Grease if it stands there when the grease appears,
      when it enters, and when it ends its turn there.
    - Is its area difficult terrain? Yes. The square covered by Grease is difficult terrain for 1 minute.
    - Does it affect my allies too? Yes. Grease can trip anyone in its square, allies included.
    - Does a creature save if it enters or ends its turn there? Yes. A creature that enters Grease or ends its turn
      there makes a Dexterity save or falls prone.
    - Does it deal damage by itself? No. Grease deals no damage by itself.

  @things:spell-cast
  Scenario: Greater Invisibility
    One touched creature is invisible for as long as the spell lasts. Attacking or casting does not end the spell.

    - Targets: one creature.

    - Does attacking or casting end it? No. Greater Invisibility goes on when the target attacks or casts a spell,
      unless its caster starts concentrating on something else.
    - Does it give Advantage on every attack? Yes. Greater Invisibility gives Advantage on each attack against a
      creature that can't see you.
    - Do attacks against the target have Disadvantage? Yes. An attacker that can't see a creature under Greater
      Invisibility has Disadvantage against it.
    - Can I cast it on someone else? Yes. You can cast Greater Invisibility on any creature that you touch.
    - Does truesight or blindsight find the target? Yes. Within its range, truesight or blindsight perceives a creature
      under Greater Invisibility.
    - Does darkvision see the target? No. Darkvision doesn't show a creature under Greater Invisibility.

  @things:spell-cast
  Scenario: Greater Restoration
    Your touch rids a creature of just one of these: a level of exhaustion; being charmed or being petrified; a curse,
    which can be its attunement to a cursed item; all reduction of a single ability score; or all reduction of its
    maximum hit points. The casting consumes at least 100 gp of diamond dust.

    - Targets: one creature.
    - Costly material: diamond dust worth at least 100 gp, consumed.

    - Does it remove exhaustion? Yes. One casting of Greater Restoration removes one level of exhaustion.
    - Does it cure petrification, a charm, or a curse? Yes. One casting of Greater Restoration ends one charm,
      petrification, or curse.
    - Does it undo drained scores or a lowered hit point maximum? Yes. One casting of Greater Restoration restores one
      lowered ability score, or a lowered hit point maximum.
    - Does it cure poison, paralysis, or blindness? No. Greater Restoration doesn't end the poisoned, paralyzed,
      blinded, deafened, stunned, or frightened conditions as such.
    - Does one casting fix several things? No. One casting of Greater Restoration removes just one effect.
    - Does it restore hit points? No. Greater Restoration restores no lost hit points.

  @things:spell-cast
  Scenario: Guardian of Faith
    A Large, invulnerable spirit hovers in and fills an empty space that you can see. An enemy makes a Dexterity save
    against 20 radiant damage, halved on a success, the first time in a turn that it moves to any spot within 10 feet of
    the spirit, or on starting its turn that close. Once the damage dealt adds up to 60, the spirit is gone.

    - Targets: an unoccupied space, and then each enemy that moves or starts a turn within 10 feet of the guardian.
    - Damage: 20.
    - Area: within 10 feet of the guardian.
    - New save: the first time on each turn that it moves to within 10 feet, and when it starts a turn there.

    - When does it vanish? Guardian of Faith vanishes after dealing 60 damage in all, or after 8 hours.
    - Can I move it after casting it? No. The Guardian of Faith stays in the space where you put it.

  @things:spell-cast
  Scenario: Guards and Wards
    You ward a 50-foot square, or the same floor space in contiguous 5-foot or 10-foot squares. You may exempt chosen
    individuals, and set a password that exempts whoever says it within 5 feet of the area. Corridors are heavily
    obscured by fog, and at each junction anyone but you is 50 percent likely to think it is heading the opposite way.
    Doors are held as by Arcane Lock, and up to ten can look like wall. Stairs fill with Web, which grows back in 10
    minutes. Add one extra: Dancing Lights in four corridors; Magic Mouth in two places; Stinking Cloud in two places,
    back within 10 minutes if dispersed; a steady Gust of Wind in a room or corridor; or a Suggestion for whoever enters
    one 5-foot square. Dispel Magic cannot end the ward directly, but works on the corridors, doors, stairs and extra
    separately; losing all four ends the spell. Daily casting for 365 days makes it last until every effect is
    dispelled. It needs a silver rod worth at least 10 gp.

    - Targets: up to 2,500 square feet of floor.
    - Area: up to 2,500 square feet of floor, 20 feet high.
    - Costly material: a silver rod worth at least 10 gp, not consumed.

  @things:spell-cast
  Scenario: Guidance
    Name a skill and touch one willing creature. While the spell lasts, every ability check that it makes with that
    skill gets an extra 1d4.

    - Targets: one willing creature.

    - Does it apply to saving throws? No. Guidance adds to ability checks, never to saving throws.
    - Does it apply to attack rolls? No. Guidance adds to ability checks, never to attack or damage rolls.
    - Does it apply to initiative? No. Guidance helps only checks that use the chosen skill, and initiative uses none.
    - Does it apply to more than one check? Yes. Guidance adds 1d4 to every check with the chosen skill while it lasts.
    - Can I cast it as a reaction? No. Guidance takes an action, so it must be cast before the check.
    - Do I have to pick the skill when I cast it? Yes. You name one skill as you cast Guidance, and only that skill gets
      the d4.
    - Can I cast it on myself? Yes. You can touch yourself to get Guidance.
    - Do two castings of it stack? No. Two castings of Guidance add only one d4 to a check.
    - Does it stack with the Help action? Yes. The d4 from Guidance can go on a check that also has Advantage or Bardic
      Inspiration.

  @things:spell-cast
  Scenario: Gust of Wind
    Wind blows in a line from you. A creature in it when you cast, or ending its turn in it, makes a Strength save or is
    blown 15 feet down the line, away from you. Moving toward you in the wind costs double. It clears gas and vapor and
    puts out open flames such as candles; sheltered ones such as lanterns go out half the time. A bonus action on a
    later turn aims it in a new direction.

    - Targets: each creature in the line.
    - On a save: not pushed.
    - Area: line 60 feet long and 10 feet wide.
    - New save: whenever it ends a turn in the line.

    - How far does it push? Gust of Wind pushes a creature 15 feet along the line on a failed Strength save.
    - When does a creature have to save? A creature saves against Gust of Wind if it is in the line when you cast it,
      and whenever it ends its turn there.
    - Can I change its direction? Yes. You can point Gust of Wind a new way as a bonus action on later turns.
    - Does it affect my allies too? Yes. Gust of Wind can push anyone in the line, allies included, and slows them as
      they move toward you.

  @things:spell-cast
  Scenario: Hallow
    You hallow the area around a touched point, consuming at least 1,000 gp of incense. It fails if it overlaps another
    Hallow. Pick any of Aberrations, Celestials, Elementals, Fey, Fiends and Undead: they cannot enter willingly, and
    their possession, charm and fright are suspended on anyone inside. You also add one extra, and no save applies. Four
    extras affect the place: darkness that normal light and lower-level light spells cannot pierce; bright light that
    lower-level darkness spells cannot put out; no Undead from bodies buried there; or no sound passing in or out. The
    others affect creature types that you pick, within the area: they cannot become frightened; they are frightened;
    they resist one damage type; they are vulnerable to one damage type; they cannot come or go by teleportation or
    planar travel; or they can communicate with anyone there without a shared language.

    - Targets: a point that you touch, and up to 60 feet around it.
    - Area: radius of up to 60 feet.
    - Costly material: incense worth at least 1,000 gp, consumed.

  @things:spell-cast
  Scenario: Hallucinatory Terrain
    You disguise one natural landscape as another, with an illusion that fools eyes, ears and nose. Built structures,
    gear and creatures are not disguised. It feels as it really is, which is likely to give it away to anyone who
    enters. Where touch does not, the Study action allows an Intelligence (Investigation) check against your save DC.
    Whoever sees through it perceives a faint image over the real ground.

    - Targets: natural terrain in a 150-foot cube.
    - Area: 150-foot cube.

  @things:spell-cast
  Scenario: Harm (spell)
    One creature that you can see makes a Constitution save against 14d6 necrotic damage, halved on a success. On a
    failure, its maximum hit points also drop by the damage taken, though that maximum never goes under 1.

    - Targets: one creature.
    - On a save: half damage, and its hit point maximum is unchanged.
    - New save: never.

    - Can it kill? Yes. The damage from Harm can drop a target to 0 hit points. Only its hit point maximum can't go
      below 1.

  @things:spell-cast
  Scenario: Haste
    One willing creature that you can see gets double speed, +2 AC, advantage on Dexterity saves and one extra action
    each turn. The extra action is limited to a single attack with the Attack action, or to Hide, Dash, Disengage or
    Utilize. Once the spell ends, the creature is incapacitated, with Speed 0, until its next turn is over.

    - Targets: one willing creature.

    - How much AC does it give? Haste gives +2 to AC.
    - Can I cast a spell with the extra action? No. The extra action from Haste is only for one attack, Dash, Disengage,
      Hide, or Utilize.
    - Does Extra Attack apply to the extra action? No. The extra action from Haste gives just one attack, even if you
      have Extra Attack or Multiattack.
    - What can I do with the extra action? The extra action from Haste can be one attack, Dash, Disengage, Hide, or
      Utilize.
    - How many attacks does it give? Haste adds one attack, through its extra action. Your own action gives its usual
      attacks.
    - Can I Dash, Disengage, or Hide with the extra action? Yes. The extra action from Haste can be used to Dash,
      Disengage, or Hide.
    - Can I Dodge or Help with the extra action? No. Dodge, Help, and Ready aren't among the choices for the extra
      action from Haste.
    - What happens when it ends? When Haste ends, the target is incapacitated, with a speed of 0, until its next turn
      ends.
    - Does the target lose a turn when it ends? Yes. However Haste ends, the target is incapacitated, with a speed of 0,
      until its next turn ends.
    - Does its ending break the target's concentration? Yes. The lethargy after Haste makes the target incapacitated,
      which breaks its concentration.
    - Does it double speed? Yes. Haste doubles the target's speed.
    - Does it give Advantage on Dexterity saves? Yes. Haste gives Advantage on Dexterity saves.
    - Does it give Advantage on attacks or initiative? No. The only Advantage that Haste gives is on Dexterity saves.
    - Can I cast it on an unwilling creature? No. Haste works only on a willing creature.
    - Do two castings stack? No. Two castings of Haste on one creature don't combine. It gets the benefits once.
    - Does it give an extra bonus action or reaction? No. Haste gives one limited extra action, and no extra bonus
      action or reaction.
    - Can I cast it on someone else? Yes. You can cast Haste on any willing creature that you see within 30 feet.
    - Can I attack with the extra action after casting a spell? Yes. You can cast a spell with your own action and make
      one attack with the extra action from Haste.
    - Does the target get the extra action every turn? Yes. Haste gives the target one extra action on each of its
      turns.
    - Can the target take reactions during the lethargy? No. The lethargy after Haste makes the target incapacitated, so
      it can't take actions, bonus actions, or reactions.

  @things:spell-cast
  Scenario: Heal (spell)
    One creature that you can see recovers 70 hit points, and is no longer blinded, deafened or poisoned.

    - Targets: one creature.

    - Which conditions does it end? Heal ends the blinded, deafened, and poisoned conditions.
    - Does it cure blindness or deafness? Yes. Heal ends blindness and deafness.
    - Does it end the poisoned condition? Yes. Heal ends the poisoned condition.

  @things:spell-cast
  Scenario: Healing Word
    You heal one creature that you can see for 2d4 hit points plus your spellcasting modifier.

    - Targets: one creature.

    - Does it get a downed ally back up? Yes. Healing Word restores hit points to a living creature at 0, so it wakes.
    - Can I cast it on myself? Yes. You can choose yourself for Healing Word.
    - Do I have to see the target? Yes. Healing Word needs a target that you can see within 60 feet.
    - Does the target have to hear me? No. Healing Word needs you to speak and to see the target. The target need not
      hear you.
    - Does it heal undead or constructs? Yes. Healing Word heals any type of creature, Undead and Constructs included.
    - Can I cast a cantrip on the same turn? Yes. Healing Word takes a bonus action, and a cantrip spends no slot, so
      you can cast one with your action.
    - Can I cast another leveled spell on the same turn? No. You can spend only one spell slot in a turn, so Healing
      Word and another slotted spell cannot share it.
    - Does it bring back the dead? No. Healing Word does nothing for a dead creature.
    - Can I pick a target that I cannot see? No. You can cast Healing Word only on a creature that you can see.
    - Do I add my modifier to the healing? Yes. Healing Word adds your spellcasting ability modifier once to the dice.

  @things:spell-cast
  Scenario: Heat Metal
    One manufactured metal object that you can see, such as a weapon or medium or heavy armor, turns red-hot. Anyone
    touching it as you cast takes 2d8 fire damage, with no save. A bonus action on each later turn repeats the damage,
    provided the object is in range. A holder or wearer who takes the damage makes a Constitution save, and on a failure
    must drop it if able. If it keeps the object, its attacks and ability checks have disadvantage until your next turn
    starts.

    - Targets: one manufactured metal object.
    - On a save: full damage, but need not drop the object.
    - New save: each time the object burns it while it holds or wears the object.

    - Does a save prevent the damage? No. The damage of Heat Metal allows no save. The Constitution save is only to keep
      hold of the object.
    - Does it work on armor that someone is wearing? Yes. Heat Metal works on worn metal armor that you can see. The
      wearer cannot drop it, so it takes the damage and has Disadvantage.
    - Does it give Disadvantage? Yes. A creature that takes Heat Metal damage and keeps holding or wearing the object
      has Disadvantage on attacks and ability checks until your next turn starts.
    - Does it give Disadvantage on saves? No. The Disadvantage from Heat Metal covers attack rolls and ability checks,
      not saves.
    - Can I deal the damage again? Yes. While Heat Metal lasts, a bonus action on each later turn deals the damage
      again, if the object is within 60 feet.
    - Do I have to stay in range to repeat the damage? Yes. You can repeat the damage of Heat Metal only while the
      object is within 60 feet.
    - Does the target have to drop the object? Yes. A creature damaged by Heat Metal drops the object if it fails a
      Constitution save and is able to drop it.
    - Can it target a metal creature? No. Heat Metal targets a manufactured metal object, and a creature is not an
      object.
    - Does it work on wood or leather? No. Heat Metal works only on a manufactured metal object.

  @things:spell-cast
  Scenario: Heroes' Feast
    A meal for as many as twelve creatures appears on a surface, in an empty 10-foot cube beside you. Eating takes 1
    hour, and only then do the benefits begin. For 24 hours each diner resists poison damage and cannot be frightened or
    poisoned. Its maximum hit points rise by 2d10 for that time, and its current hit points go up equally. The casting
    consumes a jeweled bowl worth at least 1,000 gp.

    - Targets: up to twelve creatures that share the feast.
    - Healing: 2d10, added to both current and maximum hit points.
    - Costly material: a jeweled bowl worth at least 1,000 gp, consumed.

    - Does it make us immune to poison damage? No. Heroes' Feast gives resistance to poison damage, and immunity to the
      poisoned condition, for 24 hours.
    - Does it give Advantage on Wisdom saves? No. Heroes' Feast gives no Advantage on saves.
    - Does it make us immune to fear? Yes. Those who eat a Heroes' Feast can't be frightened for 24 hours.
    - How many hit points does it give? Heroes' Feast raises your hit point maximum by 2d10 for 24 hours, and gives you
      that many hit points.

  @things:spell-cast
  Scenario: Heroism
    One willing creature that you touch cannot be frightened. Each time its turn starts, it gets your spellcasting
    modifier in temporary hit points.

    - Targets: one willing creature.

    - Do its temporary hit points stack? No. Each turn's temporary hit points from Heroism can replace those the target
      has, but never add to them.
    - Does it stop fear? Yes. The target of Heroism is immune to being frightened while the spell lasts.
    - How many temporary hit points does it give? Heroism gives temporary hit points equal to your spellcasting modifier
      each time the target's turn starts.
    - Do the temporary hit points stay after it ends? Yes. Temporary hit points from Heroism stay after it ends, until
      they are lost or you finish a long rest.
    - Can I cast it on myself? Yes. You can touch yourself to get Heroism.

  @things:spell-cast
  Scenario: Hex
    You curse one creature that you can see, with no save. Each of your attack rolls that hits it adds 1d6 necrotic
    damage. Its checks with one ability, which you name on casting, have disadvantage. Once it falls to 0 hit points, a
    later turn's bonus action lets you curse another creature.

    - Targets: one creature.
    - Damage: 1d6 extra each time your attack roll hits the target.
    - Growth: lasts up to 4 hours with slot level 2, 8 with 3 or 4, 24 with 5 and up.

    - Does it apply to every hit? Yes. Hex adds 1d6 necrotic damage every time you hit the cursed target with an attack
      roll.
    - Does it apply to each Eldritch Blast beam? Yes. Each beam or ray has its own attack roll, so each hit on the
      cursed target adds 1d6 from Hex.
    - Does it add to spell attacks? Yes. Hex adds its damage to any attack roll of yours that hits the cursed target, by
      spell or weapon.
    - Does it add to Magic Missile or save spells? No. Hex needs a hit with an attack roll, so it adds nothing to Magic
      Missile or to spells that call for a save.
    - Does it affect saving throws? No. Hex gives Disadvantage on ability checks with the chosen ability, not on saves
      or attack rolls.
    - Does it give Disadvantage on ability checks? Yes. The target of Hex has Disadvantage on checks with the one
      ability that you chose when casting.
    - Is its damage doubled on a critical hit? Yes. The d6 from Hex is part of the attack's damage, so a critical hit
      rolls it twice.
    - Can I move it when the target drops? Yes. Once the target of Hex drops to 0 hit points, a bonus action on a later
      turn curses a new creature, with no new slot.
    - Can I move it while the target is still up? No. You can move Hex only after its target drops to 0 hit points.
      Otherwise you must cast it again.
    - Does it end when the target dies? No. Hex goes on while you concentrate, and you can curse a new creature on a
      later turn.
    - Do my allies get the extra damage? No. Only your own hits get the extra damage from Hex.
    - Does a higher slot add damage? No. A higher slot only lengthens Hex: 4 hours at level 2, 8 hours at 3 or 4, and 24
      hours at 5 or more.
    - Can I pick a target that I cannot see? No. You can cast Hex only on a creature that you can see.
    - Does it end if I lose sight of the target? No. You must see the target to cast Hex, but losing sight of it
      afterward does not end the spell.
    - Is moving it free of a spell slot? Yes. Once the target has dropped to 0 hit points, moving Hex takes a bonus
      action and no new slot.

  @things:spell-cast
  Scenario: Hideous Laughter
    One creature that you can see makes a Wisdom save. If it fails, it is prone and incapacitated, and cannot get up. It
    saves again as each of its turns ends, and also, with advantage, whenever it is damaged. A success ends the spell.

    - Targets: one creature.
    - New save: each time its turn ends, and with Advantage each time it takes damage.

    - Does damage end it? No. Damage gives the target of Hideous Laughter another Wisdom save, with Advantage. The spell
      ends only if that succeeds.
    - Does the target save again when damaged? Yes. Each time the target of Hideous Laughter takes damage, it repeats
      the save with Advantage.
    - Does the target get to repeat the save? Yes. The target of Hideous Laughter saves again as each of its turns ends,
      and with Advantage whenever it takes damage.
    - Can the target stand up? No. The target of Hideous Laughter stays prone until the spell ends.
    - Can the target crawl? Yes. Hideous Laughter leaves the target prone and incapacitated, but it keeps its speed and
      can crawl.
    - Does it break the target's concentration? Yes. Hideous Laughter incapacitates the target, which ends its
      concentration.
    - Does it work on a creature with low Intelligence? Yes. Hideous Laughter works on a creature of any Intelligence.
    - How many creatures can it affect? Hideous Laughter targets one creature, plus one for each slot level above 1.
    - Can I pick a target that I cannot see? No. You can cast Hideous Laughter only on a creature that you can see.
    - Does it end if I lose sight of the target? No. You must see the target to cast Hideous Laughter, but losing sight
      of it afterward does not end the spell.
    - Is the new save made at the start of its turn? No. The target of Hideous Laughter repeats the save as each of its
      turns ends.

  @things:spell-cast
  Scenario: Hold Monster
    One creature that you can see is paralyzed unless it makes a Wisdom save. It saves again as each of its turns ends,
    and a success frees it.

    - Targets: one creature.
    - New save: each time its turn ends.

    - Does the target get to repeat the save? Yes. A target of Hold Monster repeats the Wisdom save as each of its turns
      ends.
    - Does damage to the target end it? No. Damage to a target doesn't end Hold Monster or give it a new save.
    - Are hits on the target critical hits? Yes. A target of Hold Monster is paralyzed, so any hit on it from within 5
      feet is a critical hit.

  @things:spell-cast
  Scenario: Hold Person
    One Humanoid you can see is Paralyzed unless it passes a Wisdom save. It saves again as each of its turns ends, and
    a success frees it.

    - Targets: one humanoid.
    - New save: each time its turn ends.

    - Does the target get to repeat the save? Yes. The target of Hold Person repeats the Wisdom save as each of its
      turns ends.
    - When does the target save again? The target of Hold Person saves again as each of its turns ends, so it loses that
      turn even on a success.
    - Does damage end it? No. Damage to the target neither ends Hold Person nor gives it another save.
    - Are melee hits on the target critical hits? Yes. The target of Hold Person is paralyzed, so a hit from within 5
      feet is a critical hit.
    - Are hits from a distance critical hits? No. Against the target of Hold Person, a hit is automatically critical
      only from within 5 feet.
    - Do attacks on the target have Advantage? Yes. The target of Hold Person is paralyzed, so attack rolls against it
      have Advantage at any range.
    - Do attacks on the target hit automatically? No. You still roll to hit the target of Hold Person, with Advantage.
    - Does the target fail Dexterity saves? Yes. The target of Hold Person is paralyzed, so it fails Strength and
      Dexterity saves automatically.
    - Can the target speak or cast spells? No. The target of Hold Person is paralyzed, so it cannot move, speak, act or
      react.
    - Does it break the target's concentration? Yes. Hold Person paralyzes the target, which incapacitates it and ends
      its concentration.
    - How many creatures can it affect? Hold Person targets one Humanoid, plus one for each slot level above 2.
    - Does the target fall prone? No. Hold Person paralyzes the target but does not knock it prone.
    - Do I have to see the target? Yes. You must see the target to cast Hold Person.
    - Can I pick a target that I cannot see? No. You can cast Hold Person only on a creature that you can see.
    - Does it end if I lose sight of the target? No. You must see the target to cast Hold Person, but losing sight of it
      afterward does not end the spell.
    - Can a level 3 slot hold two targets? Yes. Hold Person takes one more humanoid for each slot level above 2.
    - Must its targets be near each other? No. The targets of Hold Person need only be in range and in your sight.
    - Can the target move? No. A creature under Hold Person is paralyzed, so it cannot move by itself.
    - Is the new save made at the start of its turn? No. The target of Hold Person repeats the save as each of its turns
      ends.

  @things:spell-cast
  Scenario: Holy Aura
    Creatures you pick are protected while they are inside your 30-foot aura: they make every save with Advantage, and
    attacks on them have Disadvantage. A Fiend or Undead that lands a melee attack roll on one makes a Constitution
    save, and a failure leaves it Blinded until its next turn ends. Needs a reliquary worth at least 1,000 GP.

    - Targets: creatures that you choose, while they are within 30 feet of you.
    - On a save: the Fiend or Undead that hit in melee is not Blinded.
    - Area: 30-foot emanation.
    - Costly material: a reliquary worth at least 1,000 gp, not consumed.
    - New save: never.

    - Does it give Advantage on all saves? Yes. While within the 30 feet of Holy Aura, creatures that you choose have
      Advantage on every save, and attacks on them have Disadvantage.

  @things:spell-cast
  Scenario: Hunter's Mark
    Mark one creature you can see. Each of your attack rolls that hits it adds 1d6 Force damage, and your Wisdom
    (Perception or Survival) checks to find it have Advantage. Once it falls to 0 Hit Points, a Bonus Action shifts the
    mark to another creature in range that you can see.

    - Targets: one creature.
    - Damage: 1d6 extra per hit.
    - Growth: lasts up to 8 hours at slot level 3 or 4, 24 hours at 5 or higher.

    - Does it apply to every hit? Yes. Hunter's Mark adds 1d6 force damage every time you hit the marked target with an
      attack roll.
    - Does it add to spell attacks? Yes. Hunter's Mark adds its damage to any attack roll that hits the marked target,
      spell attacks included.
    - Does it work with an unarmed strike? Yes. Hunter's Mark adds its damage when an Unarmed Strike's attack roll hits
      the marked target.
    - Does it work with melee and ranged weapons? Yes. Hunter's Mark adds its damage to melee and ranged weapon hits
      alike.
    - Is its damage doubled on a critical hit? Yes. The d6 from Hunter's Mark is part of the attack's damage, so a
      critical hit rolls it twice.
    - Can I move it when the target drops? Yes. Once the target of Hunter's Mark drops to 0 hit points, a bonus action
      marks another that you see within 90 feet, with no new slot.
    - Can I move it on the turn the target drops? Yes. If you still have your bonus action, you can move Hunter's Mark
      on the turn that its target drops.
    - Can I move it while the target is still up? No. You can move Hunter's Mark only after its target drops to 0 hit
      points. Otherwise you must cast it again.
    - Does it give Advantage on attacks? No. Hunter's Mark itself gives no Advantage on attacks. A ranger gains that at
      level 17, from Precise Hunter.
    - Does it help me track the target? Yes. Hunter's Mark gives Advantage on Wisdom (Perception) and Wisdom (Survival)
      checks to find the target.
    - Does it tell me where the target is? No. Hunter's Mark does not reveal the target's position. It only gives
      Advantage on Perception and Survival checks to find it.
    - Does it end when the target dies? No. Hunter's Mark goes on while you concentrate, and you can mark a new
      creature.
    - Does a higher slot add damage? No. A higher slot only lengthens Hunter's Mark: 8 hours at level 3 or 4, and 24
      hours at 5 or more.
    - Do my allies get the extra damage? No. Only your own hits get the extra damage from Hunter's Mark.
    - Can I pick a target that I cannot see? No. You can cast Hunter's Mark only on a creature that you can see.
    - Does it end if I lose sight of the target? No. You must see the target to cast Hunter's Mark, but losing sight of
      it afterward does not end the spell.
    - Is moving it free of a spell slot? Yes. Once the target has dropped to 0 hit points, moving Hunter's Mark takes a
      bonus action and no new slot.

  @things:spell-cast
  Scenario: Ice Knife
    Throw an ice shard at one creature as a ranged spell attack for 1d10 Piercing damage. It then bursts whether or not
    it hit: the target and everyone within 5 feet of it make a Dexterity save against 2d6 Cold damage, with none on a
    success. A higher slot adds only to the Cold damage.

    - Targets: one creature, and then it and every creature within 5 feet.
    - On a save: no cold damage; piercing damage from a hit still applies.
    - Damage: 1d10 piercing on a hit; hit or miss, 2d6 cold on a failed save.
    - Damage type: piercing and cold.
    - Growth: +1d6 cold per slot level above 1.
    - Area: within 5 feet of the target.

    - Does it explode on a miss? Yes. Ice Knife explodes on a hit or a miss, and the target and everyone within 5 feet
      must save.
    - Does it affect my allies too? Yes. The burst of Ice Knife catches every creature within 5 feet of the target,
      allies included.

  @things:spell-cast
  Scenario: Ice Storm
    Hail batters a cylinder around a point you pick. Everyone inside makes a Dexterity save against 2d10 Bludgeoning and
    4d6 Cold damage, halved on a success. The Difficult Terrain it leaves on that ground clears as your next turn ends.

    - Targets: each creature in the area.
    - Damage: 2d10 bludgeoning and 4d6 cold.
    - Damage type: bludgeoning and cold.
    - Growth: +1d10 bludgeoning per slot level above 4.
    - Area: 20-foot-radius, 40-foot-high cylinder.

    - Is its area difficult terrain? Yes. Ice Storm leaves difficult terrain until your next turn ends.
    - Can I choose who it affects? No. Ice Storm doesn't let you pick among the creatures in its cylinder, so allies
      there are at risk too.
    - Does it hit my allies too? Yes. Ice Storm makes no exception for your allies in its area.

  @things:spell-cast
  Scenario: Illusory Script
    You disguise something you write. You, creatures you name at the casting, and anyone with Truesight can read the
    real message. Everyone else sees either an unreadable script or, if you prefer, text with a changed meaning,
    handwriting and language (one you know). Dispelling it erases the real writing along with the illusion. Consumes ink
    worth at least 10 GP.

    - Targets: parchment, paper, or the like that you write on.
    - Costly material: ink worth at least 10 gp, consumed.

    - Can truesight read it? Yes. A creature with truesight can read what Illusory Script hides.

  @things:spell-cast
  Scenario: Imprisonment
    One creature you can see makes a Wisdom save; success gives it 24 hours of immunity to the spell. On a failure it is
    imprisoned: it can't teleport, stops aging, needs no air, food or drink, and is hidden from Divination spells. Pick
    a form. Burial: sealed underground in a force globe that nothing enters or leaves. Chaining: Restrained and
    immovable. Hedged Prison: held in a demiplane that bars teleportation and planar travel. Minimus Containment: 1 inch
    tall inside an indestructible gem that only light crosses. Slumber: Unconscious and unwakeable. You must name an
    observable action that ends the spell, one the GM agrees is highly likely within ten years. Dispel Magic works only
    from a level 9 slot, aimed at the prison or the component. Needs a statuette of the target worth at least 5,000 GP.

    - Targets: one creature.
    - On a save: no effect, and immune to the spell for 24 hours.
    - Costly material: a statuette of the target worth at least 5,000 gp, not consumed.
    - New save: never.

  @things:spell-cast
  Scenario: Incendiary Cloud
    Burning smoke makes a sphere Heavily Obscured. A creature makes a Dexterity save against 10d8 Fire damage, halved on
    a success, when the cloud forms on it or moves onto it, or when it enters or ends its turn inside, at most once a
    turn. You can't hold it still: your every turn opens with a 10-foot drift, which you steer but which must lead away
    from you. Strong wind, such as Gust of Wind, disperses it.

    - Targets: each creature in the area.
    - Area: 20-foot-radius sphere.
    - New save: whenever the cloud moves onto it, or it enters the cloud or ends a turn there, once a turn at most.

  @things:spell-cast
  Scenario: Inflict Wounds
    Touch one creature to force a Constitution save against 2d10 Necrotic damage, halved on a success. There is no
    attack roll.

    - Targets: one creature.

    - Can it score a critical hit? No. Inflict Wounds calls for a Constitution save and has no attack roll, so it cannot
      score a critical hit.
    - Does it heal undead? No. Inflict Wounds deals necrotic damage to undead too. It heals nothing.

  @things:spell-cast
  Scenario: Insect Plague
    A sphere of locusts is Lightly Obscured and Difficult Terrain. A creature makes a Constitution save against 4d10
    Piercing damage, halved on a success, if it is inside when the swarm forms, on its first entry in a turn, and on
    ending its turn inside. Nobody saves more than once a turn.

    - Targets: each creature in the area.
    - Area: 20-foot-radius sphere.
    - New save: when it first enters the area on a turn or ends a turn there, once a turn at most.

    - Is its area difficult terrain? Yes. The area of Insect Plague is difficult terrain, and lightly obscured.
    - Can I move it after casting it? No. Insect Plague stays where you put it.
    - Does it hit my allies too? Yes. Insect Plague makes no exception for your allies in its area.

  @things:spell-cast
  Scenario: Instant Summons
    Link an object you touch, at most 10 pounds and 6 feet long, to a sapphire worth at least 1,000 GP; each casting
    needs its own. Later, as a Magic action, name the object and crush the gem to bring it to your hand from any
    distance or plane, ending the spell. If someone else holds or carries it, it stays put, and you learn who has it and
    where they are.

    - Targets: one object of at most 10 pounds and 6 feet.
    - Costly material: a sapphire worth at least 1,000 gp, not consumed by the casting, but crushed when you call the
      object.

  @things:spell-cast
  Scenario: Invisibility (spell)
    Touch a creature to make it Invisible. It stays so through its first attack roll, spell or dealing of damage, and
    the spell ends right afterward.

    - Targets: one creature.

    - Does attacking end it? Yes. Invisibility ends right after the target makes an attack roll, whether it hits or
      misses.
    - Does casting a spell end it? Yes. Invisibility ends for a target that casts any spell, even a cantrip or a healing
      spell.
    - Does taking damage end it? No. Taking damage does not end Invisibility by itself, but a caster who is hurt must
      save to keep concentrating.
    - Does dealing damage without an attack end it? Yes. Invisibility ends right after the target deals damage in any
      way.
    - Do other actions end it? No. Invisibility ends when the target rolls an attack, casts a spell or deals damage.
      Helping, dashing, talking and harmless tasks do not.
    - Does the attack that ends it have Advantage? Yes. Invisibility ends only after the attack roll, so that one attack
      has Advantage unless the target can see you.
    - Does it cover my gear? Yes. While Invisibility lasts, whatever the target wears or carries is concealed too.
    - How many creatures can it affect? Invisibility affects one creature, plus one for each slot level above 2.
    - Can I cast it on someone else? Yes. Invisibility works on any creature that you touch.
    - Does it end if the caster attacks while someone else is invisible? No. Only the invisible target's own attacks,
      damage and spells end Invisibility. The caster just has to keep concentrating.
    - Does a grapple or shove end it? No. A grapple or shove has no attack roll, so it ends Invisibility only if you
      deal damage.

  @things:spell-cast
  Scenario: Irresistible Dance
    One creature you can see makes a Wisdom save. Even on a success it dances on the spot, using all its movement, until
    its next turn ends. On a failure it is Charmed, and while Charmed it keeps dancing that way, its attack rolls and
    Dexterity saves have Disadvantage, and attacks on it have Advantage. It can spend an action on its turn to save
    again, and a success frees it.

    - Targets: one creature.
    - On a save: dances in place until its next turn ends.
    - New save: on each of its turns, if it spends an action.

    - Is there a save when it is cast? Yes. The target of Irresistible Dance makes a Wisdom save. Even on a success, it
      dances in place until its next turn ends.
    - Does saving again take an action? Yes. A target of Irresistible Dance must spend its action to try the Wisdom save
      that ends it.

  @things:spell-cast
  Scenario: Jump (spell)
    A willing creature you touch can trade 10 feet of movement for a leap of as much as 30 feet, once in each of its own
    turns.

    - Targets: one willing creature.

    - How far does it let me jump? Once on each of its turns, the target of the Jump spell can leap up to 30 feet for 10
      feet of movement.
    - Can the leap be longer than the movement it costs? Yes. The Jump spell gives a leap of up to 30 feet for only 10
      feet of movement, once on each of your turns.

  @things:spell-cast
  Scenario: Legend Lore
    The GM gives you a short account of the important lore, possibly secret, on a person, place or object that you name
    or describe. The spell fails on a subject that isn't famous. The answer is true but may be figurative or poetic, and
    it is more exact the more you already know. Consumes incense worth at least 250 GP, and also needs four ivory strips
    worth at least 50 GP apiece.

    - Targets: you.
    - Costly material: incense worth at least 250 gp, consumed; four strips of ivory worth at least 50 gp each, not
      consumed.

  @things:spell-cast
  Scenario: Lesser Restoration
    Your touch rids a creature of a single condition, chosen from Blinded, Deafened, Paralyzed and Poisoned.

    - Targets: one creature.

    - What does it cure? Lesser Restoration ends one of these conditions: blinded, deafened, paralyzed or poisoned.
    - Does it end paralysis, poison, blindness or deafness? Yes. Lesser Restoration ends one condition on the target:
      blinded, deafened, paralyzed or poisoned.
    - Does it end other conditions? No. The only conditions that Lesser Restoration ends are blinded, deafened,
      paralyzed and poisoned. It lifts no curse or exhaustion.
    - Does it cure disease? No. Lesser Restoration ends only the blinded, deafened, paralyzed or poisoned condition. It
      does not cure a disease as such.
    - Does it end more than one condition? No. One casting of Lesser Restoration ends only one condition.

  @things:spell-cast
  Scenario: Levitate
    Lift a creature or loose object you can see as much as 20 feet; an object can weigh at most 500 pounds. An unwilling
    creature resists with a Constitution save, which is not repeated. The target hangs there, moving only by pushing or
    pulling on something fixed, as though climbing. On your turn you can raise or lower it up to 20 feet: within your
    move if it is you, otherwise as a Magic action, keeping it in range. It drifts down gently when the spell ends.

    - Targets: one creature, or one loose object of at most 500 pounds.
    - New save: never.

    - Can I use it on an enemy? Yes. Levitate lifts an unwilling creature if it fails a Constitution save.
    - Can I move sideways? No. Levitate moves you only up and down. To go sideways you must push or pull on something
      fixed, as if climbing.
    - Does the target fall when it ends? No. When Levitate ends, the target floats gently down.
    - How much can it lift? Levitate lifts an object of up to 500 pounds. The spell gives no weight limit for a
      creature.
    - How high does it go? Levitate lifts up to 20 feet, and 20 more each turn. Moving yourself uses your movement.
      Moving anything else takes your action, and it must stay within 60 feet.
    - Does the target get to repeat the save? No. An unwilling creature saves once against Levitate, when you cast it.

  @things:spell-cast
  Scenario: Light (spell)
    An object you touch glows in any color: Bright Light for 20 feet and Dim Light for 20 more. It must be no bigger
    than Large, and nobody else can be wearing or carrying it. An opaque cover blocks the glow, and recasting ends it.

    - Targets: one object, Large at most, that nobody else wears or carries.
    - Area: 20-foot radius of bright light, 20 more feet of dim.

    - How far does it shine? The Light spell gives bright light for 20 feet and dim light for 20 more.
    - Can I have more than one at a time? No. Casting Light again ends your earlier casting.
    - Can I cast it on something an enemy holds? No. The Light spell cannot target an object that someone else wears or
      carries.
    - Does it count as sunlight? No. The Light spell gives bright light, but it is not sunlight.

  @things:spell-cast
  Scenario: Lightning Bolt
    Lightning shoots from you in a line. Everyone in it, friends included, makes a Dexterity save against 8d6 Lightning
    damage, halved on a success.

    - Targets: each creature in the line.
    - Area: 100-foot line, 5 feet wide.

    - Does it hit my allies too? Yes. Lightning Bolt hits every creature in its line, your allies included.
    - Does it bounce off walls? No. Lightning Bolt is one straight line from you, 100 feet long and 5 feet wide.
    - Does it stop at the first creature? No. Lightning Bolt hits every creature along its 100-foot line.
    - Can I choose who it affects? No. Lightning Bolt doesn't let you pick among the creatures in its line, so allies
      there are at risk too.

  @things:spell-cast
  Scenario: Locate Animals or Plants
    Pick one particular kind of Beast, Plant creature or nonmagical plant, by name or description. If there is one
    within 5 miles, you know which way the nearest lies and how far off it is.

    - Targets: you.

  @things:spell-cast
  Scenario: Locate Creature
    While a familiar creature is within 1,000 feet, you sense which way it lies and which way it is moving. Seek either
    an individual you know, or the nearest of a kind that you have seen from 30 feet or closer. The spell misses a
    creature in another form, as under Polymorph or Flesh to Stone. Lead across the direct path blocks it, however thin.

    - Targets: you.

  @things:spell-cast
  Scenario: Mage Armor
    Your touch gives a willing, unarmored creature a base AC of 13 + its Dexterity modifier. Putting on armor ends the
    spell.

    - Targets: one willing creature that wears no armor.

    - What AC does it give? Mage Armor sets your base AC to 13 plus your Dexterity modifier.
    - Does it work with worn armor? No. Mage Armor needs a target that wears no armor, and ends if the target puts any
      on.
    - Does it work with a shield? Yes. Mage Armor sets your base AC, so a carried shield and the Shield spell both add
      to it.
    - Does it stack with Unarmored Defense? No. Mage Armor and Unarmored Defense are different ways to work out base AC.
      You use one or the other.
    - Does it stack with other AC bonuses? Yes. Mage Armor sets your base AC, and flat bonuses such as Shield of Faith
      add to it.
    - Does it count as wearing armor? No. Mage Armor is a magical force, not worn armor.
    - Do I add my Dexterity? Yes. Mage Armor adds your full Dexterity modifier to a base of 13.
    - Can I cast it on someone else? Yes. You can cast Mage Armor on any willing creature that you touch, if it wears no
      armor.
    - Does it end if I fall unconscious? No. Mage Armor needs no concentration, so it goes on if you fall unconscious.

  @things:spell-cast
  Scenario: Mage Hand
    You conjure a floating hand that can handle an object, open a door or container that isn't locked, put an item in an
    open container or take one out, or empty a vial. You can use it as you cast. Later uses take a Magic action, which
    can also move it up to 30 feet. Its load limit is 10 pounds, and it can neither attack nor activate magic items. It
    disappears if it gets over 30 feet from you or if you recast.

    - Targets: a point in range.

    - How much can it carry? Mage Hand carries up to 10 pounds.
    - Can it attack? No. Mage Hand cannot attack.
    - Can it activate a magic item? No. Mage Hand cannot activate magic items.
    - Can it open a door? Yes. Mage Hand can open a door or container that is not locked.
    - Can it open a locked door? No. Mage Hand opens only doors and containers that are unlocked.
    - Can it pour out a vial? Yes. Mage Hand can pour out the contents of a vial.
    - Can I control it as a bonus action? No. Controlling Mage Hand on later turns takes a Magic action.
    - How far can it go? Each use moves Mage Hand as far as 30 feet, and it vanishes if it is over 30 feet from you.
    - Can I have two at once? No. Casting Mage Hand again makes the first hand vanish.
    - Is it invisible? No. Mage Hand is a spectral hand, and the spell does not make it invisible.
    - Can it lift a creature? No. Mage Hand carries at most 10 pounds, far less than a person weighs.
    - Can it work a lever or pick something up? Yes. Mage Hand can handle an object, but it cannot carry more than 10
      pounds.

  @things:spell-cast
  Scenario: Magic Circle
    Ward a cylinder, on ground you can see, against any of Celestials, Elementals, Fey, Fiends and Undead that you pick.
    They can't willingly come in without magic, and must pass a Charisma save to teleport or cross planes into it. They
    attack those inside with Disadvantage, and can't possess them or make them Charmed or Frightened. As you cast, you
    may reverse it to hold them in and protect those outside. Consumes salt and powdered silver worth at least 100 GP.

    - Targets: a point on the ground.
    - On a save: can cross by teleportation or planar travel.
    - Growth: +1 hour per slot level above 3.
    - Area: 10-foot-radius, 20-foot-tall cylinder.
    - Costly material: salt and silver powder worth at least 100 gp, consumed.
    - New save: each time it tries to cross by teleportation or planar travel.

    - Can a warded creature teleport in? Yes. A warded creature can teleport into a Magic Circle, but only if it first
      passes a Charisma save.
    - Can it hold a creature in? Yes. You can cast Magic Circle reversed, so that a creature of the chosen type is kept
      inside.

  @things:spell-cast
  Scenario: Magic Jar
    Your soul enters a container worth at least 500 GP, leaving your body catatonic. There you perceive but can't move
    or take Reactions. Your only action reaches 100 feet: reenter your living body, ending the spell, or try possessing
    a Humanoid you can see. Protection from Evil and Good or Magic Circle prevents possession. A target that passes a
    Charisma save is safe from your attempts for 24 hours. Otherwise its soul is trapped in the container, aware but
    immobile and Incapacitated. You control its body, taking on only its Strength, Dexterity, Constitution, Hit Points,
    Hit Point Dice, senses and Speed. Within 100 feet of the container, a Magic action returns you there and restores
    the host. If the host dies, you die too unless the container is within 100 feet and you pass a Charisma save against
    your own DC to reenter it. If the spell ends or the container is destroyed, you return to your body, dying if it is
    dead or over 100 feet away. A trapped soul does likewise when the container is destroyed, as it is when the spell
    ends.

    - Targets: you, and then one humanoid within 100 feet that you try to possess.
    - On a save: not possessed, and safe from your attempts for 24 hours.
    - Costly material: a gem, crystal, or reliquary worth at least 500 gp, not consumed by the casting, but destroyed
      when the spell ends.
    - New save: never.

  @things:spell-cast
  Scenario: Magic Mouth
    Store up to 25 words, spread over at most 10 minutes, in an object you can see that nobody else wears or carries.
    You set a trigger, which must be something visible or audible within 30 feet of it. A mouth then appears and says
    the words in your voice, as loudly as you did. Decide as you cast whether it speaks once and ends or speaks at every
    trigger. Consumes jade dust worth at least 10 GP.

    - Targets: one object that nobody else wears or carries.
    - Costly material: jade dust worth at least 10 gp, consumed.

    - How long can the message be? The message of Magic Mouth can be up to 25 words, spoken over as long as 10 minutes.

  @things:spell-cast
  Scenario: Magic Weapon
    Your touch makes one nonmagical weapon magical, and it adds 1 to its attack and damage rolls. Recasting ends the
    earlier spell.

    - Targets: one nonmagical weapon.
    - Growth: bonus becomes +2 with slot level 3 to 5, +3 with 6 or higher.

    - What bonus does it give? Magic Weapon gives +1 to attack and damage rolls, +2 with a slot of level 3 to 5, and +3
      with level 6 or higher.
    - Can it be cast on a weapon that is already magical? No. Magic Weapon works only on a nonmagical weapon.
    - Does the weapon count as magical? Yes. Magic Weapon makes the weapon magical while the spell lasts.

  @things:spell-cast
  Scenario: Magnificent Mansion
    A door, 5 by 10 feet, leads to a furnished extradimensional home with a banquet for 100. While it is open, you and
    those you name at the casting can enter. From within 30 feet you can open or shut it without an action; shut, it is
    imperceptible. Its 100 obedient, invulnerable servants can't attack, directly harm anyone or leave. Conjured objects
    turn to smoke outside. No creature or object can stay past the spell's end: each is put out by the entrance, in the
    closest free space. Needs a miniature door worth at least 15 GP.

    - Targets: a point in range.
    - Area: up to fifty contiguous 10-foot cubes.
    - Costly material: a miniature door worth at least 15 gp, not consumed.

  @things:spell-cast
  Scenario: Major Image
    An illusion with sound, smell and temperature appears at a spot you can see. It causes neither damage nor
    conditions. While in range of it, you can spend a Magic action to move it elsewhere in range, with lifelike motion;
    you can vary its sounds too, even to converse. Touch exposes it, since things pass through. So does a Study action
    spent examining it, if the examiner's Intelligence (Investigation) check meets your spell save DC. Whoever finds it
    out sees through it and senses the rest only faintly.

    - Targets: a point in range.
    - Growth: slot level 4 or higher lasts until dispelled, no concentration.
    - Area: up to a 20-foot cube.

    - Can it deal damage? No. Major Image can seem hot, cold, or loud, but it can't deal damage.
    - Does it include sound and smell? Yes. Major Image includes sound, smell, and temperature to suit what it shows.
    - How does a creature see through it? Touching a Major Image reveals it. So does spending an action and passing an
      Intelligence (Investigation) check against your spell save DC.

  @things:spell-cast
  Scenario: Mass Cure Wounds
    Pick a point you can see, then as many as six creatures within 30 feet of it. Each heals 5d8 + your spellcasting
    modifier.

    - Targets: up to six creatures in the area; you must see its center, but need not see them.
    - Area: 30-foot-radius sphere.

    - Does each target get the full amount? Yes. Mass Cure Wounds heals each of up to six creatures for the full amount.
      It isn't divided.
    - Can I be one of the targets? Yes. You can be one of the six creatures that Mass Cure Wounds heals, if you are in
      its area.

  @things:spell-cast
  Scenario: Mass Heal
    Share out as much as 700 Hit Points of healing, however you like, to creatures you can see. Anyone healed also stops
    being Blinded, Deafened or Poisoned.

    - Targets: any number of creatures.
    - Healing: up to 700 hit points, divided among the targets.

  @things:spell-cast
  Scenario: Mass Healing Word
    Pick as many as six creatures you can see. Each heals 2d4 + your spellcasting modifier.

    - Targets: up to six creatures.

    - Does each target get the full amount? Yes. Mass Healing Word heals each of up to six creatures for the full
      amount. It isn't divided.
    - Does it wake creatures at 0 hit points? Yes. Mass Healing Word restores hit points, so a dying creature that it
      heals wakes up.
    - Can I be one of the targets? Yes. You can be one of the six creatures that Mass Healing Word heals.

  @things:spell-cast
  Scenario: Mass Suggestion
    In at most 25 words, propose something to as many as twelve creatures you can see. They must hear and understand
    you. It has to sound achievable, and can't involve obvious damage to any target or its allies. Each that fails a
    Wisdom save is Charmed and does its best to comply. A target is freed when it finishes the task, or when you or an
    ally damages it.

    - Targets: up to twelve creatures that hear and understand you.
    - Growth: lasts 10 days at slot level 7, 30 days at 8, 366 days at 9.
    - New save: never.

    - Does damage end it? Yes. Mass Suggestion ends for a target that you or your allies damage.

  @things:spell-cast
  Scenario: Maze
    One creature you can see is sent to a demiplane maze, with no save. It can spend a Study action on a DC 20
    Intelligence (Investigation) check, and a success gets it out and ends the spell. Escaped or not, it is back once
    the spell is over. It gets its old space if that is free, and otherwise the closest that is.

    - Targets: one creature.

    - How does the target escape? A target of Maze escapes by taking the Study action and passing a DC 20 Intelligence
      (Investigation) check.
    - Does Legendary Resistance help against it? No. Maze involves no save, only an ability check to escape, so
      Legendary Resistance doesn't apply.

  @things:spell-cast
  Scenario: Meld into Stone
    You and your gear merge into stone that you touch, big enough to hold you. Nonmagical senses can't detect you. You
    can't see out, and Perception checks to hear outside have Disadvantage, but you can track time and cast spells on
    yourself. Your only move is out the way you came, which costs 5 feet of movement and ends the spell. Minor damage to
    the stone is harmless. If it is partly destroyed or reshaped so that you don't fit, you take 6d6 Force damage; if
    wholly destroyed or transmuted, 50. Either throws you out, Prone, in the free space nearest your entry.

    - Targets: you, and stone that is big enough to hold you.

  @things:spell-cast
  Scenario: Mending
    Touch an object to fix one break or tear without a trace. The damage can measure at most 1 foot in every direction.
    Magic items can be physically fixed, but lost magic does not return.

    - Targets: one break or tear in an object, 1 foot across at most.

    - Does it restore a broken magic item's magic? No. Mending can repair a magic item physically, but cannot give back
      its magic.
    - How big a break can it fix? Mending fixes one break or tear of up to 1 foot in any direction.
    - Does it restore hit points? No. Mending repairs a break or tear in an object. It restores no hit points.

  @things:spell-cast
  Scenario: Message (spell)
    Point at one creature and whisper to it; it can whisper back, and nobody else hears either of you. The words cross
    solid barriers only to someone familiar whom you know to be on the other side. They are stopped by magical silence,
    thin lead, or a foot of wood, metal or stone.

    - Targets: one creature.

    - Can the target reply? Yes. The target of Message can whisper a reply that only you hear.
    - Can others overhear it? No. Only the target hears the whisper sent by Message, and only you hear the reply.
    - What blocks it? Message is stopped by magical silence, thin lead, or a foot of wood, metal or stone.
    - Do I have to see the target? No. Message can pass through solid objects if the target is familiar to you and you
      know that it is on the other side.

  @things:spell-cast
  Scenario: Meteor Swarm
    Meteors strike four separate points you can see, each bursting in a 40-foot radius. Everyone caught makes a
    Dexterity save against 20d6 Fire and 20d6 Bludgeoning damage, halved on a success. Overlapping bursts affect a
    creature just once. Nonmagical objects there that nobody wears or carries take the damage too, and catch fire if
    flammable.

    - Targets: each creature in the areas around four points; you must see the points.
    - Damage: 20d6 fire and 20d6 bludgeoning.
    - Damage type: fire and bludgeoning.
    - Area: four 40-foot-radius spheres.

    - Do overlapping meteors hit twice? No. A creature in more than one blast of Meteor Swarm is affected only once.
    - Does it hit my allies too? Yes. Meteor Swarm makes no exception for your allies in its area.

  @things:spell-cast
  Scenario: Mind Blank
    A willing creature you touch can't be Charmed and takes no Psychic damage. Nothing can read its thoughts, sense its
    emotions or alignment, or locate it by magic. Any spell, Wish included, fails to learn about it, watch it from afar,
    or control its mind.

    - Targets: one willing creature.

    - Does it stop psychic damage, charm, and scrying? Yes. Mind Blank makes the target immune to psychic damage, being
      charmed, mind reading, and scrying.

  @things:spell-cast
  Scenario: Mind Spike
    One creature that you can see makes a Wisdom save against 3d8 psychic damage, halved on a success. If it fails, you
    also know where it is for the duration, whenever you share a plane. While you know that, it cannot hide from you,
    and being invisible gives it no benefit against you.

    - Targets: one creature.
    - On a save: half damage, and you do not learn its location.
    - New save: never.

    - Does it stop the target from hiding? Yes. If the target fails its save against Mind Spike, you know where it is,
      and it cannot hide or gain from invisibility against you.

  @things:spell-cast
  Scenario: Minor Illusion
    You fake either a sound or the image of an object. The sound, from a whisper up to a scream, can be constant or come
    at intervals. The image fits in a 5-foot cube and gives off no light, sound, smell or other sensation; things go
    through it, which exposes it. A Study action allows an Intelligence (Investigation) check against your save DC to
    spot either fake. Once recognized, it is faint to that creature. Recasting ends it.

    - Targets: a point in range.
    - Area: up to a 5-foot cube (image).

    - Can it make a creature? No. The image from Minor Illusion must be of an object, not a creature.
    - Can it make a sound and an image together? No. One casting of Minor Illusion makes a sound or an image, not both.
    - How big can the image be? The image from Minor Illusion must fit in a 5-foot cube.
    - How does someone see through it? To see through Minor Illusion, a creature takes the Study action and passes
      Intelligence (Investigation) against your spell save DC. Touching an image also exposes it.
    - Does touching it give it away? Yes. Things pass through an image from Minor Illusion, which shows it to be an
      illusion.
    - Can it give off light? No. An image from Minor Illusion cannot give light, sound or smell.
    - Can it imitate a voice? Yes. A sound from Minor Illusion can be anyone's voice, from a whisper to a scream.
    - Can I have two at once? No. Casting Minor Illusion again ends the earlier one.
    - Does it stop attacks? No. An image from Minor Illusion is not solid, so attacks pass through it.

  @things:spell-cast
  Scenario: Mirage Arcane
    Land passes for another kind of terrain to sight, hearing, smell and touch. You can disguise or add structures, but
    cannot add, hide or disguise creatures. The illusion can create or remove difficult terrain, or hinder movement in
    other ways. No part of it can exist outside the area, even if carried out. It can still be physically handled by a
    creature with truesight, which sees the real land but gets all the other false sensations.

    - Targets: terrain up to 1 mile square.
    - Area: up to 1 mile square.

  @things:spell-cast
  Scenario: Mirror Image
    Three decoys of you share your space. Whenever a creature's attack roll hits you, roll one d6 per decoy left. If any
    die shows 3 or more, a decoy takes the hit for you and is destroyed. No other damage or effect touches them, and
    losing the last ends the spell. They do not fool a creature that is blinded or has blindsight or truesight.

    - Targets: you.

    - What do I roll to see if a duplicate is hit? When hit under Mirror Image, roll a d6 for each duplicate left. If
      any shows 3 or more, a duplicate is hit instead and destroyed.
    - What is a duplicate's AC? Duplicates from Mirror Image have no AC. The attack must hit your AC, and then you roll
      to see if a duplicate takes it.
    - How many duplicates do I get? Mirror Image makes three duplicates, whatever the slot.
    - Does an area spell destroy the duplicates? No. Only an attack that hits one destroys a duplicate from Mirror
      Image. They ignore all other damage.
    - Does it protect me from Magic Missile or saves? No. Mirror Image works only against attacks, so Magic Missile,
      area effects and save spells reach you as usual.
    - Does it work against blindsight or truesight? No. Mirror Image does not fool an attacker that is blinded or has
      blindsight or truesight.
    - Does it work against spell attacks and ranged attacks? Yes. Mirror Image works against any attack roll that hits
      you, melee or ranged, weapon or spell.
    - Does a miss destroy a duplicate? No. You roll for Mirror Image only when an attack hits you, so a miss costs no
      duplicate.
    - Does it stack with Blur? Yes. Mirror Image needs no concentration, so it can run alongside Blur.
    - Does it end when the duplicates are gone? Yes. Mirror Image ends once all three duplicates are destroyed.

  @things:spell-cast
  Scenario: Mislead
    You turn invisible and leave an illusory double in your place, which cannot be touched or harmed. You reappear right
    after dealing damage, making an attack roll or casting a spell, but the double stays. With a Magic action, you move
    it as far as double your speed and direct its speech and behavior. You can see and hear from its position.

    - Targets: you.

  @things:spell-cast
  Scenario: Misty Step
    You teleport as far as 30 feet. You must be able to see the destination, and it must be unoccupied.

    - Targets: you, to an unoccupied space that you see.

    - How far does it take me? Misty Step takes you up to 30 feet, to an empty space that you can see.
    - Do I have to see where I am going? Yes. Misty Step goes only to an empty space that you can see.
    - Can it take me through a wall? No. Misty Step needs a destination that you can see, so a solid wall or closed door
      stops it.
    - Can it take me through bars? Yes. Misty Step can take you past bars or through a gap, to an empty space that you
      can see.
    - Does it provoke opportunity attacks? No. Misty Step is teleportation, which never provokes opportunity attacks.
    - Does it get me out of a grapple? Yes. Misty Step needs only words, and teleporting out of the grappler's reach
      ends the grapple.
    - Can I cast it while restrained? Yes. Misty Step needs only words and a space that you can see, so being restrained
      does not stop it.
    - Can I bring someone along? No. Misty Step teleports you and no other creature.
    - Can I cast a cantrip on the same turn? Yes. Misty Step takes a bonus action, and a cantrip spends no slot, so you
      can cast one with your action.
    - Can I cast another leveled spell on the same turn? No. You can spend only one spell slot in a turn, so Misty Step
      and another slotted spell cannot share it.
    - Does it use my movement? No. Misty Step costs no movement, so you can still move before or after it.
    - Can I teleport upward? Yes. Misty Step can go in any direction, to an empty space that you can see within 30 feet.
      Nothing holds you up in midair.
    - Can I cast it as a reaction? No. Misty Step takes a bonus action, so you can cast it only on your own turn.
    - Can I cast it in magical silence? No. Misty Step has a verbal component, so you cannot cast it while silenced or
      gagged.
    - Can I cast it while blinded? No. Misty Step goes only to a space that you can see, so you cannot use it while you
      see nothing.
    - Can it take me up to a ledge within 30 feet? Yes. Misty Step can go upward, to an empty space that you can see no
      more than 30 feet away.

  @things:spell-cast
  Scenario: Modify Memory
    One other creature that you can see makes a Wisdom save, with advantage if you are fighting it. Failure leaves it
    charmed, incapacitated and aware of nothing around it except your voice. You can then permanently erase, sharpen,
    alter or replace its memory of one event, up to 10 minutes long, from the past 24 hours. You must describe the
    change aloud in a language that it understands, and finish before the spell ends, which is when the change sets in.
    If it is damaged or another spell targets it, this spell ends with nothing changed. The new memory need not change
    its behavior, especially against its nature or beliefs. It dismisses an illogical one, and the GM may rule that
    nonsense has no real effect. Remove Curse or Greater Restoration brings back the truth.

    - Targets: one other creature.
    - Growth: reaches back 7 days at slot 6, 30 at 7, 365 at 8, any time at 9.
    - New save: never.

  @things:spell-cast
  Scenario: Moonbeam
    A column of dim light falls on a point that you pick. A creature makes a Constitution save against 2d10 radiant
    damage, halved on a success, when the beam appears on it or moves onto it, or when it enters or ends its turn
    inside, but at most once a turn. A shape-shifted creature that fails is forced into its true form and cannot shift
    again until it leaves. On later turns, a Magic action moves the beam as far as 60 feet.

    - Targets: each creature in the area.
    - On a save: half damage only.
    - Area: 5-foot-radius, 40-foot-high cylinder.
    - New save: whenever the beam moves onto it, or it enters the beam or ends a turn there, once a turn at most.

    - When does it deal damage? A creature saves when Moonbeam appears on it or moves onto it, and when it enters or
      ends its turn there, at most once a turn.
    - Does it deal damage as soon as I cast it? Yes. Each creature in the beam saves as soon as Moonbeam appears.
    - Does moving it onto a creature deal damage? Yes. A creature saves when Moonbeam moves into its space, at most once
      a turn.
    - How far can I move it? You can take a Magic action on a later turn to move Moonbeam up to 60 feet.
    - Can I move it as a bonus action? No. Moving Moonbeam takes a Magic action.
    - Does it force a shapechanger back to its true form? Yes. A shape-shifted creature that fails its save against
      Moonbeam reverts, and cannot shift again until it leaves the beam.
    - Do shapechangers have Disadvantage on the save? No. Moonbeam gives shape-shifters no Disadvantage, though one that
      fails reverts to its true form.
    - Does it affect my allies too? Yes. Moonbeam burns any creature in the beam, allies included.
    - Does it count as sunlight? No. Moonbeam gives dim light, not sunlight.
    - Does it hurt a creature that starts its turn in it? No. Moonbeam calls for the save when a creature ends its turn
      there, and not when it starts it.
    - Does it hurt a creature that ends its turn in it? Yes. A creature that ends its turn in Moonbeam makes the save,
      unless it has already made it this turn.
    - Can it hurt a creature twice in one turn? No. A creature makes the save against Moonbeam only once in a turn.
    - Does moving it take my action? Yes. Moving Moonbeam takes a Magic action, and it goes up to 60 feet.

  @things:spell-cast
  Scenario: Nondetection
    Divination spells cannot target what you touch, and magical scrying sensors cannot perceive it. You can ward one
    willing creature, or one place or object that measures 10 feet or less every way. The casting consumes at least 25
    gp of diamond dust.

    - Targets: one willing creature, or one place or object that measures at most 10 feet each way.
    - Costly material: diamond dust worth at least 25 gp, consumed.

  @things:spell-cast
  Scenario: Pass without Trace
    An aura extends 30 feet around you. You and any creatures that you pick add 10 to Dexterity (Stealth) checks and
    make no tracks, but only while inside it.

    - Targets: you and creatures that you choose, while they are within 30 feet of you.
    - Area: 30-foot emanation.

    - What bonus does it give? Pass without Trace gives +10 to Dexterity (Stealth) checks for you and those you choose
      within 30 feet.
    - How many creatures can it affect? Pass without Trace covers you and any number of creatures that you choose within
      30 feet.
    - Do allies have to stay near me? Yes. A creature has the bonus from Pass without Trace only while inside the
      30-foot aura.
    - Does it make us invisible? No. Pass without Trace only adds 10 to Stealth checks and hides tracks. You still need
      somewhere to hide.
    - Does it stop us being tracked? Yes. Those in the aura of Pass without Trace leave no tracks.

  @things:spell-cast
  Scenario: Phantasmal Force
    One creature that you can see makes an Intelligence save. If it fails, it alone perceives an object, creature or
    phenomenon of your making, with sound, temperature and other sensations. It believes in the phantasm and explains
    away contradictions. On each of your turns, a dangerous phantasm can deal it 2d8 psychic damage if it is inside or
    within 5 feet; the damage feels like whatever type fits. With a Study action, the target can try an Intelligence
    (Investigation) check against your save DC, and success ends the spell.

    - Targets: one creature.
    - Damage: 2d8 on each of your turns, only within 5 feet of a dangerous phantasm.
    - Area: phantasm of up to a 10-foot cube.
    - New save: never.

    - How much damage does it deal? A dangerous Phantasmal Force can deal 2d8 psychic damage on each of your turns, if
      the target is in it or within 5 feet.
    - How does someone see through it? The target of Phantasmal Force can take the Study action for an Intelligence
      (Investigation) check against your spell save DC. Success ends the spell.
    - Can others see it? No. Only the target perceives Phantasmal Force.
    - Does the target get to repeat the save? No. Phantasmal Force allows one save. After that the target must spend a
      Study action on an Investigation check.

  @things:spell-cast
  Scenario: Phantasmal Killer
    One creature that you can see faces a horror that only it sees, and makes a Wisdom save. Failure deals 4d10 psychic
    damage and gives its attack rolls and ability checks disadvantage while the spell lasts. Success halves the damage
    and ends the spell. The target saves again as each of its turns ends: failure repeats the damage, and success ends
    the spell with no more damage.

    - Targets: one creature.
    - On a save: half damage on the first save, none on later ones; the spell ends.
    - Damage: 4d10, and again on each failed end-of-turn save.
    - Growth: +1d10 per slot level above 4.
    - New save: each time its turn ends.

    - Does it deal damage as soon as I cast it? Yes. Phantasmal Killer deals 4d10 psychic damage at once, or half on a
      successful save.
    - Does it frighten the target? No. Phantasmal Killer gives Disadvantage on ability checks and attack rolls instead
      of the frightened condition.

  @things:spell-cast
  Scenario: Phantom Steed
    You call up a Large mount on unoccupied ground, for you or a rider that you pick. Treat it as a Riding Horse with
    speed 100 feet that covers 13 miles an hour. Its saddle, bit and bridle vanish if taken over 10 feet from it. Any
    damage to it ends the spell. Once the spell ends it fades, and the rider has 1 minute to get off.

    - Targets: an unoccupied space on the ground.

    - Does damage end it? Yes. Any damage to the steed ends Phantom Steed. The steed then fades, and its rider has 1
      minute to dismount.
    - How fast is it? A Phantom Steed has a speed of 100 feet.

  @things:spell-cast
  Scenario: Planar Ally
    A cosmic power that you know of sends a celestial, elemental or fiend, loyal to that power, to an unoccupied space.
    You can ask for one by name, but the GM decides what comes. You do not control it, it can refuse, and bargaining
    requires that you can communicate. It wants payment, such as treasure, a sacrifice or a quest. The rate is 100 gp a
    minute, 1,000 gp an hour or 10,000 gp a day, for up to 10 days, and the GM can adjust it. Safe work typically costs
    half, work that suits its ethos may be half price or free, and great danger may cost more. It seldom takes a
    suicidal job. With no deal, it goes home at once. Otherwise it goes when the job or the agreed time is over,
    reporting to you first if it can.

    - Targets: an unoccupied space.

  @things:spell-cast
  Scenario: Planar Binding
    One celestial, elemental, fey or fiend, which must stay in range throughout the casting, makes a Charisma save when
    you finish. If it fails, it must obey you as well as it can, though a hostile one tries to bend your words to its
    own ends. A spell that summoned or created it is prolonged to last as long as this one. If it finishes its orders
    early, it comes to tell you, or, if you are on another plane, waits out the spell where it was bound. The casting
    consumes a jewel worth 1,000 gp or more.

    - Targets: one celestial, elemental, fey, or fiend that stays in range throughout the casting.
    - Growth: lasts 10 days at slot 6, 30 at 7, 180 at 8, 366 at 9.
    - Costly material: a jewel worth at least 1,000 gp, consumed.
    - New save: never.

  @things:spell-cast
  Scenario: Plane Shift
    You travel to another plane with as many as eight willing creatures, all holding hands in a ring. You arrive at or
    near a place that you name loosely, as the GM decides, or at a teleportation circle there whose sigils you know; any
    who do not fit land in the nearest free spaces. You need a forked metal rod, attuned to a plane and worth 250 gp or
    more.

    - Targets: you and as many as eight willing creatures with linked hands.
    - Costly material: a forked metal rod attuned to a plane and worth at least 250 gp, not consumed.

    - Can it banish an enemy? No. Plane Shift carries only you and willing creatures.
    - How many creatures can it affect? Plane Shift carries you and up to eight willing creatures.

  @things:spell-cast
  Scenario: Plant Growth
    Cast as an action, it makes the normal plants within 100 feet of a point so dense that each foot moved through them
    costs 4 feet of movement. You can spare any parts of the area that you like. Cast over 8 hours, it instead doubles
    the food harvested from all plants within half a mile of a point, for 365 days. Plants can gain that benefit only
    once a year.

    - Targets: the plants around a point in range.
    - Area: 100-foot-radius sphere (action) or half-mile radius (8 hours).

    - How much does it slow movement? In the area of Plant Growth, each foot moved costs 4 feet of movement.
    - Is its area difficult terrain? No. Plant Growth has a cost of its own, 4 feet of movement for each foot, and the
      spell doesn't call it difficult terrain.
    - Can I leave clear paths in it? Yes. You can leave any areas that you like out of Plant Growth.

  @things:spell-cast
  Scenario: Poison Spray
    A toxic mist deals 1d12 poison damage to one creature if you hit it with a ranged spell attack.

    - Targets: one creature.
    - Tiers: levels 5, 11 and 17.

    - Does it poison the target? No. Poison Spray deals poison damage, but does not make the target poisoned.
    - How many creatures can it affect? Poison Spray targets one creature. It has no area.

  @things:spell-cast
  Scenario: Polymorph
    One creature that you can see makes a Wisdom save or becomes a beast that you pick. The target's challenge rating
    caps the beast's; for a target without one, use its level. The target uses the beast's stat block, but keeps its own
    hit points, Hit Point Dice, creature type, alignment and personality. It receives the beast's hit points as
    temporary hit points. The spell ends when it has no temporary hit points left, and any remaining from the spell are
    lost when it ends. The target can do only what that body allows, with no speech or spellcasting. Its gear merges
    into it and gives no use or benefit.

    - Targets: one creature.
    - New save: never.

    - What can it turn a creature into? Polymorph makes any beast whose challenge rating is no higher than the target's.
      Use the target's level if it has no rating.
    - Can it make something other than a beast? No. Polymorph turns a creature only into a beast.
    - Can it make a beast that flies or swims? Yes. Polymorph has no limit on flying or swimming beasts, only on
      challenge rating.
    - Can the target cast spells? No. A creature changed by Polymorph can't cast spells.
    - Can the target speak? No. A creature changed by Polymorph can't speak.
    - Can I keep concentrating after using it on myself? Yes. You can go on concentrating on Polymorph in beast form.
      Damage still calls for concentration saves.
    - Does the target keep its mental scores? No. Polymorph replaces Intelligence, Wisdom, and Charisma with the
      beast's. The target keeps its alignment and personality.
    - Does the target keep its class features? No. Polymorph replaces the target's statistics with the beast's, and that
      includes class features.
    - Does extra damage carry over? Yes. Damage beyond the temporary hit points from Polymorph comes off the creature's
      own hit points.
    - Does it end when the beast form runs out of hit points? Yes. Polymorph ends on a target that has no temporary hit
      points left.
    - Does it give temporary hit points? Yes. Polymorph gives temporary hit points equal to the beast's hit points, on
      top of the target's own.
    - Do the temporary hit points stay after it ends? No. Any temporary hit points left from Polymorph vanish when the
      spell ends.
    - Can the target use its gear? No. Gear melds into the form that Polymorph gives, and none of it can be used or
      gives any benefit.
    - Does the target get to repeat the save? No. Polymorph allows one Wisdom save when it is cast, and none after that.
    - Does it work on a shapechanger? Yes. Polymorph makes no exception for shape-shifters, though a trait such as
      Immutable Form stops it.
    - Does the target's creature type change? No. A target of Polymorph keeps its own creature type.
    - Can I cast it on someone else? Yes. You can cast Polymorph on an ally that you see within 60 feet.
    - Does it end if the caster loses concentration? Yes. Polymorph ends when its caster loses concentration, and the
      target changes back.
    - Does the target use the beast's AC and attacks? Yes. Polymorph replaces the target's statistics with the beast's,
      including its AC, speed, and attacks.

  @things:spell-cast
  Scenario: Power Word Heal
    One creature that you can see is restored to full hit points, and stops being charmed, frightened, paralyzed,
    poisoned or stunned. If prone, it may get up by spending its reaction.

    - Targets: one creature.
    - Healing: all hit points.

  @things:spell-cast
  Scenario: Power Word Kill
    One creature that you can see dies if it has at most 100 hit points. A creature with more takes 12d12 psychic damage
    instead. There is no save against either.

    - Targets: one creature.
    - Damage: 12d12 if the target has over 100 hit points.

    - What is its hit point limit? Power Word Kill kills a target with 100 hit points or fewer. One with more takes
      12d12 psychic damage.
    - Does it go by current hit points? Yes. Power Word Kill goes by the hit points that the target has now, not by its
      maximum.
    - Does the victim get death saves? No. Power Word Kill kills outright, so there are no death saves.
    - Does Legendary Resistance stop it? No. Power Word Kill allows no save, so Legendary Resistance doesn't apply.

  @things:spell-cast
  Scenario: Power Word Stun
    One creature that you can see is stunned, with no initial save, if it has at most 150 hit points. A creature with
    more instead has speed 0 until your next turn starts. A stunned target makes a Constitution save as each of its
    turns ends, and recovers on a success.

    - Targets: one creature.
    - On a save: no initial save; an end-of-turn Constitution save ends the stun.
    - New save: each time its turn ends, while it is stunned; it gets no save when the spell is cast.

    - What is its hit point limit? Power Word Stun stuns a target with 150 hit points or fewer. One with more has a
      speed of 0 until your next turn starts.
    - Does the target get to repeat the save? Yes. A creature stunned by Power Word Stun makes a Constitution save as
      each of its turns ends.

  @things:spell-cast
  Scenario: Prayer of Healing
    Pick as many as five creatures that stay in range throughout the casting. Each heals 2d8 hit points and gets the
    benefits of a short rest. It must then finish a long rest before this spell can affect it again.

    - Targets: up to five creatures that stay in range throughout the casting, each only once between its long rests.

    - How many creatures can it affect? Prayer of Healing affects up to five creatures, which must stay within 30 feet
      for the whole casting.
    - Does it give a short rest? Yes. Prayer of Healing gives its targets the benefits of a short rest, as well as 2d8
      hit points.
    - Can a creature benefit from it twice in a day? No. A creature must finish a long rest before Prayer of Healing can
      affect it again.

  @things:spell-cast
  Scenario: Prestidigitation
    You do one small trick. Instant: make a harmless sensory effect; light or put out a candle, torch or small campfire;
    or clean or dirty an object of up to 1 cubic foot. For 1 hour: warm, cool or flavor nonliving matter of up to 1
    cubic foot; or put a color, small mark or symbol on an object or surface. Until your next turn ends: make a
    hand-sized illusory image or nonmagical trinket, which is worthless and cannot deal damage. At most three lasting
    tricks can run at once.

    - Targets: a point, object, or surface in range.

    - How many effects can I keep going? You can keep up to three lasting effects of Prestidigitation going at once.
    - Can it deal damage? No. No effect of Prestidigitation deals damage.
    - Can it light or put out a fire? Yes. Prestidigitation can light or snuff a candle, torch or small campfire.
    - How much can it clean? Prestidigitation cleans or soils an object of up to 1 cubic foot.

  @things:spell-cast
  Scenario: Prismatic Spray
    Everyone in the cone makes a Dexterity save, and you roll a d8 for each. On 1 to 5 it takes 12d6 damage, halved on a
    success: 1 fire, 2 acid, 3 lightning, 4 poison, 5 cold. On 6, failure restrains it, and it makes a Constitution save
    as each of its turns ends. Three successes free it and three failures petrify it, whichever come first, in any
    order; undoing that takes an effect such as Greater Restoration. On 7, failure blinds it until your next turn
    starts, when it makes a Wisdom save or is teleported to another plane that the GM picks. On 8, two rays strike it:
    roll for each, rerolling 8s.

    - Targets: each creature in the cone.
    - Save: Dexterity, Constitution or Wisdom.
    - On a save: Dexterity save halves rays 1 to 5, and negates rays 6 and 7.
    - Damage: 12d6 per damaging ray.
    - Damage type: fire, acid, lightning, poison or cold.
    - Area: 60-foot cone.
    - New save: against indigo, a Constitution save each time its turn ends, until it has three successes or three
      failures; against violet, one Wisdom save when your next turn starts.

  @things:spell-cast
  Scenario: Prismatic Wall
    You raise an opaque upright wall or a globe. The spell ends with no effect if it crosses a creature's space. It
    gives 100 feet of bright light and 100 more of dim. You and those you name when casting are safe. Others that see it
    and come within 20 feet, or start a turn there, make a Constitution save or are blinded for 1 minute. Reaching or
    passing through forces a Dexterity save for each of seven layers. The first five deal 12d6 each, halved on a
    success: red fire, orange acid, yellow lightning, green poison, blue cold. Failing indigo restrains, with a
    Constitution save as each of the victim's turns ends: counted in any order, three successes end it, three failures
    petrify until an effect such as Greater Restoration frees it. Failing violet blinds until your next turn starts,
    when the victim makes a Wisdom save or teleports to a plane that the GM picks. Red stops nonmagical ranged attacks,
    orange magical ones, and indigo spells. The wall is AC 10. Layers can be destroyed only in order, and stay gone: red
    by 25 cold damage, orange by strong wind, yellow by 60 force, green by Passwall or a like portal spell of at least
    its level, blue by 25 fire, indigo by Daylight's bright light, violet by Dispel Magic. Dispel Magic affects no other
    layer, and Antimagic Field none.

    - Targets: a point in range.
    - Save: Dexterity, Constitution or Wisdom.
    - On a save: Dexterity save halves a damaging layer, and negates indigo or violet.
    - Damage: 12d6 per layer, 5 damaging layers.
    - Damage type: fire, acid, lightning, poison and cold.
    - Area: wall up to 90 by 30 feet, 1 inch thick, or globe up to 30 feet across.
    - New save: against indigo, a Constitution save each time its turn ends, until it has three successes or three
      failures; against violet, one Wisdom save when your next turn starts.

  @things:spell-cast
  Scenario: Private Sanctum
    You ward a cube, and pick when casting which of these it blocks: sound across its edge; sight across its edge, even
    darkvision; divination spells' sensors appearing inside or crossing the edge; divination spells targeting creatures
    inside; teleportation in or out; and planar travel inside. After 365 days of daily castings in one place, it stays
    until dispelled.

    - Targets: a cube 5 to 100 feet across.
    - Growth: +100 feet per side per slot level above 4.
    - Area: cube of 5 to 100 feet on a side.

  @things:spell-cast
  Scenario: Produce Flame
    You hold a flame that gives 20 feet of bright light and 20 more of dim. In your hand it has no heat and sets nothing
    alight. With a Magic action, you can throw fire at a creature or object up to 60 feet away: a ranged spell attack
    for 1d8 fire damage. Throwing does not end the spell, but recasting does.

    - Targets: you, and then one creature or object within 60 feet each time you hurl fire.
    - Tiers: levels 5, 11 and 17.

    - How far can I throw it? You can hurl fire from Produce Flame at a creature or object within 60 feet.
    - Does throwing it end the spell? No. Produce Flame goes on after you hurl fire, and you can attack again with
      another Magic action.
    - Can I attack on the turn I cast it? Yes. Produce Flame takes a bonus action to cast, and you can hurl it with your
      Magic action that turn.
    - How much light does it give? Produce Flame gives bright light for 20 feet and dim light for 20 more.

  @things:spell-cast
  Scenario: Programmed Illusion
    You script an illusion with sound, up to 5 minutes long, and set its trigger, both as you cast. The trigger must be
    something visible or audible within 30 feet of the illusion's area. The illusion cannot be perceived until
    triggered. After playing, it vanishes and needs 10 minutes to reset. Things go through it, which exposes it. A Study
    action also allows an Intelligence (Investigation) check against your save DC to spot the fake. To a creature that
    knows it is false, it is see-through and sounds hollow. You need jade dust worth 25 gp or more.

    - Targets: a point in range.
    - Area: up to a 30-foot cube.
    - Costly material: jade dust worth at least 25 gp, not consumed.

  @things:spell-cast
  Scenario: Project Image
    An intangible double of you appears in a place that you have seen before, whatever lies between. Any damage to it
    ends the spell. You can see and hear from its position. With a Magic action, you move it as far as 60 feet and
    direct its speech and behavior. Physical contact exposes it, as does a Study action and a successful Intelligence
    (Investigation) check against your save DC. To a creature that knows it is false, it is see-through and sounds
    hollow. You need a statuette of yourself worth 5 gp or more.

    - Targets: a place in range that you have seen at some time.
    - Costly material: a statuette of you worth at least 5 gp, not consumed.

  @things:spell-cast
  Scenario: Protection from Evil and Good
    Touch one willing creature. Aberrations, celestials, elementals, fey, fiends and undead attack it with disadvantage,
    and cannot charm, frighten or possess it. Such an effect already on it does not end, but its further saves against
    that effect have advantage. The casting consumes a flask of holy water worth 25 gp or more.

    - Targets: one willing creature.
    - Costly material: a flask of holy water worth at least 25 gp, consumed.

    - Which creatures does it work against? Protection from Evil and Good works against aberrations, celestials,
      elementals, fey, fiends and undead.
    - Does it go by alignment? No. Protection from Evil and Good goes by creature type, so it does nothing against an
      evil humanoid.
    - Does it give attackers Disadvantage? Yes. Aberrations, celestials, elementals, fey, fiends and undead attack the
      target of Protection from Evil and Good with Disadvantage.
    - Does it stop charm, fear and possession? Yes. The target of Protection from Evil and Good cannot be charmed,
      frightened or possessed by an aberration, celestial, elemental, fey, fiend or undead.
    - Does it end a charm or possession that is already there? No. Protection from Evil and Good ends no existing charm,
      fear or possession. It gives Advantage on new saves against one, if a creature type that it covers is responsible.
    - Does it give Advantage on all saves? No. Protection from Evil and Good gives Advantage only on new saves against a
      charm, fear or possession that a listed creature type has already caused.

  @things:spell-cast
  Scenario: Protection from Poison
    The creature that you touch stops being poisoned. While the spell lasts, it has resistance to poison damage, and its
    saves to avoid or shake off the poisoned condition have advantage.

    - Targets: one creature.

    - Does it end the poisoned condition? Yes. Protection from Poison ends the poisoned condition on the target.
    - Does it give resistance to poison damage? Yes. Protection from Poison gives resistance to poison damage for 1
      hour.
    - Does it make me immune to poison? No. Protection from Poison gives resistance to poison damage and Advantage on
      saves against being poisoned, not immunity.

  @things:spell-cast
  Scenario: Purify Food and Drink
    Pick a point. Poison and rot vanish from food and drink within 5 feet of it. Magical food and drink are unaffected.

    - Targets: nonmagical food and drink in the area.
    - Area: 5-foot-radius sphere.

  @things:spell-cast
  Scenario: Raise Dead
    Your touch revives, at 1 hit point, a creature dead for 10 days or less, unless it was undead at its death. Mortal
    wounds close, and poisons that it died with are neutralized. Lost parts do not regrow, and the spell fails if a
    vital one is missing. The creature has -4 on D20 Tests, easing by 1 per long rest. The casting consumes a diamond
    worth 500 gp or more.

    - Targets: one creature dead for 10 days at most.
    - Healing: revives with 1 hit point.
    - Costly material: a diamond worth at least 500 gp, consumed.

    - How long can the target have been dead? Raise Dead works on a creature that has been dead for up to 10 days.
    - How many hit points does the target come back with? Raise Dead brings the creature back with 1 hit point.
    - Does it restore missing body parts? No. Raise Dead doesn't give back missing body parts, and it fails if a vital
      one is gone.
    - What is the penalty after coming back? After Raise Dead, the creature has -4 on attack rolls, saves, and ability
      checks. Each long rest shrinks the penalty by 1.
    - Does it work on someone who was disintegrated? No. Raise Dead fails on a creature that Disintegrate turned to
      dust. Only True Resurrection or Wish brings it back.
    - Is there a penalty after coming back? Yes. After Raise Dead, the creature has -4 on attack rolls, saves, and
      ability checks, shrinking by 1 with each long rest.

  @things:spell-cast
  Scenario: Ray of Enfeeblement
    One creature makes a Constitution save. If it fails, its D20 Tests that use Strength have disadvantage, and every
    damage roll it makes is 1d8 lower. It saves again as each of its turns ends, and success ends the spell. If it
    passes the first save, only its next attack roll has disadvantage, and only if made before your next turn starts.

    - Targets: one creature.
    - On a save: its next attack before your next turn has disadvantage (first save).
    - New save: each time its turn ends.

    - Does the target get to repeat the save? Yes. The target of Ray of Enfeeblement makes a Constitution save as each
      of its turns ends, and a success ends the spell.
    - How much does it weaken the target? On a failed save, Ray of Enfeeblement takes 1d8 off all the target's damage
      rolls and gives Disadvantage on its Strength-based D20 Tests.
    - Does it weaken spells and Dexterity attacks? Yes. A target that failed against Ray of Enfeeblement takes 1d8 off
      every damage roll, from any source.

  @things:spell-cast
  Scenario: Ray of Sickness
    If you hit one creature with a ranged spell attack, you deal 2d8 poison damage and leave it poisoned until your next
    turn ends. There is no save.

    - Targets: one creature.

    - Is there a save against being poisoned? No. A hit with Ray of Sickness poisons the target, with no save, until
      your next turn ends.

  @things:spell-cast
  Scenario: Regenerate (spell)
    Your touch heals a creature 4d8 + 15 hit points, then 1 more as each of its turns starts, while the spell lasts.
    Severed parts grow back after 2 minutes.

    - Targets: one creature.
    - Healing: 4d8 + 15, then 1 at the start of each of its turns.

    - Does it restore missing body parts? Yes. Regenerate regrows severed body parts after 2 minutes.

  @things:spell-cast
  Scenario: Reincarnate
    Touch all or part of a humanoid dead for 10 days or less, and its soul is called into a new body. The GM picks a
    playable species, or you roll 1d10: 1 reroll, 2 dragonborn, 3 dwarf, 4 elf, 5 gnome, 6 goliath, 7 halfling, 8 human,
    9 orc, 10 tiefling. It keeps its memories and capabilities, but trades its old species traits for the new ones, and
    makes any choices that they offer. The casting consumes rare oils worth 1,000 gp or more.

    - Targets: one humanoid, or part of one, dead for 10 days at most.
    - Costly material: rare oils worth at least 1,000 gp, consumed.

  @things:spell-cast
  Scenario: Resistance (spell)
    Touch a willing creature and name one of acid, bludgeoning, cold, fire, lightning, necrotic, piercing, poison,
    radiant, slashing or thunder. Whenever it suffers that type of damage, it subtracts 1d4 from the total, at most once
    per turn.

    - Targets: one willing creature.

    - Does it add to saving throws? No. Resistance does nothing for saves. It takes 1d4 off damage of one chosen type,
      once a turn.
    - Does it halve damage? No. The Resistance cantrip takes 1d4 off damage of one chosen type, once a turn.

  @things:spell-cast
  Scenario: Resurrection (spell)
    A creature that you touch, dead a century at most, revives with full hit points, poisons neutralized, mortal wounds
    closed and lost body parts restored. It cannot have died of old age or been undead at death. It has -4 on d20 tests,
    easing by 1 per long rest. If it was dead 365 days or more, you can cast no spells and make d20 tests at
    disadvantage until you complete a long rest. Consumes a diamond worth at least 1,000 gp.

    - Targets: one creature dead for 100 years at most, not of old age.
    - Healing: revives a dead creature with all its hit points.
    - Costly material: a diamond worth at least 1,000 gp, consumed.

    - What is the penalty after coming back? After Resurrection, the creature has -4 on attack rolls, saves, and ability
      checks. Each long rest shrinks the penalty by 1.
    - How long can the target have been dead? Resurrection works on a creature that has been dead for up to a century.
    - How many hit points does the target come back with? Resurrection brings the creature back with all of its hit
      points.
    - Does it restore missing body parts? Yes. Resurrection gives back any missing body parts.
    - Does it work on someone who was disintegrated? No. Resurrection fails on a creature that Disintegrate turned to
      dust. Only True Resurrection or Wish brings it back.

  @things:spell-cast
  Scenario: Reverse Gravity
    Up becomes down in the cylinder. Only anchoring to the ground keeps a creature or object from falling to the top. A
    creature with a fixed object in reach can hold on with a Dexterity save. Hitting a ceiling or anchored object on the
    way counts as an ordinary fall. Whatever gets to the top unobstructed floats there. Everything drops again when the
    spell is over.

    - Targets: each creature and object in the area that is not anchored.
    - On a save: holds on to a fixed object in reach and does not fall.
    - Area: 50-foot-radius, 100-foot-high cylinder.
    - New save: never.

  @things:spell-cast
  Scenario: Revivify
    Your touch brings back a creature dead for a minute at most, at 1 hit point. Death from old age is beyond the spell,
    and lost body parts stay lost. Consumes a diamond worth at least 300 gp.

    - Targets: one creature dead for 1 minute at most, not of old age.
    - Healing: revives a dead creature with 1 hit point.
    - Costly material: a diamond worth at least 300 gp, consumed.

    - How long can the target have been dead? Revivify works on a creature that died no more than 1 minute ago, which is
      10 rounds.
    - How many hit points does the target come back with? Revivify brings the creature back with 1 hit point.
    - Does it restore missing body parts? No. Revivify doesn't give back missing body parts.
    - Does it use up the diamond? Yes. Revivify uses up its diamond, which must be worth at least 300 gold pieces.
    - Can I cast it without the diamond? No. Revivify needs its 300 gold pieces of diamond, and a focus or component
      pouch can't stand in.
    - Does it work on death from old age? No. Revivify can't bring back a creature that old age killed.
    - Does it work on someone who is only dying? No. Revivify is for the dead. A creature at 0 hit points that is still
      alive needs healing instead.
    - Is there a penalty after coming back? No. Revivify has no penalty of its own, unlike Raise Dead.
    - Does it work after more than a minute? No. Revivify works only on a creature that died no more than 1 minute ago.
    - Does it work a few rounds after death? Yes. Revivify works for 1 minute after death, which is 10 rounds. You must
      touch the body and have the diamond.
    - Does it work on someone who was disintegrated? No. Revivify fails on a creature that Disintegrate turned to dust.
      Only True Resurrection or Wish brings it back.

  @things:spell-cast
  Scenario: Rope Trick
    A rope that you touch rises until it is upright or meets a ceiling, and leads to an invisible 3-by-5-foot portal
    into an extradimensional room. Up to eight creatures, Medium at most, can climb in, and the rope can be drawn up or
    let down. No attack, spell or other effect crosses either way, but occupants can look out. Staying inside past the
    spell's end means falling out, for objects too.

    - Targets: one rope.

    - How many creatures can it affect? The space made by Rope Trick holds up to eight creatures of Medium size or
      smaller.
    - Can I attack out of it? No. Attacks and spells cannot pass into or out of Rope Trick.
    - Can we see out of it? Yes. Those inside Rope Trick can see out through a window of 3 by 5 feet.
    - What happens when it ends? When Rope Trick ends, everything inside drops out.

  @things:spell-cast
  Scenario: Sacred Flame
    One creature that you can see makes a Dexterity save against 1d8 radiant damage, and takes none on a success.
    Neither half cover nor three-quarters cover helps with the save.

    - Targets: one creature.
    - Tiers: levels 5, 11 and 17.

    - Does it ignore cover? Yes. Half and three-quarters cover add nothing to the save against Sacred Flame. You must
      still see the target.
    - Do I have to see the target? Yes. You must see the target of Sacred Flame.
    - Can it score a critical hit? No. Sacred Flame calls for a save and has no attack roll, so it cannot score a
      critical hit.
    - Does a nearby enemy give it Disadvantage? No. Sacred Flame has no attack roll, so an enemy next to you does not
      hinder it.
    - Does it set things on fire? No. Sacred Flame is radiant light that targets a creature. It lights nothing.
    - Do I add my modifier to the damage? No. Sacred Flame adds no ability modifier to its damage, unless a feature says
      so.
    - Can I pick a target that I cannot see? No. You can cast Sacred Flame only on a creature that you can see.

  @things:spell-cast
  Scenario: Sanctuary
    You protect one creature. Anyone who aims an attack roll or damaging spell at it makes a Wisdom save, and on a
    failure either picks another target or wastes the attack or spell. Area effects get through as usual. The protection
    ends once the protected creature rolls an attack, deals damage or casts any spell.

    - Targets: one creature.
    - On a save: the attacker, who makes the save, may target the protected creature.
    - New save: an attacker saves each time it targets the warded creature.

    - Does it protect against area effects? No. Sanctuary gives no protection from area effects such as Fireball.
    - Does attacking end it? Yes. Sanctuary ends once the warded creature rolls an attack, deals damage or casts any
      spell.
    - Does casting a helpful spell end it? Yes. Sanctuary ends if the warded creature casts any spell, even a healing
      one.
    - Does damage from an ongoing spell end it? Yes. Sanctuary ends when the warded creature deals damage, even with a
      spell cast earlier.
    - What happens if the attacker fails the save? An attacker that fails the Wisdom save against Sanctuary must pick
      another target or lose the attack or spell.
    - Does the attacker save for each attack? Yes. Sanctuary calls for a save each time a creature targets the warded
      creature with an attack.
    - Does it end when an attacker makes the save? No. A successful save lets that attack through, but Sanctuary goes
      on.
    - Does it work against targeted spells? Yes. A caster must pass the Wisdom save to aim a spell attack or damaging
      spell at someone under Sanctuary.
    - Does it work against spells that deal no damage? No. Sanctuary covers only attack rolls and damaging spells, so
      not Hold Person.
    - Can I cast it on myself? Yes. You can ward yourself with Sanctuary.
    - Can I dodge or dash without ending it? Yes. Dodge, Dash, Disengage and Hide do not end Sanctuary.
    - Can an attacker that fails pick another target? Yes. An attacker that fails the save against Sanctuary picks a new
      target, or else loses the attack or spell.

  @things:spell-cast
  Scenario: Scrying
    You spy on one creature on your plane unless it passes a Wisdom save. It feels uneasy but does not know why it is
    saving. The save is at +5 if you have only heard of it, +0 if you have met, or -5 if you know it well; also -2 if
    you have a likeness, -4 a possession or garment, or -10 a body part, hair or nail. Success bars you from scrying it
    for 24 hours. On a failure, you watch and listen through an invisible, intangible sensor that follows within 10 feet
    of it. Anyone able to see the sensor sees a fist-sized glowing orb. You can instead put a stationary sensor in a
    place that you have seen. Needs a focus worth at least 1,000 gp.

    - Targets: one creature on your plane, or a place that you have seen.
    - On a save: no effect, and you cannot scry it again for 24 hours.
    - Costly material: a focus, such as a crystal ball, worth at least 1,000 gp, not consumed.
    - New save: never.

    - What changes the save? The Scrying save is +5 if you've only heard of the target and -5 if you know it well. A
      likeness gives -2, a possession -4, a body part -10.
    - Does it reach another plane? No. The target of Scrying must be on your own plane.
    - Can I try again after the target saves? No. A creature that saves against your Scrying is safe from it for 24
      hours.

  @things:spell-cast
  Scenario: Searing Smite
    Cast right after you hit with a melee weapon or unarmed strike, this adds 1d6 fire damage to that attack. Whenever
    the target starts a turn, it burns for another 1d6 and only then makes a Constitution save, which ends the spell on
    a success. A higher slot raises both the first damage and the later damage.

    - Targets: the target that you just hit.
    - On a save: the spell ends, after that turn's damage.
    - Damage: 1d6 extra on the hit, then 1d6 as each of the target's turns starts.
    - Growth: +1d6 per slot level above 1.
    - Trigger: your melee weapon or Unarmed Strike has just hit a target.
    - New save: each time its turn starts, after it takes the damage; it gets no save when you hit.

    - When does the burning deal damage? The target of Searing Smite takes 1d6 fire damage as each of its turns starts,
      and then makes a Constitution save to end the spell.
    - Does a higher slot raise the ongoing damage? Yes. Each slot level above 1 adds 1d6 to both the first and the
      ongoing damage of Searing Smite.
    - Does it work with a ranged weapon? No. Searing Smite follows only an Unarmed Strike or a hit with a Melee weapon.

  @things:spell-cast
  Scenario: Secret Chest
    Touch a chest worth at least 5,000 gp and its Tiny replica worth at least 50 gp to send the chest, with up to 12
    cubic feet of nonliving contents, to the Ethereal Plane. A Magic action touching the replica returns it to free
    ground within 5 feet of you; a Magic action touching both sends it away again. Past 60 days, the spell may end as
    each day closes, with a cumulative 5 percent chance. Recasting it or destruction of the replica also ends it. A
    chest still on the Ethereal Plane then stays there, where anyone might find it.

    - Targets: one chest and its replica.
    - Costly material: a chest worth at least 5,000 gp, plus its Tiny replica worth at least 50 gp, not consumed.

  @things:spell-cast
  Scenario: See Invisibility
    Invisibility hides no creature or object from you. Neither does being on the Ethereal Plane, though anything there
    looks like a ghost.

    - Targets: you.

    - Does it remove the Disadvantage to hit an invisible creature? Yes. With See Invisibility you see the creature, so
      being invisible gives it no edge on attacks against you or by you.
    - Does it let my allies see too? No. See Invisibility works only for you.
    - Does it see through darkness or fog? No. See Invisibility shows invisible and ethereal things. It does not pierce
      darkness, fog or illusions.
    - Does it show the Ethereal Plane? Yes. See Invisibility lets you see into the Ethereal Plane, where things look
      ghostly.

  @things:spell-cast
  Scenario: Seeming (spell)
    You disguise as many creatures as you like among those that you can see, gear included, alike or differently. An
    unwilling one resists with a Charisma save. Each can look 1 foot taller or shorter, and heavier or lighter, but
    keeps its layout of limbs. Touch gives the illusion away. An observer who uses the Study action on a target detects
    the disguise with an Intelligence (Investigation) check that meets your save DC.

    - Targets: any number of creatures.
    - New save: never.

  @things:spell-cast
  Scenario: Sending (spell)
    One creature mentally hears and understands up to 25 words from you, and can reply at once in the same way. You must
    have met it, or had it described by someone who has. If it knows you, it knows who is speaking. A message to another
    plane is lost 5 percent of the time, and you know when that happens. The recipient can block your further Sendings
    for 8 hours; any that you try fail, and you learn of the block.

    - Targets: one creature that you have met, or that someone who met it has described to you.

    - How many words can I send? Sending carries a message of up to 25 words, and the target can reply the same way.
    - Does it reach another plane? Yes. Sending reaches other planes, but the message has a 5 percent chance of being
      lost.
    - Can the target reply? Yes. The target of Sending can answer at once, in up to 25 words.

  @things:spell-cast
  Scenario: Sequester
    An object or willing creature that you touch turns invisible. Divination spells cannot target it, and magic can
    neither detect it nor view it from afar. A creature lies unconscious and unaging, with no need to eat, drink or
    breathe. Any damage to the target ends the spell, as does a trigger that you may set, which has to happen or be
    visible no more than 1 mile from it. Consumes gem dust worth at least 5,000 gp.

    - Targets: one willing creature or one object.
    - Costly material: gem dust worth at least 5,000 gp, consumed.

  @things:spell-cast
  Scenario: Shapechange
    You become a kind of creature that you have seen, neither construct nor undead, with challenge rating up to your
    level or your own challenge rating. A Magic action switches you to another eligible form. The first form alone
    grants temporary hit points, equal to its hit points, and any left are lost when the spell is over. You use the
    form's stat block but keep your own hit points, Hit Point Dice, Intelligence, Wisdom, Charisma, proficiencies,
    creature type, alignment, personality, means of communicating and any Spellcasting feature. At each change, you
    choose whether your gear drops or reshapes to fit. Needs a jade circlet (1,500 gp or more).

    - Targets: you.
    - Costly material: a jade circlet worth at least 1,500 gp, not consumed.

  @things:spell-cast
  Scenario: Shatter
    Noise blasts from a point that you pick. Everyone in the sphere makes a Constitution save against 3d8 thunder
    damage, halved on a success. Constructs save at disadvantage. Nonmagical objects there are damaged too, unless worn
    or carried.

    - Targets: each creature in the area, and each nonmagical object there that nobody wears or carries.
    - Area: 10-foot-radius sphere.

    - Does it damage objects? Yes. Shatter damages nonmagical objects in its area that nobody is wearing or carrying.
    - Does it damage worn or carried gear? No. Shatter does not harm objects that are worn or carried.
    - Do constructs have Disadvantage on the save? Yes. A Construct saves against Shatter with Disadvantage.
    - Does metal armor give Disadvantage on the save? No. Only Constructs save against Shatter with Disadvantage,
      whatever anyone wears.
    - Does it affect my allies too? Yes. Shatter hits every creature in its sphere, allies included.

  @things:spell-cast
  Scenario: Shield (spell)
    Cast as a reaction when an attack roll hits you or Magic Missile targets you. Your AC rises by 5 until your next
    turn starts, which counts against that attack too. Magic Missile cannot damage you in that time.

    - Targets: you.
    - Trigger: an attack roll hits you, or Magic Missile targets you.

    - Does it stop Magic Missile? Yes. While Shield lasts, you take no damage from Magic Missile, however many darts
      there are.
    - How much AC does it give? The Shield spell adds 5 to your AC until your next turn starts, including against the
      attack that triggered it.
    - Can I cast it after I know that I am hit? Yes. You cast Shield when an attack hits you, and the +5 can turn that
      hit into a miss.
    - Can I cast it after damage is rolled? No. Shield answers the hit itself. It cannot undo damage that you have
      already taken.
    - Does it last for more than one attack? Yes. The +5 from Shield applies to every attack until your next turn
      starts.
    - Does it stop a critical hit? No. A natural 20 hits whatever your AC, so Shield cannot stop it.
    - Does it help against saves and area spells? No. Shield raises AC and stops Magic Missile. It does nothing for
      saving throws.
    - Does it work against spell attacks and ranged attacks? Yes. The Shield spell works against any attack roll that
      hits you, melee or ranged, weapon or spell.
    - Does it stack with armor and a shield? Yes. The +5 from the Shield spell adds to your AC, whatever armor, shield
      or Mage Armor you have.
    - Can I cast it on someone else? No. The Shield spell protects only you.
    - Can I cast it again before my next turn? No. Shield takes your reaction, so you cannot cast it again until your
      next turn starts. The first casting lasts until then anyway.
    - Can I cast it on my own turn? Yes. You can cast Shield on your own turn, but not with a slot if you already spent
      one that turn.
    - When does it end? The Shield spell ends when your next turn starts.

  @things:spell-cast
  Scenario: Shillelagh
    A club or quarterstaff in your hand rolls a d8 for damage, and deals force or its usual type as you choose. Your
    melee attacks with it may use your spellcasting ability in place of Strength, both to hit and for damage. Letting go
    of it or recasting ends the spell.

    - Targets: one club or quarterstaff that you hold.
    - Damage: 1d8 + spellcasting or Strength modifier per hit with the weapon.
    - Damage type: force or the weapon's usual type.
    - Growth: 1d10 at level 5, 1d12 at 11, 2d6 at 17.

    - Which weapons does it work on? Shillelagh works only on a club or quarterstaff that you are holding.
    - Does it work on other weapons? No. Shillelagh works only on a club or quarterstaff.
    - Does it use my spellcasting ability? Yes. Shillelagh lets you use your spellcasting ability in place of Strength
      for melee attack and damage rolls with that weapon.
    - Does it end if I let go? Yes. Shillelagh ends if you let go of the weapon, so you cannot hand it to someone else.
    - Does it work with Extra Attack? Yes. Shillelagh applies to every melee attack that you make with the weapon while
      it lasts.
    - Can I attack on the turn I cast it? Yes. Shillelagh takes a bonus action, so your action is free to attack.
    - What damage die does it use? Shillelagh makes the damage die a d8, then a d10 at level 5, a d12 at 11 and 2d6 at
      17.

  @things:spell-cast
  Scenario: Shining Smite
    Cast right after your melee weapon or unarmed strike hits a creature, this adds 2d6 radiant damage to that attack.
    While the spell lasts, the target gives off bright light out to 5 feet and gains nothing from being invisible, and
    attacks on it are rolled with advantage. There is no save.

    - Targets: the creature that you just hit.
    - Damage: 2d6 extra on the hit.
    - Growth: +1d6 per slot level above 2.
    - Trigger: your melee weapon or Unarmed Strike has just hit a creature.

    - Does it give Advantage? Yes. While Shining Smite lasts, all attack rolls against the target have Advantage.
    - Does it reveal an invisible creature? Yes. The target of Shining Smite sheds light and gains nothing from being
      invisible.

  @things:spell-cast
  Scenario: Shocking Grasp
    You try to touch one creature with a melee spell attack. A hit deals 1d8 lightning damage and denies it opportunity
    attacks until its next turn starts.

    - Targets: one creature.
    - Tiers: levels 5, 11 and 17.

    - Does it have Advantage against metal armor? No. Shocking Grasp gains nothing against metal armor.
    - Does it stop opportunity attacks? Yes. A creature hit by Shocking Grasp cannot make opportunity attacks until its
      next turn starts.
    - Does it stop all reactions? No. Shocking Grasp stops only opportunity attacks. Other reactions, such as Shield or
      Counterspell, still work.
    - Does it stop legendary actions? No. Legendary actions are not reactions, so Shocking Grasp does not stop them.

  @things:spell-cast
  Scenario: Silent Image
    You make an illusion of a creature, object or other sight that fits in a 15-foot cube. It fools the eyes only. With
    a Magic action you can shift it anywhere in range and make the motion look natural. Things pass through it, so
    contact exposes it. So does a Study action, with an Intelligence (Investigation) check that meets your save DC.
    Whoever has found it out can see through it.

    - Targets: a point in range.
    - Area: up to a 15-foot cube.

    - Can it make sound? No. Silent Image is purely visual, with no sound or smell.
    - Can it move? Yes. A Magic action moves Silent Image anywhere within range, and you can make the movement look
      natural.
    - Can it be a creature? Yes. Silent Image can show an object, a creature or any other sight that fits a 15-foot
      cube.
    - How does someone see through it? To see through Silent Image, a creature takes the Study action and passes
      Intelligence (Investigation) against your spell save DC. Touching it also exposes it.
    - How big can it be? Silent Image must fit in a 15-foot cube.

  @things:spell-cast
  Scenario: Simulacrum
    You copy one beast or humanoid that stays within 10 feet throughout the casting, finishing by touching it and an
    equally large heap of snow or ice. The copy has the original's statistics as of the casting, but is a construct with
    half the hit point maximum and cannot cast Simulacrum. It is friendly to you and those you name, follows your orders
    and acts on your turn. It never gains levels or takes short or long rests. It regains hit points only by repair
    during your long rest, staying within 5 feet of you, at 100 gp per hit point. It melts at 0 hit points, and
    recasting destroys it. Consumes powdered ruby worth at least 1,500 gp.

    - Targets: one beast or humanoid that stays within 10 feet throughout the casting.
    - Costly material: ruby powder worth at least 1,500 gp, consumed.

    - Does it regain spell slots? No. A Simulacrum can't take short or long rests, so it doesn't get slots back that
      way.
    - How many hit points does it have? A Simulacrum has half the hit point maximum of the original.
    - Can I have two? No. Casting Simulacrum again destroys the one that you made before.

  @things:spell-cast
  Scenario: Sleep (spell)
    Creatures that you pick in the sphere make a Wisdom save. One that fails is incapacitated until its next turn ends,
    and then saves again; a second failure leaves it unconscious for the rest of the spell. A target is freed by taking
    damage, or when someone within 5 feet spends an action shaking it. Elves and others that do not sleep pass
    automatically, as do creatures immune to exhaustion.

    - Targets: creatures that you choose in the area, though one that doesn't sleep or is immune to exhaustion saves
      automatically.
    - On a save: no effect; a success on the second save ends it.
    - Area: 5-foot-radius sphere.
    - New save: once, when its next turn ends.

    - How many hit points does it affect? Sleep does not go by hit points. Each creature that you choose in the sphere
      makes a Wisdom save.
    - Does it go by current hit points? No. Sleep ignores hit points and calls for a Wisdom save.
    - Does it work on elves? No. Elves, and other creatures that do not sleep, automatically save against Sleep.
    - Who is immune to it? Creatures that do not sleep, such as elves, and those immune to exhaustion automatically save
      against Sleep.
    - Does it affect my allies too? No. Sleep affects only the creatures that you choose in its sphere.
    - Does damage wake the target? Yes. Any damage ends Sleep on that creature.
    - How do I wake someone from it? Sleep ends on a creature that takes damage, or that someone within 5 feet spends an
      action to shake.
    - Does noise wake the target? No. Noise does not end Sleep. It takes damage, or an action spent shaking the sleeper.
    - Does the target fall asleep at once? No. A failed save against Sleep only incapacitates. The target falls
      unconscious if it fails again when its next turn ends.
    - Are hits on a sleeper critical hits? Yes. Once Sleep has made a creature unconscious, a hit from within 5 feet is
      a critical hit. It then wakes.
    - Does it take the weakest creature first? No. Sleep ignores hit points. Each creature that you pick in the area
      makes a Wisdom save.
    - Do I roll 5d8 for it? No. Sleep has no pool of hit points. Each target makes a Wisdom save.
    - Can someone use an action to wake the target? Yes. Someone within 5 feet can spend an action to shake a creature
      out of Sleep.

  @things:spell-cast
  Scenario: Sleet Storm
    Sleet heavily obscures the cylinder, puts out exposed flames and makes the ground difficult terrain. A creature
    makes a Dexterity save on starting its turn inside, or on its first entry in a turn. Failure both knocks it prone
    and breaks its concentration.

    - Targets: each creature in the area.
    - On a save: stays standing and keeps concentration.
    - Area: 20-foot-radius, 40-foot-high cylinder.
    - New save: when it first enters the area on a turn or starts a turn there.

    - Does it break concentration? Yes. A creature that fails the Dexterity save against Sleet Storm falls prone and
      loses concentration.
    - Does it block sight? Yes. The area of Sleet Storm is heavily obscured.
    - Is its area difficult terrain? Yes. The ground within Sleet Storm is difficult terrain.
    - Can I choose who it affects? No. Sleet Storm doesn't let you pick among the creatures in its cylinder, so allies
      there are at risk too.
    - Does it hit my allies too? Yes. Sleet Storm makes no exception for your allies in its area.

  @things:spell-cast
  Scenario: Slow (spell)
    Pick up to six creatures in the cube. Each that fails a Wisdom save has half speed, -2 to AC and Dexterity saves,
    and no reactions. Its turn allows an action or a bonus action but not both, and its Attack action gives just one
    attack. Its spells with somatic components fail 25 percent of the time. A target saves again as each of its turns
    ends, and a success frees it.

    - Targets: up to six creatures in the area.
    - Area: 40-foot cube.
    - New save: each time its turn ends.

    - Does the target get to repeat the save? Yes. A target of Slow repeats the Wisdom save as each of its turns ends.
    - Can the target take reactions? No. A creature under Slow can't take reactions, so it makes no opportunity attacks.
    - Can the target make more than one attack? No. A creature under Slow makes only one attack when it takes the Attack
      action.
    - Can the target take both an action and a bonus action? No. A creature under Slow must choose between its action
      and its bonus action each turn.
    - What does it do to spellcasting? Under Slow, a spell with a somatic component has a 25 percent chance of failing.
    - What is its penalty to AC and saves? Slow gives -2 to AC and to Dexterity saves, and halves speed.
    - Does it hit my allies too? No. Slow affects only the creatures that you choose in its cube, up to six.
    - Does it halve speed? Yes. Slow halves the speed of each target that fails its save.

  @things:spell-cast
  Scenario: Sorcerous Burst
    Your ranged spell attack on one creature or object deals 1d8 damage on a hit. You pick acid, cold, fire, lightning,
    poison, psychic or thunder. Any of the spell's d8s that shows an 8 lets you add another d8, up to a number of extra
    dice per casting equal to your spellcasting modifier.

    - Targets: one creature or object.
    - Damage: 1d8, +1d8 per 8 rolled (extra dice up to spellcasting modifier).
    - Damage type: acid, cold, fire, lightning, poison, psychic or thunder.
    - Growth: 2d8 at level 5, 3d8 at 11, 4d8 at 17.

    - What happens when I roll an 8? Each 8 rolled for Sorcerous Burst lets you add another d8. The extra dice cannot
      outnumber your spellcasting modifier.

  @things:spell-cast
  Scenario: Spare the Dying
    You stabilize one creature in range that is at 0 hit points but has not died.

    - Targets: one living creature at 0 hit points.
    - Growth: range 30 feet at level 5, 60 feet at 11, 120 feet at 17.

    - Does it heal or wake the target? No. Spare the Dying only makes the creature stable. It stays unconscious at 0 hit
      points.
    - Does it stop death saves? Yes. Spare the Dying makes the creature stable, so it makes no more death saves unless
      it takes damage.
    - Does it bring back the dead? No. Spare the Dying works only on a creature that is still alive at 0 hit points.

  @things:spell-cast
  Scenario: Speak with Animals
    You can talk with beasts, understand them, and try any skill option of the Influence action on them. Survival and
    companionship are about all that most will discuss, but they can at least tell of places and monsters nearby,
    including what they have noticed in the last day.

    - Targets: you.

    - Do the animals have to obey me? No. Speak with Animals only lets you talk with beasts. Any favor takes persuading.

  @things:spell-cast
  Scenario: Speak with Dead
    One corpse answers up to five of your questions. It needs a mouth, must not have been undead at death, and must not
    have been targeted by this spell in the past 10 days. It has only the knowledge and languages of its life, and tends
    to be terse, cryptic or repetitive. It may lie if you are antagonistic or it knows you for an enemy. Its soul does
    not return, so it cannot learn, grasp events since its death or guess at the future.

    - Targets: one corpse that has a mouth and has not been this spell's target for 10 days.

    - How many questions can I ask? Speak with Dead lets you ask up to five questions.
    - Can the corpse lie? Yes. Under Speak with Dead, a corpse may lie when you treat it with hostility, or when it
      knows you for an enemy.
    - Can I use it on the same corpse again? No. Speak with Dead fails on a corpse that it targeted in the last 10 days.

  @things:spell-cast
  Scenario: Speak with Plants
    Plants in an emanation that does not move with you can talk with you, obey simple orders and report what happened
    there over the last day. While the spell lasts, you can make plant-caused difficult terrain ordinary, or make ground
    with plants difficult. They can move their limbs for you but stay rooted. You can also converse with plant creatures
    in the area.

    - Targets: the plants within 30 feet.
    - Area: immobile 30-foot emanation.

  @things:spell-cast
  Scenario: Spider Climb
    Walls and ceilings become hands-free footing for one willing creature that you touch. Its speed also serves as a
    climb speed.

    - Targets: one willing creature.

    - Can I walk on the ceiling? Yes. The Spider Climb spell lets you move along walls and ceilings with your hands
      free.
    - Are my hands free? Yes. The Spider Climb spell leaves your hands free while you climb.

  @things:spell-cast
  Scenario: Spike Growth
    Spikes make the ground in the area difficult terrain. Each 5 feet that a creature moves into or inside it deals 2d4
    piercing damage, with no save. The ground looks natural: anyone unable to see it during the casting spots the danger
    before entering only with a Search action and a Wisdom (Perception or Survival) check that meets your save DC.

    - Targets: the ground around a point in range.
    - Damage: 2d4 per 5 feet moved.
    - Area: ground in a 20-foot-radius sphere.

    - How much damage does it deal per square? Spike Growth deals 2d4 piercing damage for each 5 feet that a creature
      moves into or within it.
    - Does it hurt a creature that stands still? No. Spike Growth deals damage only for moving into or within the area.
    - Does it affect my allies too? Yes. Spike Growth hurts anyone who moves through it, you and your allies included.
    - Is its area difficult terrain? Yes. The area of Spike Growth is difficult terrain.
    - Does teleporting out cause the damage? No. A creature that teleports does not travel through Spike Growth, so
      leaving that way costs no damage.
    - How does a creature notice it? A creature that did not see Spike Growth cast must Search and pass Wisdom
      (Perception or Survival) against your spell save DC to spot the danger.

  @things:spell-cast
  Scenario: Spirit Guardians
    Spirits circle you out to 15 feet. As you cast, you may exempt any creatures. All others have half speed in the
    area, and make a Wisdom save when it moves onto them, when they enter it or when they end a turn inside, at most
    once per turn. They take 3d8 damage, halved on a success. It is necrotic if you are evil, and radiant if you are
    good or neutral.

    - Targets: each creature within 15 feet of you, except those that you exempt as you cast it.
    - Damage type: radiant or necrotic.
    - Area: 15-foot emanation.
    - New save: whenever the area moves onto it, or it enters or ends a turn there, once a turn at most.

    - When does it deal damage? A creature saves against Spirit Guardians when the area moves onto it, or it enters or
      ends its turn there, at most once a turn.
    - Does moving it onto a creature deal damage? Yes. A creature must save when you move Spirit Guardians onto it,
      though only once a turn.
    - Does a creature save at the start of its turn? No. Starting a turn within Spirit Guardians does nothing. A
      creature saves on entering, ending its turn there, or having the area moved onto it.
    - Does a creature save at the end of its turn? Yes. A creature that ends its turn within Spirit Guardians saves,
      unless it already did so that turn.
    - Can it hurt a creature more than once a turn? No. A creature saves against Spirit Guardians only once a turn,
      though it can be made to save again on someone else's turn.
    - Can I spare my allies? Yes. When you cast Spirit Guardians, you can name creatures to be unaffected.
    - Can I spare someone after casting it? No. You choose who is safe from Spirit Guardians only as you cast it.
    - Does it halve speed? Yes. Spirit Guardians halves the speed of any creature in its area that you didn't spare,
      whether or not it saves.
    - Is its area difficult terrain? No. Spirit Guardians halves speed instead, which is not difficult terrain.
    - Does it move with me? Yes. Spirit Guardians stays around you wherever you go, out to 15 feet.
    - Does it take an action each turn? No. Once cast, Spirit Guardians needs only your concentration, so your actions
      are free for other things.
    - Does it affect a creature that I cannot see? Yes. Spirit Guardians affects every creature in its area that you
      didn't spare, seen or not.
    - Does it reach through walls? No. Spirit Guardians is an area of effect, so total cover such as a solid wall blocks
      it.
    - Does pushing a creature into it deal damage? Yes. A creature that enters Spirit Guardians must save, at most once
      a turn, and the spell makes no exception for being pushed.
    - Can I attack or cast other spells while it lasts? Yes. Spirit Guardians leaves your actions free, but starting
      another concentration spell ends it.

  @things:spell-cast
  Scenario: Spiritual Weapon
    A ghostly weapon floats where you place it, and can at once strike a creature within 5 feet of itself. This is your
    melee spell attack, for 1d8 + your spellcasting modifier in force damage. On later turns, a bonus action lets you
    move it as far as 20 feet and strike again.

    - Targets: a point in range, and then one creature no more than 5 feet from the weapon.

    - Can it attack on the turn I cast it? Yes. Casting Spiritual Weapon includes one attack on a creature within 5 feet
      of it.
    - How far can it move? As a bonus action you can move Spiritual Weapon up to 20 feet and attack with it.
    - What action does it take to attack again? On later turns, one bonus action moves Spiritual Weapon up to 20 feet
      and attacks with it.
    - Can it make opportunity attacks? No. Spiritual Weapon attacks only when you cast it or spend a bonus action on it.
    - Does it provoke opportunity attacks? No. Spiritual Weapon is not a creature, so moving it provokes nothing.
    - Can it be attacked? No. Spiritual Weapon has no AC or hit points, so attacks cannot harm it.
    - Does it count as an ally for Sneak Attack? No. Spiritual Weapon is not a creature, so it does not count as an ally
      beside the target.
    - Can I cast other spells on later turns while using it? Yes. Attacking with Spiritual Weapon on a later turn spends
      no slot, so you can cast with your action. A concentration spell would end it.
    - Can I cast a leveled spell on the turn I cast it? No. You can spend only one spell slot in a turn, and Spiritual
      Weapon uses it.
    - Can I keep it up with a concentration spell? No. Spiritual Weapon needs concentration, so casting Spirit Guardians
      or Bless ends it.
    - Do I add my modifier to the damage? Yes. Spiritual Weapon deals 1d8 force damage plus your spellcasting modifier.
    - Does it have to stay near me? No. Once cast, Spiritual Weapon can move beyond the spell's 60-foot range.
    - Does it disappear if I go down? Yes. Spiritual Weapon needs concentration, so it ends if you are incapacitated.
    - Can it score a critical hit? Yes. Spiritual Weapon makes a melee spell attack, so it can score a critical hit.
    - Does Extra Attack apply to it? No. Spiritual Weapon makes one attack for each bonus action.
    - Can it move and attack with one bonus action? Yes. One bonus action moves Spiritual Weapon up to 20 feet and then
      attacks with it.
    - Does it attack by itself? No. After it appears, Spiritual Weapon attacks only when you spend a bonus action on it.
    - Does attacking with it take a bonus action? Yes. Each attack with Spiritual Weapon after the first takes a bonus
      action.

  @things:spell-cast
  Scenario: Starry Wisp
    Your ranged spell attack on one creature or object deals 1d8 radiant damage on a hit. A target that is hit also
    gives off dim light out to 10 feet and gains nothing from being invisible, until your next turn ends.

    - Targets: one creature or object.
    - Tiers: levels 5, 11 and 17.

    - Does it reveal an invisible creature? Yes. A target hit by Starry Wisp glows and gains nothing from being
      invisible until your next turn ends.
    - Does it give Advantage? No. Starry Wisp makes the target glow and cancels invisibility, but gives no Advantage.

  @things:spell-cast
  Scenario: Stinking Cloud
    Foul gas heavily obscures the sphere. A creature that starts its turn inside makes a Constitution save. Failure
    leaves it poisoned for the rest of that turn, and that condition costs it both its action and its bonus action.
    Strong wind, such as Gust of Wind, clears the gas.

    - Targets: each creature that starts a turn in the cloud.
    - Area: 20-foot-radius sphere.
    - New save: whenever it starts a turn in the cloud.

    - What does a failed save do? A creature that fails against Stinking Cloud is poisoned for that turn, and can't take
      an action or bonus action. It can still move.
    - Can a creature that fails still move? Yes. Stinking Cloud takes away the creature's action and bonus action, not
      its movement.
    - Does it block sight? Yes. The area of Stinking Cloud is heavily obscured.
    - Does it work on creatures immune to poison? No. Stinking Cloud works through the poisoned condition, so a creature
      immune to that loses nothing.
    - Can I choose who it affects? No. Stinking Cloud doesn't let you pick among the creatures in its sphere, so allies
      there are at risk too.
    - Does it hit my allies too? Yes. Stinking Cloud makes no exception for your allies in its area.
    - Does it deal damage? No. Stinking Cloud deals no damage.

  @things:spell-cast
  Scenario: Stone Shape
    By touch, you remold a stone object, Medium at most, or a piece of stone up to 5 feet each way. You might make a
    weapon, seal a stone door, or open a small passage in a wall 5 feet thick. Two hinges and a latch are the most
    mechanism that the result can have.

    - Targets: one stone object, Medium at most, or up to 5 feet of stone each way.

  @things:spell-cast
  Scenario: Stoneskin
    A willing creature that you touch gains resistance to bludgeoning, piercing and slashing, whether or not the damage
    is magical. Consumes diamond dust worth at least 100 gp.

    - Targets: one willing creature.
    - Costly material: diamond dust worth at least 100 gp, consumed.

    - Does it work against magic weapons? Yes. Stoneskin resists all bludgeoning, piercing, and slashing damage, magical
      or not.
    - Does it stack with Rage? No. Two resistances to the same damage halve it only once, so Stoneskin adds nothing
      where Rage already applies.
    - Can I cast it on someone else? Yes. You can cast Stoneskin on any willing creature that you touch.

  @things:spell-cast
  Scenario: Storm of Vengeance
    As the storm gathers, every creature below it makes a Constitution save, or takes 2d6 thunder damage and is deafened
    while the spell lasts. Later effects come as your turns start. Turn 2: 4d6 acid to all creatures and objects below.
    Turn 3: bolts hit six different creatures or objects there for 10d6 lightning, halved by a Dexterity save. Turn 4:
    2d6 bludgeoning to all creatures below. Turns 5 to 10: 1d6 cold to all creatures below, and the area is heavily
    obscured difficult terrain, swept by strong wind, where nobody can make ranged attacks with weapons. The acid,
    bludgeoning and cold allow no save.

    - Targets: each creature under the cloud.
    - Save: Constitution or Dexterity.
    - On a save: no thunder or deafness (Constitution), half lightning (Dexterity).
    - Damage: 2d6, 4d6, 10d6 per bolt and 2d6 on turns 1 to 4, then 1d6 a turn.
    - Damage type: thunder, acid, lightning, bludgeoning, then cold.
    - Area: 300-foot radius.
    - New save: never.

  @things:spell-cast
  Scenario: Suggestion
    In up to 25 words, you propose a task to one creature that you can see, which must hear and understand you. The task
    has to sound achievable, and must not obviously mean damage to the creature or its allies. If it fails a Wisdom
    save, it is charmed and does its best to comply. The effect ends early once the task is finished, or if you or an
    ally damage it.

    - Targets: one creature that hears and understands you.
    - New save: never.

    - Can I make the target hurt itself? No. Suggestion cannot ask for anything that would obviously damage the target
      or its allies.
    - Can I make the target attack its allies? No. Suggestion cannot ask for anything that would obviously damage the
      target's allies.
    - Does it have to sound reasonable? No. Suggestion must only sound achievable, and not obviously damage the target
      or its allies.
    - Does it end if we damage the target? Yes. Suggestion ends if you or a companion damages the target.
    - Does the target have to understand me? Yes. The target of Suggestion must be able to hear and understand you.
    - How long can the suggestion be? A Suggestion can be up to 25 words.
    - Does immunity to being charmed stop it? Yes. Suggestion works by charming the target, so immunity to being charmed
      stops it.
    - Does the target get to repeat the save? No. The target saves once against Suggestion, when you cast it.
    - Does it end when the task is done? Yes. Suggestion ends once the target finishes what you asked.
    - Can I pick a target that I cannot see? No. You can cast Suggestion only on a creature that you can see.

  @things:spell-cast
  Scenario: Summon Dragon
    An allied Large dragon spirit appears in a free space that you can see, and vanishes at 0 hit points. It acts right
    after you and follows spoken orders, which cost no action; without orders it Dodges and moves from danger. It has AC
    14 + slot level, 50 hit points (+10 per slot level above 5), speed 30 feet, fly 60, swim 30, blindsight 30 and
    darkvision 60. It resists acid, cold, fire, lightning and poison, and you share one of these, picked at casting. It
    cannot be charmed, frightened or poisoned. Its Multiattack is one breath plus Rends numbering half the slot level,
    rounded down. Rend uses your spell attack modifier, reaches 10 feet and deals 1d6 + 4 + slot level piercing. The
    breath is a 30-foot cone of 2d6 damage, of a type it resists picked at casting, halved by a Dexterity save at your
    DC. Needs a dragon-engraved object worth at least 500 gp. The rest of the stat block is not restated.

    - Targets: an unoccupied space.
    - On a save: half damage from the spirit's breath (Dexterity save).
    - Damage: the spirit deals 1d6 + 9 per Rend, 2 Rends, and 2d6 by breath.
    - Damage type: piercing; breath is acid, cold, fire, lightning or poison.
    - Area: 30-foot cone for the spirit's breath.
    - Costly material: an object engraved with a dragon and worth at least 500 gp, not consumed.

    - When does the dragon act? The spirit from Summon Dragon takes its turn right after yours. It obeys your spoken
      orders, which take no action.

  @things:spell-cast
  Scenario: Sunbeam
    Everyone in the line makes a Constitution save. Failure means 6d8 radiant damage and blindness until your next turn
    starts; success means half damage and no blindness. While the spell lasts, you can fire another line as a Magic
    action, and a mote above you gives sunlight, bright for 30 feet and dim for 30 more.

    - Targets: each creature in the line.
    - On a save: half damage, and not blinded.
    - Area: 60-foot line, 5 feet wide.
    - New save: never.

    - Is its light sunlight? Yes. The light of Sunbeam is sunlight.
    - Can I fire it again on later turns? Yes. While Sunbeam lasts, you can use your action each turn to fire a new
      line, with no new slot.
    - Does it hit my allies too? Yes. Sunbeam makes no exception for your allies in its area.

  @things:spell-cast
  Scenario: Sunburst
    Sunlight flares around a point that you pick. Everyone in the sphere makes a Constitution save. Failure means 12d6
    radiant damage and being blinded for 1 minute; success means half damage and no blindness. A blinded creature
    repeats the save as each of its turns ends, and sees again on a success. Spell-made darkness in the area is
    dispelled.

    - Targets: each creature in the area.
    - On a save: half damage, not blinded.
    - Area: 60-foot-radius sphere.
    - New save: each time its turn ends.

    - Is its light sunlight? Yes. The light of Sunburst is sunlight.
    - Does it hit my allies too? Yes. Sunburst makes no exception for your allies in its area.

  @things:spell-cast
  Scenario: Symbol (spell)
    You hide a glyph, 10 feet across at most, on a surface or in a closable object, consuming powdered diamond worth at
    least 1,000 gp. Moving the object over 10 feet ends the spell harmlessly. Noticing the glyph takes Wisdom
    (Perception) against your save DC. You set its trigger, which can be limited by creature type, any exemptions and
    one effect. Once triggered, it dimly lights a 60-foot-radius sphere for 10 minutes, targeting whoever is inside
    then, first enters on a turn, or ends a turn inside, at most once a turn each. Each effect allows a save, and on a
    failure lasts 1 minute unless noted. Death (Constitution): 10d10 necrotic damage, halved on a success. Discord
    (Wisdom): no meaningful communication, disadvantage on attacks and ability checks. Fear (Wisdom): frightened, and
    flees at least 30 feet from the glyph each turn if able. Pain (Constitution): incapacitated. Sleep (Wisdom):
    unconscious for 10 minutes, or until damaged or shaken awake with an action. Stunning (Wisdom): stunned.

    - Targets: a surface, or an object that can be closed, and later each creature within 60 feet of the glyph.
    - Save: Constitution or Wisdom.
    - On a save: half damage (Death), otherwise no effect.
    - Damage: 10d10 (Death only).
    - Damage type: necrotic (death only).
    - Area: 60-foot-radius sphere.
    - Costly material: diamond powder worth at least 1,000 gp, consumed.
    - New save: when it first enters the area on a turn or ends a turn there, once a turn at most, but a success ends no
      effect that it already has.

  @things:spell-cast
  Scenario: Telekinesis
    On casting, and with a Magic action on later turns, you try to move one Huge or smaller creature or object you can
    see up to 30 feet any way, staying in range. A new target frees the old one. A creature that fails a Strength save
    is moved, and is restrained, aloft if lifted, until your next turn ends. It then falls unless you have used this on
    it again and it has failed again. An object moves automatically, unless worn or carried, in which case its bearer
    keeps it with a successful Strength save. You can also handle objects finely, such as opening a door.

    - Targets: one creature or object, Huge at most.
    - New save: each time you use the spell on it again.

    - How much can it lift? Telekinesis moves a Huge or smaller object or creature, with no weight limit given.
    - Can it pull a weapon from someone's hand? Yes. Telekinesis pulls away a carried object if the holder fails a
      Strength save.
    - Is a creature that it holds restrained? Yes. A creature gripped by Telekinesis is restrained until your next turn
      ends.

  @things:spell-cast
  Scenario: Telepathic Bond
    As many as eight willing creatures that you pick can all talk with one another mind to mind, with no shared language
    needed. Distance does not matter, but the link does not reach between planes. It does nothing for a creature unable
    to communicate in any language.

    - Targets: up to eight willing creatures that can communicate in some language.

  @things:spell-cast
  Scenario: Teleport (spell)
    You send either yourself and as many as eight willing creatures you can see, or one object you can see, to a place
    you know on your plane. The object can be Large at most, and no unwilling creature can be holding or carrying it. A
    permanent circle whose sigils you know, or having an object taken from the place within six months, guarantees
    arrival. Otherwise the GM rolls d100. Often visited, carefully studied or in sight: mishap 1-5, similar area 6-13,
    off target 14-24, on target 25 and up. Seen more than once but not well known, in the same order: 1-33, 34-43,
    44-53, 54 and up. Seen once or described: 1-43, 44-53, 54-73, 74 and up. Nonexistent place: mishap 1-50, otherwise
    similar area. A mishap deals 3d10 force damage to each traveler or the object and forces a reroll, and can recur. A
    similar area is the nearest place like the destination. Off target misses by 2d12 miles in a random direction.

    - Targets: you and as many as eight willing creatures, or one object, Large at most, that no unwilling creature
      holds or carries.
    - Damage: none, except 3d10 to each traveler per mishap.
    - Damage type: force, only on a mishap.

    - How many creatures can it affect? Teleport carries you and up to eight willing creatures.
    - Can it reach another plane? No. Teleport reaches only places on the plane where you are.
    - What is the chance of arriving on target? Teleport is certain with a permanent circle, or an object taken from
      there within six months. Otherwise it is 76 percent if very familiar, 47 seen casually, 27 seen once or described.
    - What does a mishap do? A Teleport mishap deals 3d10 force damage to each traveler, and the GM rolls on the table
      again.

  @things:spell-cast
  Scenario: Teleportation Circle
    You draw a portal on the ground, consuming inks worth at least 50 gp. It leads to a permanent circle on your plane
    whose sigils you know, and closes when your next turn ends. Whoever enters arrives within 5 feet of that circle, or
    in the closest free space. You start out knowing two Material Plane circles that the GM picks, and memorizing
    another takes 1 minute of study. Casting daily in one spot for 365 days makes a permanent circle.

    - Targets: a circle that you draw on the ground.
    - Area: 5-foot-radius circle.
    - Costly material: rare inks worth at least 50 gp, consumed.

  @things:spell-cast
  Scenario: Thaumaturgy
    Pick one small wonder. Four last 1 minute: your voice is up to three times louder and gives you advantage on
    Charisma (Intimidation) checks, your eyes look different, the ground shakes harmlessly, or flames waver or change
    brightness or color. Two are instant: a sound comes from a point you pick, or an unlocked door or window bangs open
    or shut. Up to three of the lasting effects can run at once.

    - Targets: you, or a point, flame, door, or window in range.

    - Does it give Advantage on Intimidation? Yes. The booming voice of Thaumaturgy gives Advantage on Charisma
      (Intimidation) checks for 1 minute.
    - Can it open a locked door? No. Thaumaturgy opens or slams only a door or window that is unlocked.
    - How many effects can I keep going? You can keep up to three 1-minute effects of Thaumaturgy going at once.

  @things:spell-cast
  Scenario: Tiny Hut
    A fixed shelter surrounds you. The casting fails unless every creature in the area fits wholly inside. Creatures and
    objects inside at the casting come and go freely; no others can pass. Spells up to level 3 cannot be cast across it,
    nor can their effects reach in. The inside stays dry and comfortable, and is dim or dark at your command (no
    action). Those inside can see out, but nobody can see in. It ends if you leave or recast it.

    - Targets: the area 10 feet around where you cast it.
    - Area: 10-foot emanation.

    - Can the caster leave it? No. The caster can't leave Tiny Hut without ending the spell.
    - Can my allies go in and out? Yes. Anyone who was inside when you cast Tiny Hut can pass in and out freely. The
      spell ends if you leave.
    - Can enemies get in? No. Tiny Hut keeps out every creature and object that wasn't inside when it was cast.
    - Which spells does it block? Tiny Hut blocks spells of level 3 or lower. Higher ones can be cast through it.
    - Does it block spells of level 4 and higher? No. Tiny Hut blocks only spells of level 3 or lower.
    - How many creatures fit inside? Tiny Hut holds as many creatures as fit wholly within 10 feet of you. It fails if
      one is only partly inside.
    - Can we see out of it? Yes. Tiny Hut is transparent from inside, though opaque from outside.
    - Can those outside see in? No. Tiny Hut is opaque from outside.

  @things:spell-cast
  Scenario: Tongues
    One creature you touch understands all speech that it hears and all signing that it sees, in any language. Its own
    speech or signing is understood by everyone who hears or sees it and knows a language.

    - Targets: one creature.

  @things:spell-cast
  Scenario: Tree Stride
    Once on each of your turns, you can step into a tree and out of another of its kind up to 500 feet away. Both must
    be alive and no smaller than you. Entering costs 5 feet of movement and tells you where all such trees in that
    distance are. Leaving costs 5 more, and puts you where you choose within 5 feet of either tree. With no movement
    left, you emerge within 5 feet of the first. You cannot end a turn inside a tree.

    - Targets: you.

  @things:spell-cast
  Scenario: True Polymorph
    You transform one creature or nonmagical object you can see. Unwilling creatures resist with a Wisdom save. The
    change ends if the target dies or is destroyed. Concentrating the full hour makes it last until dispelled. Creature
    to creature: the form's challenge rating cannot exceed the target's rating or level. It takes the form's stat block
    but keeps its own hit points, Hit Point Dice, alignment and personality. It gains the form's hit points as temporary
    hit points, lost when the spell ends. Its anatomy limits its actions, it cannot speak or cast spells, and gear melds
    in, unusable. Object to creature: the object cannot be worn or carried. The result is no larger, challenge rating 9
    at most, friendly to your party, obeys you, and acts right after your turn. Control ends after an hour. Creature to
    object: it and its gear become a nonmagical object no larger than itself, with that object's statistics, and it
    remembers nothing of that time.

    - Targets: one creature, or one nonmagical object that nobody wears or carries.
    - New save: never.

    - Can it become permanent? Yes. If you concentrate for the full hour, True Polymorph lasts until it is dispelled.
    - What is the highest challenge rating it can make? True Polymorph turns a creature into one of up to its own
      challenge rating or level. An object can become a creature no larger than itself, up to rating 9.

  @things:spell-cast
  Scenario: True Resurrection
    A creature you touch, dead 200 years or less and not of old age, revives at full hit points. Wounds, poison, magical
    contagions and the curses it had at death are gone, organs and limbs are restored, and an Undead returns to its
    non-Undead form. If no body remains, you say its name and it appears in a new one, in a free space you pick within
    10 feet. The spell consumes diamonds worth at least 25,000 gp.

    - Targets: one creature dead for 200 years at most, not of old age.
    - Healing: all hit points.
    - Costly material: diamonds worth at least 25,000 gp, consumed.

    - How long can the target have been dead? True Resurrection works on a creature that has been dead for up to 200
      years.
    - Does it need a body? No. True Resurrection can make a new body if the old one no longer exists. You must say the
      creature's name.

  @things:spell-cast
  Scenario: True Seeing
    You touch a willing creature and give it truesight out to 120 feet. The spell consumes mushroom powder worth at
    least 25 gp.

    - Targets: one willing creature.
    - Costly material: mushroom powder worth at least 25 gp, consumed.

    - Does it reveal invisible creatures and illusions? Yes. True Seeing gives truesight to 120 feet, which sees
      invisible creatures, through visual illusions, and in magical darkness.
    - Does it see through walls? No. The truesight from True Seeing doesn't see through solid things.

  @things:spell-cast
  Scenario: True Strike
    You attack once with the weapon that is the spell's component, which you must be proficient with and which must be
    worth at least 1 cp. Your spellcasting ability replaces Strength or Dexterity for both attack and damage. You pick
    whether the damage is radiant or the weapon's usual type. Either way, it adds 1d6 radiant damage at level 5, 2d6 at
    11 and 3d6 at 17.

    - Targets: you, and then the target of one weapon attack.
    - Damage: weapon's damage, using your spellcasting ability.
    - Damage type: radiant or the weapon's type.
    - Growth: +1d6 radiant at level 5, +2d6 at 11, +3d6 at 17.
    - Costly material: a weapon worth at least 1 cp that you are proficient with, not consumed.

    - Does it give Advantage? No. True Strike gives no Advantage. It makes one weapon attack using your spellcasting
      ability.
    - Does it help on the turn I cast it? Yes. You make the weapon attack as part of casting True Strike.
    - Does it work with Extra Attack? No. True Strike makes one attack and is not the Attack action, so Extra Attack
      does not apply.
    - Does it work with a ranged weapon? Yes. True Strike works with any weapon that you are proficient with and that is
      worth at least 1 copper, ranged ones included.
    - Does it work with Sneak Attack? Yes. True Strike is an attack with a weapon, so Sneak Attack applies if its usual
      conditions are met.
    - Which ability does it use? The attack from True Strike uses your spellcasting ability for both the attack roll and
      the damage.
    - Does it work with an unarmed strike? No. True Strike needs a weapon worth at least 1 copper, so an Unarmed Strike
      does not work.
    - How much extra damage does it add? True Strike adds 1d6 radiant damage at level 5, 2d6 at 11 and 3d6 at 17, and
      none before that.

  @things:spell-cast
  Scenario: Tsunami
    A wall of water rises at a point you pick. Everyone in it makes a Strength save against 6d10 bludgeoning damage,
    halved on a success. As each of your later turns starts, it rolls 50 feet away from you, carrying those inside. Huge
    or smaller creatures in it or in its path then make a Strength save against 5d10 bludgeoning damage, none on a
    success, taking it at most once a round. As that turn ends, the wall loses 50 feet of height and 1d10 of damage; at
    0 feet the spell is over. A creature inside can move only by swimming, after passing a Strength (Athletics) check
    against your save DC, and falls if it leaves the wall.

    - Targets: each creature in the wall.
    - On a save: half damage at first, no damage on later rounds.
    - Damage: 6d10 at first, then 5d10, dropping by 1d10 each round.
    - Area: wall up to 300 by 300 feet, 50 feet thick.
    - New save: each round that the moving wall holds it or reaches it, if it is Huge at most.

  @things:spell-cast
  Scenario: Vampiric Touch
    You drain one creature in reach with a melee spell attack. A hit deals 3d6 necrotic damage and heals you for half
    the necrotic damage dealt. While the spell lasts, you can spend a Magic action on each of your turns to attack this
    way again, changing targets if you like.

    - Targets: you, and then one creature in reach each turn.
    - Healing: half the necrotic damage dealt, to you.

    - How much does it heal me? Vampiric Touch heals you for half the necrotic damage that it deals.
    - Can I attack with it again on later turns? Yes. While Vampiric Touch lasts, you can use your action each turn to
      attack again, with no new slot.
    - Does it heal me? Yes. On a hit, Vampiric Touch heals you for half the necrotic damage dealt.

  @things:spell-cast
  Scenario: Vicious Mockery
    You insult one creature that you can either see or hear. If it fails a Wisdom save, it takes 1d6 psychic damage, and
    its next attack roll has disadvantage if made before its next turn ends.

    - Targets: one creature that you see or hear.
    - Tiers: levels 5, 11 and 17.
    - New save: never.

    - Does the target have to understand me? No. Vicious Mockery does not require the target to understand you.
    - Does the target have to hear me? No. Vicious Mockery needs you to see or hear the target. It does not say that the
      target must hear you.
    - Do I have to see the target? No. Vicious Mockery works on a creature that you can either see or hear.
    - Does it give Disadvantage? Yes. A target that fails against Vicious Mockery rolls its next attack with
      Disadvantage, if that comes before its next turn ends.
    - Does the Disadvantage cover every attack? No. Vicious Mockery spoils only the target's next attack roll.
    - Does it affect saves or checks? No. The Disadvantage from Vicious Mockery applies only to an attack roll.

  @things:spell-cast
  Scenario: Vitriolic Sphere
    Acid bursts from a point that you pick, and everyone in the sphere makes a Dexterity save. Failure means 10d4 acid
    damage now and 5d4 more when that creature's next turn ends. Success means half the first damage and none later. A
    higher slot raises only the first damage.

    - Targets: each creature in the area.
    - On a save: half the initial damage, none later.
    - Damage: 10d4, then 5d4 when the target's next turn ends.
    - Growth: +2d4 per slot level above 4, to the initial damage only.
    - Area: 20-foot-radius sphere.
    - New save: never.

  @things:spell-cast
  Scenario: Wall of Ice
    Ice 1 foot thick forms on a solid surface, as a dome or globe of up to 10-foot radius or a flat sheet of ten
    adjoining 10-foot squares. A creature whose space it crosses is pushed to the side you pick, with a Dexterity save
    against 10d6 cold damage. Each 10-foot section has AC 12 and 30 hit points, is vulnerable to fire, and is immune to
    cold, poison and psychic damage. A destroyed section leaves freezing air: a creature's first move through it on a
    turn forces a Constitution save against 5d6 cold damage. Either save halves the damage on a success.

    - Targets: a solid surface, and each creature where the wall appears.
    - Save: Dexterity or Constitution.
    - Damage: 10d6 when it appears, 5d6 from the freezing air.
    - Growth: +2d6 (wall) and +1d6 (freezing air) per slot level above 6.
    - Area: ten 10-foot-square panels, or dome or sphere up to 10-foot radius.

  @things:spell-cast
  Scenario: Wall of Stone
    You raise ten adjoining panels of nonmagical stone, either 10 feet square and 6 inches thick, or 10 by 20 feet and 3
    inches thick. Any shape works, but existing stone must join and firmly support it, and it cannot overlap a creature
    or object. Spans over 20 feet halve each panel's size. A creature whose space it crosses is pushed to the side you
    pick. One that would be fully enclosed gets a Dexterity save; success lets it spend its reaction to escape, moving
    as far as its speed. A panel has AC 15, with 30 hit points for each inch thick, and is immune to poison and psychic
    damage; the GM may have a destroyed one bring down its neighbors. The wall vanishes with the spell unless you
    concentrate the whole time, which makes it permanent and impossible to dispel.

    - Targets: a point in range where existing stone can support the wall.
    - On a save: can use its reaction to move out before being enclosed.
    - Area: ten panels, each 10 by 10 feet (or 10 by 20 at half thickness).

    - What are its AC and hit points? Each panel of Wall of Stone has AC 15 and 30 hit points an inch, so 180 at the
      usual 6 inches thick.
    - Can it become permanent? Yes. If you concentrate for the whole 10 minutes, Wall of Stone becomes permanent and
      can't be dispelled.
    - Does a creature get a save against being walled in? Yes. A creature that Wall of Stone would enclose makes a
      Dexterity save. Passing lets it spend its reaction to get out, moving as far as its speed.

  @things:spell-cast
  Scenario: Wall of Thorns
    A sight-blocking hedge 5 feet thick grows on a solid surface: a wall up to 60 feet long and 10 high, or a ring 20
    feet across and up to 20 high. Anyone in it as it appears makes a Dexterity save against 7d8 piercing damage. Each
    foot through it costs 4 feet of movement. First entering it on a turn, or ending a turn inside, forces a Dexterity
    save against 7d8 slashing damage, at most once a turn. Success halves either damage, and a higher slot raises both.

    - Targets: a solid surface, and each creature in the wall.
    - Damage: 7d8 piercing as it appears; 7d8 slashing to enter or end a turn in it.
    - Damage type: piercing when it appears, slashing later.
    - Growth: +1d8 per slot level above 6.
    - Area: wall up to 60 by 10 feet, or ring 20 feet across.
    - New save: when it first moves into the wall during a turn or ends a turn there, once a turn at most.

  @things:spell-cast
  Scenario: Warding Bond
    You touch a willing creature other than yourself. It gets resistance to all damage and +1 to its AC and saves, but
    whatever damage it takes, you take as well. Each of you must wear a platinum ring worth at least 50 gp throughout.
    The bond breaks if you fall to 0 hit points, the two of you are over 60 feet apart, or either of you receives this
    spell again.

    - Targets: one other willing creature.
    - Costly material: two platinum rings worth at least 50 gp each, worn by you and the target throughout, not
      consumed.

    - How much damage do I take? With Warding Bond, you take as much damage as the target does, after its resistance has
      halved it.
    - What does the target get? The target of Warding Bond gets +1 to AC and saves, and resistance to all damage, while
      within 60 feet of you.
    - Does it give resistance to all damage? Yes. The target of Warding Bond has resistance to every type of damage.
    - Does the caster get the resistance too? No. Only the target gets the resistance and the +1 from Warding Bond.
    - Does the shared damage force a concentration save? Yes. Damage that you take through Warding Bond is real damage,
      so it forces a save for any spell you are concentrating on.
    - What ends it? Warding Bond ends when you hit 0 hit points, you two are over 60 feet apart, it is recast on either,
      or you dismiss it.
    - Does it end if we are far apart? Yes. Warding Bond ends if you and the target are more than 60 feet apart.
    - Can I cast it on myself? No. Warding Bond must be cast on another willing creature.

  @things:spell-cast
  Scenario: Water Breathing
    As many as ten willing creatures that you pick gain underwater breathing on top of their usual kind.

    - Targets: up to ten willing creatures.

    - Can the targets still breathe air? Yes. Targets of Water Breathing go on breathing as they normally do, too.
    - Does it give a swim speed? No. Water Breathing only lets its targets breathe underwater.

  @things:spell-cast
  Scenario: Water Walk
    As many as ten willing creatures that you pick treat liquid surfaces as safe, firm ground. That includes acid, mud,
    snow, quicksand and lava, though lava's heat can still hurt them. Going under the surface, or getting back on top,
    costs a target a bonus action. One that falls into the liquid goes straight under.

    - Targets: up to ten willing creatures.

    - Does it work on lava or acid? Yes. Water Walk works on any liquid, lava and acid included, but lava's heat can
      still deal damage.

  @things:spell-cast
  Scenario: Web
    Webs fill a cube, making it lightly obscured difficult terrain. They must hang between two solid masses or coat a
    floor, wall or ceiling (5 feet deep), or else the spell ends as your next turn starts. A creature makes a Dexterity
    save on first entering them on any turn, or on starting its turn in them. Failure leaves it restrained while in the
    webs; breaking free takes its action and a Strength (Athletics) check against your save DC. Fire burns off a 5-foot
    cube in 1 round, and anyone starting a turn in the flames takes 2d4 fire damage.

    - Targets: each creature in the area.
    - On a save: not restrained.
    - Damage: 2d4, only from burning webs.
    - Damage type: fire, only from burning webs.
    - Area: 20-foot cube.
    - New save: when it first moves into the webs during a turn or starts a turn there, but breaking free takes an
      action and an Athletics check.

    - How does a creature break free? To escape Web, a creature spends an action and passes a Strength (Athletics) check
      against your spell save DC.
    - When does a creature have to save? A creature saves against Web when it starts its turn in the webs, or first
      enters them on any turn.
    - Do creatures save as soon as I cast it? No. A creature already in the area saves against Web when its own turn
      starts.
    - Is it flammable? Yes. Fire burns away a 5-foot cube of Web in 1 round, dealing 2d4 fire damage to anyone who
      starts a turn in it.
    - How much damage do burning webs deal? A burning cube of Web deals 2d4 fire damage to a creature that starts its
      turn there.
    - Does it need something to anchor to? Yes. Web must hang between two solid masses or lie across a floor, wall or
      ceiling. Otherwise it ends when your next turn starts.
    - Can I cast it on open ground? Yes. Web can lie across a floor, where it is 5 feet deep.
    - Is its area difficult terrain? Yes. Web is difficult terrain, even for a creature that makes its save.
    - Does it affect my allies too? Yes. Web can catch anyone in the webs, allies included.
    - Does a creature pushed into it have to save at once? Yes. A creature saves the first time it enters Web on any
      turn, even if pushed.
    - Does it block sight? No. Web only lightly obscures its area.
    - Does breaking free take an action? Yes. Breaking out of Web takes an action and a Strength (Athletics) check
      against the spell save DC.
    - Can a creature try to break free? Yes. A creature restrained by Web can spend its action on a Strength (Athletics)
      check against the spell save DC.
    - Does it deal damage by itself? No. Web deals no damage by itself.

  @things:spell-cast
  Scenario: Weird (spell)
    Creatures that you pick in the sphere make a Wisdom save against imagined terrors. Failure means 10d10 psychic
    damage and being frightened; success means half damage and no fear. A frightened target repeats the save as each of
    its turns ends: failure deals 5d10 psychic damage, and success frees it from the spell.

    - Targets: creatures that you choose in the area.
    - On a save: half damage, not frightened (a later success ends the spell on it).
    - Damage: 10d10, then 5d10 per failed end-of-turn save.
    - Area: 30-foot-radius sphere.
    - New save: each time its turn ends.

  @things:spell-cast
  Scenario: Wind Walk
    You and as many as ten willing creatures you pick become clouds that fly at 300 feet, hover, cannot be prone, and
    resist bludgeoning, piercing and slashing damage. A cloud's only actions are to Dash or to start changing back.
    Changing back takes a Magic action and then 1 minute, spent stunned. Becoming a cloud again while the spell lasts
    also takes a Magic action and 1 minute. A cloud in flight when the spell ends sinks 60 feet a round for up to 1
    minute, landing safely, or else falls the rest of the way.

    - Targets: you and as many as ten willing creatures.

  @things:spell-cast
  Scenario: Wind Wall
    Wind rises along one unbroken path of any shape on the ground. Anyone in it as it appears makes a Strength save
    against 4d8 bludgeoning damage, halved on a success. It stops fog, smoke and other gases, gaseous creatures, and
    flying creatures or objects up to Small size, and it blows light loose material upward. Ordinary missiles such as
    arrows and bolts always miss a target behind it, but the likes of giants' or siege engines' boulders get through.

    - Targets: a point on the ground, and each creature where the wall appears.
    - Area: wall up to 50 feet long by 15 high, 1 foot thick.

    - Does it stop arrows? Yes. Arrows, bolts, and other ordinary missiles shot through Wind Wall miss automatically.
      Boulders from giants or siege engines get through.
    - Can creatures pass through it? Yes. Wind Wall stops only Small or smaller fliers and creatures in gaseous form.

  @things:spell-cast
  Scenario: Wish (spell)
    You copy any spell up to level 8, ignoring its requirements and costly components. Or pick one: create a nonmagical
    object, at most 25,000 gp and 300 feet each way, on free ground you can see; fully heal yourself and up to twenty
    creatures you can see, ending effects that Greater Restoration covers; give up to ten you can see permanent
    resistance to one damage type, or 8 hours' immunity to one spell or magical effect; swap a feat that is not a
    prerequisite of your other feats or features for one you qualify for; or have a roll from the last round rerolled,
    optionally with advantage or disadvantage, keeping either result. The GM rules on other wishes, which may fail, go
    wrong or draw foes or divine intervention; undoing the multiverse fails. Anything but copying a spell strains you.
    Until you finish a long rest, each spell you cast deals you 1d10 necrotic damage per spell level, which nothing
    reduces or prevents. Your Strength becomes 3 for 2d4 days; each day of rest, with light activity at most, cuts 2
    days from what remains. You also have a 33 percent chance of losing Wish forever.

    - Targets: you, or whatever the wish or the copied spell affects; you must see any creatures that it heals or
      protects.

    - Which spells can it copy? Wish copies any spell of level 8 or lower, with no need for its components or other
      requirements.
    - Does copying a spell cause the stress? No. Using Wish to copy a spell of level 8 or lower causes no stress, and no
      risk of losing it.
    - What is the chance of losing it? Any use of Wish other than copying a spell has a 33 percent chance that you can
      never cast it again.
    - Does a copied spell need its costly components? No. A spell copied by Wish needs no components, even costly ones.

  @things:spell-cast
  Scenario: Word of Recall
    You teleport to your sanctuary, taking as many as five willing creatures no more than 5 feet from you. Everyone
    lands in the free spaces closest to the spot you chose. You must first have set the sanctuary by casting this spell
    there. Trying to teleport without one does nothing.

    - Targets: you and as many as five willing creatures within 5 feet.
