Feature: Spells
  Source: Spellcasting > Spell Descriptions

  @things:spell-cast
  Scenario: Acid Arrow
    You shoot acid at one target with a ranged spell attack. A hit deals 4d4 acid damage now, then 2d4 more when the
    target's next turn ends. A miss still deals half of the first roll, with nothing later.

    - Targets: one target.
    - Damage: 4d4 (half on a miss); a hit adds 2d4 as the target's next turn ends.
    - Growth: +1d4 to both rolls per slot level above 2.

    - Does it deal damage on a miss? Yes. A missed Acid Arrow still deals half of its first damage, but none of the
      later damage.
    - When does the later damage happen? The later damage of Acid Arrow comes once, as the target's next turn ends, and
      only if you hit.

  @things:spell-cast
  Scenario: Acid Splash
    You throw acid at one creature, or at two that are no more than 5 feet apart. You must be able to see each. Each
    makes a Dexterity save, taking 1d6 acid damage on a failure and none on a success.

    - Targets: one creature, or two that are no more than 5 feet apart.
    - Tiers: levels 5, 11 and 17.

    - How many creatures can it affect? Acid Splash targets one creature that you can see, or two of them no more than 5
      feet apart.
    - Does it affect my allies too? No. Acid Splash affects only the one or two creatures that you pick.

  @things:spell-cast
  Scenario: Aid (spell)
    As many as three creatures that you pick each add 5 to both their current and their maximum hit points while the
    spell lasts.

    - Targets: up to three creatures.
    - Healing: +5 to current and maximum hit points while the spell lasts.
    - Growth: +5 hit points per slot level above 2.

    - Is it temporary hit points? No. Aid raises both current and maximum hit points by 5. They are not temporary hit
      points.
    - Does it stack with temporary hit points? Yes. Aid raises your real hit points, so you can have temporary hit
      points as well.
    - Does it raise the hit point maximum? Yes. Aid adds 5 to both maximum and current hit points for 8 hours, and 5
      more per slot level above 2.
    - Does it get a downed ally back up? Yes. Aid raises current hit points by 5, so a living creature at 0 wakes up.
    - How many creatures can it affect? Aid affects up to three creatures. A higher slot adds hit points, not targets.
    - Can I cast it on myself? Yes. You can be one of the three creatures that get Aid.
    - Do two castings of it stack? No. Two castings of Aid do not add up. Only the stronger one counts.
    - Does it end if I fall unconscious? No. Aid needs no concentration, so it goes on if you fall unconscious.

  @things:spell-cast
  Scenario: Alarm (spell)
    You ward a door, window, or area that fits in a 20-foot cube. Any creature of Tiny size or more trips the alarm by
    touching or entering it, except those you exempt while casting. You also pick the signal then: a bell that rings for
    10 seconds and carries 60 feet, or a ping in your head that reaches you up to 1 mile away and wakes you.

    - Targets: a door, a window, or an area that fits in a 20-foot cube.
    - Area: up to a 20-foot cube.

    - Does it wake me up? Yes. The mental version of Alarm wakes you, so long as the warded place is at most 1 mile
      away.
    - Does an invisible creature set it off? Yes. Alarm goes off when a creature touches or enters the area, seen or
      not, unless you exempted it when casting.

  @things:spell-cast
  Scenario: Alter Self
    Pick one of three changes; swapping later takes an action. Aquatic Adaptation: you breathe water and swim as fast as
    you walk. Change Appearance: you take any looks and voice, even another race's, but keep your statistics, size, and
    basic shape; a new look takes an action. Natural Weapons: your unarmed strikes become magical, are made with
    proficiency, get +1 to attack and damage, and deal 1d6 bludgeoning, piercing, or slashing damage to suit what you
    grew.

    - Targets: you.
    - Damage: 1d6 unarmed, with a +1 bonus (Natural Weapons).
    - Damage type: bludgeoning, piercing, or slashing (natural weapons).

    - Can it change my size? No. Alter Self keeps your size and your basic shape.
    - Can I switch options while it lasts? Yes. You can use an action to swap one option of Alter Self for another.
    - Does it let me breathe underwater? Yes. The aquatic option of Alter Self lets you breathe water and swim at your
      full speed.

  @things:spell-cast
  Scenario: Animal Friendship
    One beast that you can see makes a Wisdom save, and you charm it if it fails. It has to both see and hear you, and
    the spell doesn't work on one with Intelligence 4 or more. Any harm to it from you or a companion ends the spell.

    - Targets: one beast with Intelligence 3 or less that both sees and hears you.
    - New save: never.

    - Does it work on a clever beast? No. Animal Friendship fails on a beast whose Intelligence is 4 or more.
    - Does it end if we damage the target? Yes. Animal Friendship ends if you or a companion harms the beast.
    - Does it let me control the animal? No. Animal Friendship only charms the beast. It does not have to obey you.

  @things:spell-cast
  Scenario: Animal Messenger
    A Tiny beast that you can see carries up to 25 words to a place you have been. There it repeats them in your voice,
    but only to someone who fits the general description you gave. A day's travel is about 50 miles for a flier and 25
    for any other. The trip must fit within the duration, or nothing is delivered and the animal comes back to the place
    of casting.

    - Targets: one Tiny beast.
    - Growth: +48 hours of duration per slot level above 2.

    - How long can the message be? The message of Animal Messenger can be up to 25 words.
    - How far does the animal travel? An Animal Messenger covers about 25 miles a day, or 50 if it flies.

  @things:spell-cast
  Scenario: Animal Shapes
    You turn willing creatures that you can see, as many as you like, into beasts of at most Large size and challenge
    rating 4. Their forms can differ, and an action on a later turn changes them again. Each uses the beast's statistics
    and hit points but keeps its own alignment, Intelligence, Wisdom, and Charisma. It can do only what the form allows,
    with no speech or spellcasting, and its gear merges in and gives no benefit. A target reverts early at 0 hit points
    or on dying. On reverting it has its earlier hit points, less any damage left over from dropping to 0, and is
    knocked out only if that takes those to 0 too.

    - Targets: any number of willing creatures.

  @things:spell-cast
  Scenario: Animate Dead
    You raise a Small or Medium humanoid's remains: bones as a skeleton, or a corpse as a zombie. With a bonus action on
    your turn, you give one mental order to any such servants within 60 feet, setting their next action and move or a
    general task, which they pursue until done. Without orders they only defend themselves. They stop obeying after 24
    hours. Recasting on them before then keeps up to four for 24 hours more, but raises none. Each creature needs its
    own remains.

    - Targets: one pile of bones or one Small or Medium humanoid's corpse, or up to four undead that you already made
      with it.
    - Growth: +2 undead raised or kept per slot level above 3.

    - How many undead can it make or keep? Animate Dead makes one undead, or renews control of four. Each slot level
      above 3 adds two to either number.
    - How long do I control the undead? Animate Dead gives control for 24 hours. Cast it again before then to keep
      control, or the creature stops obeying.
    - Does it work on any corpse? No. Animate Dead needs the corpse or bones of a Small or Medium humanoid.
    - Does commanding the undead take a bonus action? Yes. One bonus action gives the same order to any of your Animate
      Dead creatures within 60 feet. They follow it until it is done.

  @things:spell-cast
  Scenario: Animate Objects
    Up to ten nonmagical objects that nobody wears or carries become your constructs. Medium counts as two, Large four,
    and Huge eight; nothing bigger works. A bonus action gives one mental order to any within 500 feet, followed until
    done; without orders they only defend themselves. Each attacks with one slam on a creature within 5 feet,
    bludgeoning unless the GM rules it slashing or piercing. Tiny: AC 18, 20 hit points, +8 for 1d4 + 4. Small: AC 16,
    25 hit points, +6 for 1d8 + 2. Medium: AC 13, 40 hit points, +5 for 2d6 + 1. Large: AC 10, 50 hit points, +6 for
    2d10 + 2. Huge: AC 10, 80 hit points, +8 for 2d12 + 4. They move 30 feet, flying and hovering if they have no limbs
    to move on, or 0 if fastened down. They have 30-foot blindsight and are blind past it. At 0 hit points one is an
    object again and takes the leftover damage. Ability scores are not restated.

    - Targets: up to ten nonmagical objects, Huge at most, that nobody wears or carries; a Medium one counts as two, a
      Large as four, and a Huge as eight.
    - Damage: 1d4 + 4 (Tiny) to 2d12 + 4 (Huge) per slam.
    - Damage type: bludgeoning, or slashing or piercing if the gm rules so.
    - Growth: +2 objects per slot level above 5.

    - How many objects can it animate? Animate Objects animates ten objects. A Medium one counts as two, Large as four,
      and Huge as eight. Each higher slot level adds two.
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
    - Area: 10-foot radius around you.

    - Does it keep out undead and constructs? No. Undead and constructs pass through Antilife Shell freely.
    - Does it stop ranged attacks and spells? No. Spells, ranged weapons, and reach weapons all work through Antilife
      Shell.

  @things:spell-cast
  Scenario: Antimagic Field
    An invisible sphere travels with you, and nobody in it can cast spells. Other magic can't enter it or affect targets
    inside, and ongoing magic is suppressed there while its duration keeps running. Effects from an artifact or deity
    are exempt. A slot used on a suppressed spell is still spent. Magic items are mundane inside, as is a magic weapon
    used from inside or against a target there; a weapon or ammunition regains its magic on fully leaving. Teleportation
    and planar travel fail both in and out, and portals and extradimensional openings close while covered. Magically
    summoned or created creatures and objects vanish while covered, and such a creature is back once its space is clear
    of the sphere. Dispel magic and the like don't affect the field, nor does another such field.

    - Targets: the area within 10 feet of you.
    - Area: 10-foot-radius sphere around you.

    - Do magic items work inside it? No. Magic items lose their magic inside an Antimagic Field, so a magic sword is
      only a sword there.
    - Can spells be cast inside it? No. Nobody can cast a spell inside an Antimagic Field, not even its caster.
    - Does it end spells for good? No. An Antimagic Field only suppresses spells. They work again outside it, though
      their time keeps running.
    - Does Dispel Magic end it? No. Dispel Magic does nothing to an Antimagic Field.
    - Can someone teleport into or out of it? No. Teleportation fails both into and out of an Antimagic Field.

  @things:spell-cast
  Scenario: Antipathy/Sympathy
    You make a creature or object (Huge at most), or an area up to a 200-foot cube, repel or attract one kind of
    intelligent creature, such as goblins. One of that kind makes a Wisdom save on seeing the target or coming within 60
    feet. Antipathy: on a failure it is frightened whenever it sees the target or is that close, and must then move to
    the closest safe place where it can't see the target. Sympathy: on a failure it must move each turn to get into the
    area or within reach, and then can't choose to leave; harm from the target allows a new save. Under either effect it
    saves again every 24 hours, and whenever it ends a turn beyond 60 feet and unable to see the target. Succeeding on
    that end-of-turn save also tells it that the urge was magical. Any success frees it and makes it immune for 1
    minute.

    - Targets: one creature or object, Huge at most, or an area that fits in a 200-foot cube.
    - On a save: no effect, and immune for 1 minute.
    - Area: within 60 feet or sight of the target, which can be a 200-foot cube.
    - New save: when it ends a turn over 60 feet from the target and unable to see it, every 24 hours, and, under
      sympathy, when the target harms it.

  @things:spell-cast
  Scenario: Arcane Eye
    You see through an invisible floating eye that looks all around, with normal sight and 30 feet of darkvision. An
    action moves it as far as 30 feet. It can roam any distance from you, but not to another plane. It needs a gap at
    least 1 inch across to get past anything solid.

    - Targets: a point in range.

    - Can it pass through walls? No. Solid barriers stop the Arcane Eye, but it fits through a gap 1 inch across.
    - How do I move it? You move the Arcane Eye up to 30 feet with an action.

  @things:spell-cast
  Scenario: Arcane Hand
    A Large hand appears in an empty space that you can see, without filling it. It is an object with AC 20, your
    maximum hit points, Strength 26 (+8), and Dexterity 10; at 0 hit points the spell ends. On casting, and later with a
    bonus action, move it up to 60 feet, then pick one use. The first three reach 5 feet. Fist: a melee spell attack on
    a creature or object for 4d8 force damage. Push: if its Strength check beats a creature's Athletics, it shoves the
    creature up to 5 feet plus 5 per point of your spellcasting modifier, and follows. Grasp: it grapples a creature,
    Huge at most, using its Strength; a bonus action then crushes for 2d6 + your spellcasting modifier bludgeoning
    damage. Push and grasp checks have advantage against Medium or smaller targets. Interpose: until ordered otherwise,
    it stays between you and one creature, giving you half cover from it. That creature can pass only with Strength
    above 26, and then as difficult terrain.

    - Targets: an unoccupied space, and then a target for the hand.
    - Damage: 4d8 (fist) or 2d6 + spellcasting modifier (crush).
    - Damage type: force (fist) or bludgeoning (crush).
    - Growth: +2d8 fist and +2d6 crush per slot level above 5.

    - What are its AC and hit points? The Arcane Hand has AC 20, and as many hit points as your own maximum.
    - Does using it on later turns take a bonus action? Yes. On later turns, a bonus action moves the Arcane Hand up to
      60 feet and uses one of its effects.

  @things:spell-cast
  Scenario: Arcane Lock
    You lock a shut door, window, gate, chest, or other way in. It opens as usual for you and anyone you name while
    casting. Others must break it, or dispel or suppress the spell, and DCs to break it or pick its locks are 10 higher.
    An optional password, said within 5 feet, suppresses the spell for 1 minute; knock does so for 10. Casting uses up
    gold dust worth 25 gp or more.

    - Targets: one closed door, window, gate, chest, or other way in.
    - Costly material: gold dust worth at least 25 gp, consumed.

    - Can the lock be picked? Yes. A lock under Arcane Lock can be picked, but the DC rises by 10.

  @things:spell-cast
  Scenario: Arcane Sword
    A floating blade appears and at once strikes a target up to 5 feet from it, using your melee spell attack, for 3d10
    force damage. Each turn of yours, a bonus action lets you send it as far as 20 feet to a place you can see and
    attack again, switching targets if you like. It needs a miniature platinum sword worth 250 gp, which is not
    consumed.

    - Targets: a point in range, and then one target no more than 5 feet from the sword.
    - Costly material: a miniature platinum sword worth 250 gp, not consumed.

  @things:spell-cast
  Scenario: Arcanist's Magic Aura
    You mislead divinations about a willing creature, or an object that nobody else wears or carries. Use either effect
    or both. False Aura: you alter what aura-sensing magic learns of the target, so an object can read as magical,
    nonmagical, or of a school you pick, and you can let anyone handling it sense the false magic. Mask: you fool magic
    that detects creature types, and the target counts as a type or alignment you pick for other spells and magical
    effects. Casting the same effect on it daily for 30 days makes it last until dispelled.

    - Targets: one willing creature, or one object that nobody else wears or carries.

  @things:spell-cast
  Scenario: Astral Projection
    You and as many as eight willing creatures enter the Astral Plane as astral forms with the same statistics and gear;
    the spell is wasted if you are there already. The bodies stay behind unconscious, without aging or needing food or
    air. Damage and effects on a form never carry to its body. Cutting a traveler's silver cord kills it instantly, but
    only an effect that says so can cut one. On entering another plane, including the starting one, a traveler rejoins
    its body and gear there. You can end the spell for all with an action. It ends for one traveler if its form or body
    falls to 0 hit points or is hit by a successful dispel magic. With its cord whole, it then wakes in its body. If you
    are sent back early, the others must find their own way. Each traveler uses up a jacinth worth at least 1,000 gp and
    a carved silver bar worth at least 100 gp.

    - Targets: you and as many as eight willing creatures.
    - Costly material: a jacinth worth at least 1,000 gp and a carved silver bar worth at least 100 gp for each
      creature, consumed.

  @things:spell-cast
  Scenario: Augury
    You ask about one thing you mean to do in the coming 30 minutes. The GM answers weal (good), woe (bad), both, or
    nothing (neither), ignoring whatever might alter the outcome, such as more spells. Each casting after your first
    between long rests adds 25 percent to the chance of a random answer, which the GM rolls secretly. It needs divining
    tokens worth 25 gp or more, which are not consumed.

    - Targets: you.
    - Costly material: marked sticks, bones, or the like worth at least 25 gp, not consumed.

    - How far ahead does it see? Augury covers a plan that you will carry out in the next 30 minutes.
    - What happens if I cast it again? Before a long rest, each Augury after the first adds a 25 percent chance of a
      random omen.

  @things:spell-cast
  Scenario: Awaken
    A beast or plant, Huge at most, with Intelligence 3 or lower or none at all, gets Intelligence 10 and speaks one of
    your languages. A plant also gets movement and humanlike senses, with statistics that the GM picks. You charm it for
    30 days, ending early if you or your companions harm it. It then decides from its treatment whether to stay
    friendly. Casting uses up an agate worth 1,000 gp or more.

    - Targets: one beast or plant, Huge at most, with Intelligence 3 or less or none.
    - Costly material: an agate worth at least 1,000 gp, consumed.

  @things:spell-cast
  Scenario: Bane
    Pick as many as three creatures that you can see. Each makes a Charisma save. Those that fail take 1d4 off every
    attack roll and saving throw while the spell lasts.

    - Targets: up to three creatures.
    - New save: never.

    - How many creatures can it affect? Bane targets up to three creatures that you can see, plus one for each slot
      level above 1.
    - Does it apply to ability checks? No. Bane takes 1d4 off attack rolls and saving throws only.
    - Does it change damage rolls? No. Bane takes 1d4 off attack rolls and saving throws, not damage.
    - Does the target get to repeat the save? No. A target saves once against Bane, when you cast it.
    - Does it apply to concentration saves? Yes. Bane takes 1d4 off every saving throw, including those for
      concentration and death saves.
    - Do two castings of it stack? No. A creature under two castings of Bane subtracts only one d4.
    - How much does it subtract? Bane takes 1d4 off each attack roll and saving throw of a target that failed its
      Charisma save.
    - Can I pick a target that I cannot see? No. You can cast Bane only on a creature that you can see.
    - Does it end if I lose sight of the target? No. You must see the target to cast Bane, but losing sight of it
      afterward does not end the spell.

  @things:spell-cast
  Scenario: Banishment
    One creature that you can see is banished if it fails a Charisma save. A native of your current plane waits,
    incapacitated, in a harmless demiplane and comes back when the spell ends. Any other creature goes to its home
    plane, and comes back only if the spell ends short of the full minute. A returning creature lands in its old space,
    or the closest free one if that is taken.

    - Targets: one creature.
    - New save: never.

    - Does the target get to repeat the save? No. Banishment allows one Charisma save when it is cast, and none after
      that.
    - Can it be permanent? Yes. If Banishment lasts the full minute, a creature native to another plane stays there. Any
      other creature returns.
    - Does the target return if I lose concentration? Yes. If Banishment ends before the minute is up, the target comes
      back at once.
    - Where does the target come back? When Banishment ends, the target returns to the space it left, or the nearest
      empty one if that is taken.
    - Is the target incapacitated while it is gone? Yes. A target native to your plane is incapacitated by Banishment,
      which ends its concentration. One sent to its home plane is not.
    - Can we attack the target while it is gone? No. A target of Banishment is on another plane, so attacks from here
      can't reach it.
    - Can a higher slot banish more creatures? Yes. Banishment takes one more target for each slot level above 4.

  @things:spell-cast
  Scenario: Barkskin
    One willing creature has a minimum AC of 16 while the spell lasts, whatever armor it wears. A higher AC is
    unchanged.

    - Targets: one willing creature.

    - What AC does it give? With Barkskin, the target's AC cannot fall below 16.
    - Do other bonuses add on top of it? No. Barkskin is a floor of 16. Work out your AC as usual, and use 16 if that is
      higher.

  @things:spell-cast
  Scenario: Beacon of Hope
    Pick as many creatures as you like. While the spell lasts, all healing that they receive restores its highest
    possible amount, and they make Wisdom saves and death saves with advantage.

    - Targets: any number of creatures.

    - Does it maximize all healing? Yes. A target of Beacon of Hope gets the most hit points possible from any healing,
      potions included.
    - Does it help with death saves? Yes. Beacon of Hope gives Advantage on death saves and Wisdom saves.

  @things:spell-cast
  Scenario: Bestow Curse
    A creature that fails a Wisdom save gets one curse, picked as you cast: disadvantage on checks and saves with one
    ability; disadvantage when attacking you; a Wisdom save as each of its turns starts, losing that turn's action on a
    failure; or 1d8 extra necrotic damage from your attacks and spells. The GM may allow a different curse that is no
    stronger. Remove curse ends it. A level 4 slot lets you concentrate for 10 minutes. Higher slots need no
    concentration, and last 8 hours at level 5 or 6, 24 hours at 7 or 8, and until dispelled at 9.

    - Targets: one creature.
    - Damage: 1d8 extra from your attacks and spells (one curse option).
    - Damage type: necrotic (one curse option).
    - New save: never to end the curse; one kind of curse has it save as each of its turns starts, for that turn only.

    - Does a higher slot remove concentration? Yes. Bestow Curse needs no concentration with a slot of level 5 or
      higher. A level 4 slot still needs it.
    - Which curses can I pick? Bestow Curse offers Disadvantage on one ability's checks and saves, Disadvantage
      attacking you, a Wisdom save each turn to act, or 1d8 extra necrotic damage from you.

  @things:spell-cast
  Scenario: Black Tentacles
    Tentacles make a square of ground that you can see difficult terrain. Any creature makes a Dexterity save on
    starting its turn there, or on its first entry in a turn. A failure means 3d6 bludgeoning damage and being
    restrained while the spell lasts. One already held takes the 3d6 as its turn starts there, with no save. Breaking
    free takes its action and a successful Strength or Dexterity check, whichever it prefers, against your spell save
    DC.

    - Targets: each creature in a 20-foot square of ground.
    - On a save: no damage, and not restrained.
    - Area: 20-foot square.
    - New save: never once it is restrained; breaking free takes an action and a Strength or Dexterity check.

    - How does a creature escape? A creature held by Black Tentacles spends an action on a Strength or Dexterity check
      against your spell save DC.
    - Is its area difficult terrain? Yes. The ground under Black Tentacles is difficult terrain.
    - Does it hit my allies too? Yes. Black Tentacles affects any creature in its square, your allies included.

  @things:spell-cast
  Scenario: Blade Barrier
    Spinning blades form an upright wall, either a line up to 100 feet long or a ring up to 60 feet across, with a
    height of up to 20 feet and a thickness of 5. It is difficult terrain, and those behind it have three-quarters
    cover. Any creature that starts its turn in it, or makes its first entry in a turn, makes a Dexterity save against
    6d10 slashing damage, halved on a success.

    - Targets: each creature in the wall.
    - Area: wall up to 100 feet long, or ring up to 60 feet across.
    - New save: when it first enters the area on a turn or starts a turn there.

    - Does it give cover? Yes. Blade Barrier gives three-quarters cover.
    - Does it hit my allies too? Yes. Blade Barrier makes no exception for your allies in its area.

  @things:spell-cast
  Scenario: Bless
    As many as three creatures that you pick can add 1d4 to every attack roll and saving throw they make while the spell
    lasts.

    - Targets: up to three creatures.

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
    One creature that you can see makes a Constitution save against 8d8 necrotic damage, halved on a success. Undead and
    constructs are immune. Against a plant creature or magical plant, the save has disadvantage and the damage is
    maximized. You can instead kill one ordinary plant, such as a tree, with no save, provided it is neither magical nor
    a creature.

    - Targets: one creature or one plant.

    - Is it stronger against plants? Yes. A plant creature has Disadvantage on its save against Blight, and the damage
      is the maximum.

  @things:spell-cast
  Scenario: Blindness/Deafness
    One creature that you can see makes a Constitution save. On a failure you leave it blinded or deafened, whichever
    you pick. It gets another save as each of its turns ends, and recovers on a success.

    - Targets: one creature.
    - New save: each time its turn ends.

    - Does the target get to repeat the save? Yes. The target of Blindness/Deafness makes a new Constitution save as
      each of its turns ends.
    - Can it blind and deafen at once? No. Blindness/Deafness makes a target blinded or deafened, as you choose, not
      both.
    - How many creatures can it affect? Blindness/Deafness targets one creature, plus one for each slot level above 2.
    - Can I pick a target that I cannot see? No. You can cast Blindness/Deafness only on a creature that you can see.
    - Is the new save made at the start of its turn? No. The target of Blindness/Deafness repeats the save as each of
      its turns ends.

  @things:spell-cast
  Scenario: Blink
    As each of your turns ends, roll a d20: 11 or more sends you to the Ethereal Plane. You come back when your next
    turn starts or the spell ends, picking a free space that you can see within 10 feet of where you left; failing that,
    the closest free one, with ties settled randomly. While away you hear the plane you left and see 60 feet into it, in
    gray. Only ethereal creatures can affect you or be affected by you, and others need a special ability to notice or
    interact with you. An action dismisses the spell. It is wasted if you are on the Ethereal Plane already.

    - Targets: you.

    - What do I roll for it? Roll a d20 for Blink as each of your turns ends. On 11 or more, you vanish until your next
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
    Your outline wavers, so creatures attack you with disadvantage. This doesn't hinder one that has no need of sight,
    such as one with blindsight, or one that sees through illusions, such as one with truesight.

    - Targets: you.

    - Does it give attackers Disadvantage? Yes. Attack rolls against you have Disadvantage under Blur, unless the
      attacker does not rely on sight or sees through illusions.
    - Does it work against blindsight or truesight? No. Blur does nothing against an attacker that perceives you with
      blindsight or truesight.
    - Does it help against saves and area spells? No. Blur hinders attack rolls only, so it does nothing against saves
      or Magic Missile.
    - Does it end when I am hit? No. A hit does not end Blur by itself, though damage forces a concentration save as
      usual.
    - Can I cast it on someone else? No. Blur affects only you.

  @things:spell-cast
  Scenario: Branding Smite
    Your next weapon hit on a creature while the spell lasts adds 2d6 radiant damage. For the rest of the spell, that
    creature loses any invisibility, can't turn invisible, and gives off dim light out to 5 feet.

    - Targets: you, and then the next creature that you hit with a weapon attack.
    - Damage: 2d6 extra on a weapon hit.
    - Growth: +1d6 per slot level above 2.

    - Does it work with a ranged weapon? Yes. Branding Smite works on your next hit with any weapon attack, melee or
      ranged.
    - Does it reveal an invisible creature? Yes. A creature hit with Branding Smite turns visible, and cannot go
      invisible while the spell lasts.
    - Is it wasted if I miss? No. Branding Smite waits for your next weapon hit, for up to 1 minute while you
      concentrate.

  @things:spell-cast
  Scenario: Burning Hands
    Fire fans out from you. Everyone in the cone, friends included, makes a Dexterity save against 3d6 fire damage,
    halved on a success. It also lights loose flammable objects, but nothing worn or carried.

    - Targets: each creature in the cone.
    - Area: 15-foot cone.

    - Does it affect my allies too? Yes. Burning Hands burns every creature in the cone, allies included.
    - Does it set things on fire? Yes. Burning Hands lights flammable objects in the cone, unless someone is wearing or
      carrying them.
    - Does it set fire to things that are worn or carried? No. Burning Hands sets fire only to flammable objects that
      nobody is wearing or carrying.

  @things:spell-cast
  Scenario: Call Lightning
    A cloud, 60 feet in radius and 10 feet tall, forms straight overhead, at a point that you can see. The spell fails
    if you can see no spot in the air with room for it. On casting, and with an action on each later turn, you strike
    any point that you can see beneath it. Everyone within 5 feet of the strike makes a Dexterity save against 3d10
    lightning damage, halved on a success. Cast outdoors in stormy weather, it takes over that storm instead and deals
    1d10 more.

    - Targets: each creature within 5 feet of a point beneath the cloud.
    - Damage: 3d10 per bolt, or 4d10 if cast outdoors in a storm.
    - Growth: +1d10 per slot level above 3.
    - Area: 5-foot radius per bolt, under a 60-foot-radius cloud.

    - Can I cast it indoors? Yes. Call Lightning works indoors only if there is room above you for its cloud, 10 feet
      tall and 60 feet in radius.
    - Does another bolt cost a slot? No. Each later bolt from Call Lightning takes your action, but no slot.
    - Does it deal more damage in a storm? Yes. Cast outdoors in a storm, Call Lightning deals 1d10 more damage.

  @things:spell-cast
  Scenario: Calm Emotions
    Every humanoid in the sphere makes a Charisma save, which it may fail on purpose. For each that fails, pick one
    effect. Either anything charming or frightening it is suppressed, resuming after the spell if time remains; or its
    hostility to creatures you pick turns to indifference. The indifference breaks if it is attacked, a spell harms it,
    or it sees a friend harmed. Hostility comes back after the spell unless the GM says not.

    - Targets: each humanoid in the area.
    - Area: 20-foot-radius sphere.
    - New save: never.

    - Does it stop fear and charm? Yes. Calm Emotions can suppress being charmed or frightened on a humanoid that fails
      the save. The effect returns afterward if it has time left.
    - Does the calm end if the target is hurt? Yes. The indifference from Calm Emotions ends if the target is attacked,
      is harmed by a spell, or sees a friend harmed.

  @things:spell-cast
  Scenario: Chain Lightning
    Lightning strikes one target that you can see, then forks to up to three more, all within 30 feet of that first one.
    Creatures and objects both qualify, and none can be struck twice. Each makes a Dexterity save against 10d8 lightning
    damage, halved on a success.

    - Targets: one creature or object that you see, and up to three more within 30 feet of that one.

    - Can it hit the same target twice? No. Each target of Chain Lightning can be struck by only one bolt.
    - How far does it jump? Each further target of Chain Lightning must be within 30 feet of the first target.
    - Does it hit my allies too? No. You pick the targets of Chain Lightning, so it need not touch an ally.

  @things:spell-cast
  Scenario: Charm Person
    One humanoid that you can see makes a Wisdom save, with advantage if your side is fighting it. A failure leaves it
    charmed, treating you like a friendly acquaintance. Any harm from you or a companion breaks the charm. Afterward it
    is aware of the charm, and that you were behind it. With a higher slot, the targets must be no more than 30 feet
    apart when you pick them.

    - Targets: one humanoid.
    - New save: never.

    - Does the target know afterward? Yes. Once Charm Person ends, the target knows that you charmed it.
    - Does the target have Advantage in a fight? Yes. A target that is in a fight with you or your allies saves against
      Charm Person with Advantage.
    - Does it end if we damage the target? Yes. Charm Person ends as soon as you or a companion does anything harmful to
      the target.
    - Does the target have to obey me? No. Charm Person makes the target treat you as a friendly acquaintance. It gives
      you no control.
    - Can the target still attack my allies? Yes. Charm Person stops the target from attacking you, but not from
      attacking your allies.
    - Does the target get to repeat the save? No. The target saves once against Charm Person, when you cast it.
    - How many creatures can it affect? Charm Person targets one humanoid, plus one per slot level above 1. They must be
      within 30 feet of one another.
    - Does it give Advantage on social checks? Yes. While Charm Person lasts, you have Advantage on ability checks to
      deal with the target socially.
    - Can I pick a target that I cannot see? No. You can cast Charm Person only on a creature that you can see.
    - Must its targets be near each other? Yes. When Charm Person has several targets, they must be within 30 feet of
      each other as you cast it.
    - Can the target attack me? No. A creature under Charm Person cannot attack you, the caster, while it is charmed.

  @things:spell-cast
  Scenario: Chill Touch
    A ghostly hand grabs at one creature as a ranged spell attack. A hit deals 1d8 necrotic damage and stops it from
    regaining hit points until your next turn starts. An undead that you hit also attacks you with disadvantage until
    your next turn ends.

    - Targets: one creature.
    - Tiers: levels 5, 11 and 17.

    - Does it stop healing? Yes. A creature hit by Chill Touch regains no hit points until your next turn starts.
    - Does it stop temporary hit points? No. Chill Touch stops regaining hit points, and gaining temporary hit points is
      not that.
    - Does it give undead Disadvantage? Yes. An undead hit by Chill Touch attacks you with Disadvantage until your next
      turn ends. Its attacks on others are normal.

  @things:spell-cast
  Scenario: Circle of Death
    Everyone within 60 feet of a point that you pick, friends included, makes a Constitution save against 8d6 necrotic
    damage, halved on a success. Needs powdered black pearl worth at least 500 gp.

    - Targets: each creature in the area.
    - Area: 60-foot-radius sphere.
    - Costly material: crushed black pearl worth at least 500 gp, not consumed.

  @things:spell-cast
  Scenario: Clairvoyance
    You see or hear, one sense at a time, from a fixed, invisible sensor. Swapping senses takes an action. The spot must
    be one you have seen or visited, or an obvious one, like the far side of a door. Nothing can attack or interact with
    the sensor, but truesight or See Invisibility shows it as a glowing, fist-sized orb. Needs a jeweled horn (hearing)
    or glass eye (sight) worth at least 100 gp.

    - Targets: a place in range that you know or that is obvious.
    - Costly material: a jeweled horn or a glass eye worth at least 100 gp, not consumed.

  @things:spell-cast
  Scenario: Clone
    You grow a spare body for a living creature, younger if you like. It takes 120 days, then keeps for as long as
    nobody disturbs its sealed vessel. Should the creature die once the body is ready, a free and willing soul moves
    into it, keeping personality, memories and abilities but no gear. The old body can then never be revived. Consumes a
    cubic inch or more of the creature's flesh, and a diamond of 1,000 gp or more. Also needs a sealable vessel, worth
    at least 2,000 gp, that fits a Medium creature.

    - Targets: one living creature.
    - Costly material: a diamond worth at least 1,000 gp and a cubic inch of the creature's flesh, consumed; a vessel
      worth at least 2,000 gp, not consumed.

  @things:spell-cast
  Scenario: Cloudkill
    Poison fog heavily obscures a sphere and reaches around corners. Anyone who starts a turn inside, or enters for the
    first time that turn, makes a Constitution save against 5d8 poison damage, halved on a success. Not breathing is no
    protection. As each of your turns starts, the cloud drifts 10 feet farther from you, hugging the ground and sinking
    into dips and openings. Strong wind scatters it and ends the spell.

    - Targets: each creature in the area.
    - Area: 20-foot-radius sphere.
    - New save: when it first enters the area on a turn or starts a turn there.

    - Does it move? Yes. Cloudkill drifts 10 feet away from you as each of your turns starts.
    - Does it block sight? Yes. The area of Cloudkill is heavily obscured.
    - Does holding my breath help? No. Cloudkill affects even creatures that hold their breath or don't breathe.
    - Does wind clear it? Yes. A strong wind scatters Cloudkill and ends the spell.
    - Can I choose who it affects? No. Cloudkill doesn't let you pick among the creatures in its sphere, so allies there
      are at risk too.
    - Does it hit my allies too? Yes. Cloudkill makes no exception for your allies in its area.

  @things:spell-cast
  Scenario: Color Spray
    Roll 6d10 as a pool, and spend it on the creatures in the cone, friends included, from fewest current hit points to
    most. Each costs its current hit points, and is blinded until your next turn ends, with no save. One that the
    remaining pool can't cover in full is unaffected. Skip any that are unconscious or unable to see.

    - Targets: creatures in the cone that are conscious and can see, lowest hit points first, up to 6d10 hit points in
      all.
    - Growth: +2d10 to the hit point pool per slot level above 1.
    - Area: 15-foot cone.

    - How many hit points does it affect? Color Spray blinds 6d10 hit points of creatures, lowest current hit points
      first. Each slot level above 1 adds 2d10.
    - How long does the blindness last? Color Spray blinds until your next turn ends.
    - Does it affect my allies too? Yes. Color Spray can blind anyone in the cone, allies included.

  @things:spell-cast
  Scenario: Command (spell)
    One creature that you can see makes a Wisdom save. If it fails, it obeys a one-word order on its next turn. Undead
    are immune, as is anyone who doesn't understand your language. A directly harmful order does nothing, and an
    impossible one ends the spell. Approach: it takes the shortest, most direct path to you, and its turn is over if it
    gets within 5 feet. Drop: it lets go of what it holds, and its turn is over. Flee: it uses the turn to get away from
    you as fast as it can. Grovel: it goes prone, and its turn is over. Halt: no movement or actions, though a flier
    stays up if able, moving only as far as that takes. The GM rules on other words. With a higher slot, all targets
    must be within 30 feet of one another.

    - Targets: one creature that understands your language.
    - Growth: +1 target per slot level above 1, all within 30 feet of each other.
    - New save: never.

    - Does the target have to understand me? Yes. Command does nothing to a creature that does not understand your
      language.
    - Can I make up my own command? Yes. Command allows any one-word order that is not directly harmful. The GM decides
      how the target acts on an unlisted one.
    - Which commands can I give? Command lists Approach, Drop, Flee, Grovel and Halt. The GM rules on any other single
      word.
    - Can I order the target to hurt itself? No. Command fails if the order would directly harm the target.
    - Does fleeing provoke opportunity attacks? Yes. A creature that flees under Command uses its own movement, so
      leaving someone's reach provokes as usual.
    - When does the target obey? The target of Command obeys on its own next turn, not at once.
    - Does Grovel cost the target its turn? Yes. On Grovel, the target of Command falls prone and its turn ends there.
    - How many creatures can it affect? Command targets one creature, plus one per slot level above 1. They must be
      within 30 feet of one another.
    - Does immunity to being charmed stop it? No. Command does not charm its target, so immunity to being charmed is no
      defense.
    - Can I pick a target that I cannot see? No. You can cast Command only on a creature that you can see.
    - Must its targets be near each other? Yes. When Command has several targets, they must be within 30 feet of each
      other as you cast it.
    - Does it work on a creature that does not know my language? No. Command does nothing to a creature that does not
      understand your language.
    - Does the target obey at once? No. The target of Command obeys on its own next turn.

  @things:spell-cast
  Scenario: Commune
    Your deity or its proxy correctly answers up to three yes-or-no questions asked while the spell lasts. It may say
    "unclear" if it doesn't know, or give a short phrase if one word would mislead or go against its interests. Each
    repeat casting before you finish a long rest adds 25 percent to the chance of no answer, which the GM rolls
    secretly.

    - Targets: you.

  @things:spell-cast
  Scenario: Commune with Nature
    You learn up to three facts about the land around you, out to 3 miles outdoors or 300 feet in natural places
    underground. Pick among these topics: terrain and water; buildings; other planes' influence; common plants, animals,
    minerals or peoples; and powerful undead, fiends, fey, elementals or celestials. It fails in built places like towns
    and dungeons.

    - Targets: you.
    - Area: 3-mile radius outdoors, 300-foot radius in natural places underground.

  @things:spell-cast
  Scenario: Comprehend Languages
    Speech that you hear in any language makes sense to you, in its literal meaning. So does writing that you see, while
    you touch what it is written on, at about a page a minute. Secret messages stay hidden, as does the meaning of
    sigils and other glyphs that belong to no written language.

    - Targets: you.

    - Does it let me speak the language? No. Comprehend Languages lets you understand a language, but not speak or write
      it.
    - Does it let me read? Yes. Comprehend Languages lets you read any written language while you touch the surface, at
      about a page a minute.
    - Does it break codes? No. Comprehend Languages does not decode secret messages, or symbols that are not part of a
      language.

  @things:spell-cast
  Scenario: Compulsion
    Pick any creatures that you can see and that can hear you. Each makes a Wisdom save, and those immune to charm pass.
    On each of your turns, a bonus action lets you name a horizontal direction. Those who failed must spend all the
    movement they can going that way on their next turn, and may act first. They provoke opportunity attacks, but need
    not enter a plainly deadly hazard like a pit or fire. After so moving, each can repeat the save to break free.

    - Targets: any creatures that you choose and that can hear you, except those that can't be charmed.
    - New save: after each move that the spell forces on it.

  @things:spell-cast
  Scenario: Cone of Cold
    Freezing air blasts out from you. Everyone in the cone, friends included, makes a Constitution save against 8d8 cold
    damage, halved on a success. The dead are left frozen solid, like statues, until a thaw.

    - Targets: each creature in the cone.
    - Area: 60-foot cone.

    - Does it hit my allies too? Yes. Cone of Cold hits every creature in its cone, your allies included.
    - Can I choose who it affects? No. Cone of Cold doesn't let you pick among the creatures in its cone, so allies
      there are at risk too.

  @things:spell-cast
  Scenario: Confusion
    Everyone in the sphere as you cast, friends included, makes a Wisdom save. One who fails loses its reactions, and
    begins each turn by rolling a d10. On 1, it takes no action and spends all its movement going in a direction set by
    a d8. On 2 to 6, it neither moves nor acts. On 7 or 8, its action is a melee attack on a random creature in reach;
    with nobody there, it does nothing. On 9 or 10, its turn is normal. It can save again as each of its turns ends, and
    a success frees it.

    - Targets: each creature in the area.
    - Growth: +5 feet of radius per slot level above 4.
    - Area: 10-foot-radius sphere.
    - New save: each time its turn ends.

    - Does the target get to repeat the save? Yes. A target of Confusion repeats the Wisdom save as each of its turns
      ends.
    - What does a target do on its turn? Under Confusion, roll a d10. On 1 it wanders, on 2 to 6 does nothing, on 7 or 8
      attacks randomly in melee, and otherwise acts normally.
    - Can a target take reactions? No. A creature under Confusion can't take reactions.
    - Does it hit my allies too? Yes. Confusion affects every creature in its sphere, your allies included.
    - Can I choose who it affects? No. Confusion doesn't let you pick among the creatures in its sphere, so allies there
      are at risk too.

  @things:spell-cast
  Scenario: Conjure Animals
    Beasts, which also count as fey, arrive in empty spaces that you can see. Pick one of challenge rating up to 2, two
    of up to 1, four of up to 1/2, or eight of up to 1/4. They are friendly to your party, share one initiative roll of
    their own, and follow your spoken orders, which cost you no action. Without orders they only defend themselves. Each
    vanishes at 0 hit points or with the spell's end. The GM holds their statistics.

    - Targets: unoccupied spaces.
    - Growth: creatures x2 with a level 5 slot, x3 with level 7, x4 with level 9.

    - How many animals does it summon? Conjure Animals summons one beast of challenge rating 2, two of 1, four of 1/2,
      or eight of 1/4. Lower ratings are allowed.
    - Do the animals get their own turns? Yes. The beasts from Conjure Animals roll one initiative as a group and take
      their own turns.
    - Can the animals be attacked? Yes. The beasts from Conjure Animals are creatures, and each vanishes at 0 hit
      points.
    - Does directing the animals take an action? No. Giving spoken orders to the beasts from Conjure Animals takes no
      action.
    - Do the animals vanish if I lose concentration? Yes. The beasts from Conjure Animals vanish when the spell ends.

  @things:spell-cast
  Scenario: Conjure Celestial
    One celestial of challenge rating up to 4 arrives in an empty space that you can see. It is friendly to your party
    and rolls its own initiative. It follows your spoken orders, which cost you no action, unless they go against its
    alignment. Without orders it only defends itself. It vanishes at 0 hit points or with the spell's end. The GM holds
    its statistics.

    - Targets: an unoccupied space.
    - Growth: challenge rating up to 5 with a level 9 slot.

  @things:spell-cast
  Scenario: Conjure Elemental
    Pick a 10-foot cube filled with air, earth, fire or water. A matching elemental of challenge rating up to 5 arrives
    in an empty space within 10 feet of the cube. It is friendly to your party, rolls its own initiative, and follows
    your spoken orders, which cost you no action. Without orders it only defends itself. It vanishes at 0 hit points or
    with the spell's end. But broken concentration leaves it here, uncontrolled and hostile to your party; you can't
    dismiss it, and it stays until 1 hour after the summoning. The GM holds its statistics.

    - Targets: a 10-foot cube of air, earth, fire, or water.
    - Growth: +1 challenge rating per slot level above 5.

    - Does the elemental turn on me if I lose concentration? Yes. If your concentration on Conjure Elemental breaks, the
      elemental stays and turns hostile. It vanishes 1 hour after you summoned it.

  @things:spell-cast
  Scenario: Conjure Fey
    One fey, or a fey spirit in beast shape, of challenge rating up to 6 arrives in an empty space that you can see. It
    is friendly to your party and rolls its own initiative. It follows your spoken orders, which cost you no action,
    unless they go against its alignment. Without orders it only defends itself. It vanishes at 0 hit points or with the
    spell's end. But broken concentration leaves it here, uncontrolled and hostile to your party; you can't dismiss it,
    and it stays until 1 hour after the summoning. The GM holds its statistics.

    - Targets: an unoccupied space.
    - Growth: +1 challenge rating per slot level above 6.

  @things:spell-cast
  Scenario: Conjure Minor Elementals
    Elementals arrive in empty spaces that you can see. Pick one of challenge rating up to 2, two of up to 1, four of up
    to 1/2, or eight of up to 1/4. They are friendly to your party, share one initiative roll of their own, and follow
    your spoken orders, which cost you no action. Without orders they only defend themselves. Each vanishes at 0 hit
    points or with the spell's end. The GM holds their statistics.

    - Targets: unoccupied spaces.
    - Growth: creatures x2 with a level 6 slot, x3 with level 8.

    - Does it summon creatures? Yes. Conjure Minor Elementals summons one elemental of challenge rating 2, two of 1,
      four of 1/2, or eight of 1/4.

  @things:spell-cast
  Scenario: Conjure Woodland Beings
    Fey arrive in empty spaces that you can see. Pick one of challenge rating up to 2, two of up to 1, four of up to
    1/2, or eight of up to 1/4. They are friendly to your party, share one initiative roll of their own, and follow your
    spoken orders, which cost you no action. Without orders they only defend themselves. Each vanishes at 0 hit points
    or with the spell's end. The GM holds their statistics.

    - Targets: unoccupied spaces.
    - Growth: creatures x2 with a level 6 slot, x3 with level 8.

    - Does it summon creatures? Yes. Conjure Woodland Beings summons one fey of challenge rating 2, two of 1, four of
      1/2, or eight of 1/4.

  @things:spell-cast
  Scenario: Contact Other Plane
    You reach a mind on another plane, and make a DC 15 Intelligence save yourself. Success earns up to five questions
    while the spell lasts. Each gets one word ("unclear" if the being doesn't know), or perhaps a short phrase where one
    word would mislead. Failure deals you 6d6 psychic damage and drives you insane: no actions, no reading, no
    understanding others, and only gibberish for speech. Finishing a long rest or receiving Greater Restoration cures
    this.

    - Targets: you.
    - On a save: you, the caster, are unharmed and may ask up to five questions.
    - Damage: 6d6 to you, only if you fail the save.
    - New save: never.

  @things:spell-cast
  Scenario: Contagion
    A melee spell attack poisons a creature in your reach if it hits. The target makes a Constitution save as each of
    its turns ends. Three successes end the poisoning and the spell. Three failures replace the poisoning with a disease
    that you pick, for the spell's duration. Whatever cures or eases natural disease works on it. Blinding Sickness:
    blinded, with disadvantage on Wisdom checks and saves. Filth Fever: disadvantage on Strength checks, saves and
    attacks. Flesh Rot: vulnerable to all damage, with disadvantage on Charisma checks. Mindfire: disadvantage on
    Intelligence checks and saves, and in combat it acts as though under Confusion. Seizure: disadvantage on Dexterity
    checks, saves and attacks. Slimy Doom: disadvantage on Constitution checks and saves, and any damage stuns it until
    its next turn ends.

    - Targets: one creature.
    - On a save: it stays poisoned until a third success, which ends the spell.
    - New save: each time its turn ends, until it has three successes or three failures.

  @things:spell-cast
  Scenario: Contingency
    You store a second spell and name its trigger, spending both slots now. It must be one you can cast, level 5 at
    most, cast with one action, and able to target you. Right after the trigger first occurs, it goes off, wanted or
    not, on you alone, and Contingency ends. Casting Contingency again ends the earlier one. Needs a gemmed ivory
    statuette of you worth at least 1,500 gp, and ends if that ever leaves your person.

    - Targets: you.
    - Costly material: a jeweled ivory statuette of you worth at least 1,500 gp, not consumed.

    - Which spells can it hold? Contingency holds one spell of up to level 5. It must take an action to cast, and be
      able to target you.
    - Can I have two at once? No. You can have only one Contingency. Casting another ends the first.

  @things:spell-cast
  Scenario: Continual Flame
    An object that you touch bears a flame as bright as a torch. The flame gives no heat and needs no oxygen. It keeps
    burning even if doused or smothered, so for darkness you have to cover it. Consumes 50 gp of ruby dust.

    - Targets: one object.
    - Costly material: ruby dust worth 50 gp, consumed.

    - Can it be put out? No. A Continual Flame cannot be smothered or quenched, though it can be covered.
    - Does it set things on fire? No. A Continual Flame gives no heat, so it lights nothing.

  @things:spell-cast
  Scenario: Control Water
    Pick one effect on freestanding water in the cube. An action repeats or replaces it. Flood: standing water rises up
    to 20 feet, spilling ashore. In a large body, a 20-foot wave crosses instead, recurring as your next turn starts. It
    carries vehicles up to Huge, with a 25 percent chance to capsize each. Part Water: a trench spans the area, and
    takes a round to refill afterward. Redirect Flow: you steer flowing water within the area, even up walls. Whirlpool:
    needs water 50 feet square and 25 deep. The vortex is 25 feet tall, 5 wide below and up to 50 on top. Creatures and
    objects in the water within 25 feet of it are dragged 10 feet closer. Swimming away takes Strength (Athletics)
    against your save DC. Starting a turn inside, or first entering on a turn, forces a Strength save: 2d8 bludgeoning
    damage and caught, or half and free on a success. Once caught, the check costs an action and has disadvantage.
    Objects take 2d8 on first entering in a turn, and each round inside.

    - Targets: freestanding water within a cube of up to 100 feet.
    - On a save: half damage, and not caught (only the whirlpool forces a save).
    - Damage: 2d8 (whirlpool only).
    - Area: cube up to 100 feet on a side.
    - New save: when it first enters the whirlpool on a turn or starts a turn there, but swimming free takes an
      Athletics check.

  @things:spell-cast
  Scenario: Control Weather
    You shift precipitation, temperature and wind, each by one stage from what the GM says it is now, and can turn the
    wind. A change arrives in 1d4 x 10 minutes, and then you can make another. Precipitation runs: clear; light clouds;
    overcast or ground fog; rain, hail or snow; torrential rain, driving hail or blizzard. Temperature: unbearable heat,
    hot, warm, cool, cold, arctic cold. Wind: calm, moderate, strong, gale, storm. It can only be cast outdoors, and
    ends if you move somewhere with no clear path to the sky. Normal weather then returns gradually.

    - Targets: the weather for 5 miles around you.
    - Area: 5-mile radius around you.

  @things:spell-cast
  Scenario: Counterspell
    React on seeing a creature cast a spell no more than 60 feet away. That spell fails outright if its level is no
    higher than your slot's, so level 3 or below with the lowest slot. A higher spell fails only if you pass a check
    with your spellcasting ability, against DC 10 + its level.

    - Targets: one creature that is casting a spell.
    - Growth: stops a spell of up to the slot's level with no check.
    - Trigger: you see a creature casting a spell no more than 60 feet away.

    - Can it counter another Counterspell? Yes. Counterspell can itself be countered. You need your reaction, and can't
      do it on a turn when you cast a bonus action spell.
    - Can I cast it on a turn when I already cast a spell with a slot? Yes. Counterspell can share a turn with a spell
      cast as an action, but not with one cast as a bonus action.
    - Does the countered caster lose the spell slot? Yes. A spell stopped by Counterspell fails, and nothing gives its
      slot back.
    - Do I lose my own slot if it fails? Yes. The slot that you spend on Counterspell is gone even if the other spell
      goes through.
    - Does it automatically stop a spell of level 3 or lower? Yes. Counterspell stops a spell of level 3 or lower with
      no roll.
    - What is rolled for it? Counterspell needs no roll if your slot matches or beats the spell's level. Otherwise make
      a spellcasting ability check, DC 10 plus that level.
    - Do I add my proficiency bonus to the check? No. The Counterspell check is a plain check with your spellcasting
      ability.
    - Does a higher slot make it better? Yes. Counterspell stops a spell with no roll if your slot is at least that
      spell's level.
    - Do I have to see the caster? Yes. Counterspell needs you to see the creature casting, within 60 feet of you.
    - Does it work on a caster I can't see? No. Counterspell works only on a creature that you see casting.
    - Does it stop things that aren't spells? No. Counterspell stops only a spell as it is cast, not a breath weapon or
      any other ability.
    - Does it work on a cantrip? Yes. A cantrip is a spell, so Counterspell stops it, with no roll.
    - Does it end a spell that is already in effect? No. Counterspell works only while a spell is being cast. Dispel
      Magic is the spell that ends an ongoing one.
    - Can I cast it in silence? Yes. Counterspell has only a somatic component, so you don't need to speak.
    - Does it reach a caster more than 60 feet away? No. Counterspell reaches only a caster within 60 feet of you.
    - Does the countered caster lose the action? Yes. A spell stopped by Counterspell fails, and nothing gives back the
      action used to cast it.
    - Can Legendary Resistance beat it? No. Counterspell calls for no save, so Legendary Resistance does nothing against
      it.
    - Does a slot as high as the spell make it automatic? Yes. Counterspell needs no roll if your slot is at least the
      level that the spell was cast at.
    - Does it work on a bonus action or reaction spell? Yes. Counterspell works on a spell of any casting time, if you
      see it being cast within 60 feet and have your reaction.

  @things:spell-cast
  Scenario: Create Food and Water
    One casting is a day's rations for up to fifteen humanoids or five steeds: 30 gallons of clean water and 45 pounds
    of plain food. Containers can catch it, or it goes on the ground. Leftover food goes bad in 24 hours, but the water
    keeps.

    - Targets: the ground or containers in range.

  @things:spell-cast
  Scenario: Create Undead
    At night only, you raise up to three Small or Medium humanoid corpses as ghouls. Each corpse needs a 150 gp black
    onyx. A bonus action on your turn sends one mental order to any or all of them within 120 feet: either their next
    turn's action and move, or a general task. They keep at an order until it is done, and without one only defend
    themselves. Control lapses after 24 hours. Recasting before then renews it for 24 more on up to three, but raises no
    new ones. Higher slots raise or renew more. Level 7: four ghouls. Level 8: five ghouls, or two ghasts or wights.
    Level 9: six ghouls, or three ghasts or wights, or two mummies. Their statistics are not restated here.

    - Targets: as many as three corpses of Small or Medium humanoids, or as many undead that you already made with it.
    - Costly material: a black onyx worth 150 gp for each corpse, not consumed.

  @things:spell-cast
  Scenario: Create or Destroy Water
    Pick one: put as much as 10 gallons of clean water into an open container; remove as much as 10 gallons of water
    from one; make rain that puts out exposed flames in a 30-foot cube; or clear the fog from a cube of that size.

    - Targets: an open container, or a 30-foot cube.
    - Growth: +10 gallons or +5 feet of cube per slot level above 1.
    - Area: 30-foot cube (rain or fog).

    - How much water does it make? Create or Destroy Water makes or removes up to 10 gallons, plus 10 for each slot
      level above 1.
    - Can it be used inside a creature? No. Create or Destroy Water works on an open container, or as rain or on fog. A
      body is none of those.

  @things:spell-cast
  Scenario: Creation (spell)
    You make one nonliving object of plant or mineral matter that fits in a 5-foot cube. You must have seen both its
    form and its material. Plant matter, like rope or wood, lasts a day; stone or crystal, 12 hours; precious metal, 1
    hour; gems, 10 minutes; adamantine or mithral, 1 minute. A mixed object lasts as long as its shortest-lived part.
    Any spell that uses the stuff as a material component fails.

    - Targets: a point in range.
    - Growth: +5 feet of cube per slot level above 5.

  @things:spell-cast
  Scenario: Cure Wounds
    Your touch heals one creature for 1d8 + your spellcasting modifier. Constructs and undead get nothing from it.

    - Targets: one creature.

    - Can I cast it on myself? Yes. You can touch yourself and heal with Cure Wounds.
    - Does it get a downed ally back up? Yes. Cure Wounds restores hit points to a living creature at 0, so it wakes.
    - Does it bring back the dead? No. Cure Wounds does nothing for a dead creature.
    - Does it heal undead or constructs? No. Cure Wounds has no effect on undead or constructs.
    - Does it damage undead? No. Cure Wounds never deals damage. It simply does nothing to undead.
    - Does it remove conditions? No. Cure Wounds only restores hit points. It does not cure poison, blindness, paralysis
      or exhaustion.
    - Do I add my modifier to the healing? Yes. Cure Wounds adds your spellcasting ability modifier once to the dice.
    - Can I cast it from a distance? No. Cure Wounds needs you to touch the creature.

  @things:spell-cast
  Scenario: Dancing Lights
    As many as four hovering lights appear, shaped like torches, lanterns or orbs, or the four merge into one Medium,
    roughly human figure. Each gives dim light out to 10 feet. A bonus action moves them as far as 60 feet, staying in
    range. Each has to stay no more than 20 feet from one of the others, and any that ends up out of range goes out.

    - Targets: up to four points in range.

    - How far can I move the lights? As a bonus action you can move Dancing Lights up to 60 feet, staying within 120
      feet of you and 20 feet of another light.
    - How much light does it give? Each of up to four Dancing Lights gives dim light for 10 feet, and no bright light.

  @things:spell-cast
  Scenario: Darkness (spell)
    A sphere of magical darkness forms, and reaches around corners. Neither darkvision nor nonmagical light pierces it.
    You can center it on an object that you hold, or that nobody wears or carries. It then travels with the object, and
    is shut off while something opaque fully covers that object. It dispels any spell of level 2 or below whose light it
    overlaps.

    - Targets: a point in range, which can be on an object that you hold or that nobody wears or carries.
    - Area: 15-foot-radius sphere.

    - Can darkvision see through it? No. Darkvision cannot see through the Darkness spell.
    - Can I see in my own darkness? No. The Darkness spell blinds its caster too, unless you have a sense such as
      Devil's Sight, blindsight or truesight.
    - Can Devil's Sight or truesight see through it? Yes. Devil's Sight, truesight and blindsight all work in the
      Darkness spell, within their ranges.
    - Does a torch light it up? No. Nonmagical light, such as a torch, cannot light the Darkness spell's area.
    - Does it dispel light spells? Yes. Darkness dispels a spell of level 2 or lower whose light overlaps its area.
    - Can I cast it on an object and carry it? Yes. Darkness cast on an object that you hold, or that nobody wears or
      carries, moves with that object.
    - Can I cast it on something an enemy carries? No. Darkness cannot be placed on an object that another creature is
      wearing or carrying.
    - Can I cover it up? Yes. Fully covering the object that carries Darkness with something opaque blocks the darkness.
    - Does it spread around corners? Yes. The Darkness spell spreads around corners within its 15-foot radius.
    - Can I cast it on something that I am holding? Yes. Darkness can be cast on an object that you hold, and then moves
      with it.

  @things:spell-cast
  Scenario: Darkvision (spell)
    Your touch gives one willing creature 60 feet of darkvision.

    - Targets: one willing creature.

    - How far does it let me see? The Darkvision spell gives darkvision out to 60 feet.

  @things:spell-cast
  Scenario: Daylight (spell)
    Bright light reaches 60 feet from a point that you pick, with dim light 60 feet beyond. You can center it on an
    object that you hold, or that nobody wears or carries. It then travels with the object, and is shut off while
    something opaque fully covers that object. It dispels any spell of level 3 or below whose darkness it overlaps.

    - Targets: a point in range, which can be on an object that you hold or that nobody wears or carries.
    - Area: 60-foot-radius sphere.

    - Is its light sunlight? No. Daylight makes bright light, but the spell doesn't call it sunlight.
    - Does it dispel magical darkness? Yes. Daylight ends any spell of level 3 or lower whose darkness overlaps its
      area.

  @things:spell-cast
  Scenario: Death Ward
    A creature that you touch cheats death once. When damage would take it to 0 hit points, it is left at 1. Or, when an
    effect would kill it outright with no damage, that effect does nothing to it. Whichever comes first ends the spell.

    - Targets: one creature.

    - What happens when the target drops to 0 hit points? The first time damage would drop the target to 0 hit points,
      Death Ward leaves it at 1 and ends.
    - Does it stop instant death? Yes. Death Ward cancels one effect that would kill outright without damage, such as
      Power Word Kill, and then ends.
    - Does it work more than once? No. Death Ward ends the first time that it saves the target.
    - Can I cast it on someone else? Yes. You can cast Death Ward on any creature that you touch.
    - Does it keep me up at 0 hit points? Yes. The first time damage would drop you to 0 hit points, Death Ward leaves
      you at 1 and ends.

  @things:spell-cast
  Scenario: Delayed Blast Fireball
    A glowing bead waits at a point that you pick, and explodes when the spell ends, whether by choice or broken
    concentration. The blast reaches around corners. Everyone in the sphere makes a Dexterity save against 12d6 fire
    damage, plus 1d6 for each of your turns that ended with the bead intact, halved on a success. Anyone who touches the
    bead makes a Dexterity save: failure sets it off, and success lets them throw it as far as 40 feet. It explodes on
    hitting a creature or solid object. The blast damages objects, and lights flammable ones that nobody wears or
    carries.

    - Targets: each creature in the area when the bead explodes.
    - Damage: 12d6, +1d6 each time your turn ends before the blast.
    - Growth: +1d6 per slot level above 7.
    - Area: 20-foot-radius sphere.

  @things:spell-cast
  Scenario: Demiplane
    You open a way into a demiplane, a bare wood or stone room 30 feet each way. Its door fits Medium creatures, and
    needs a solid, flat surface in your sight. The door vanishes from both sides as the spell ends, trapping everyone
    and everything inside. A casting can open a new room, one that you made earlier, or one that someone else made with
    this spell, provided you know its nature and contents.

    - Targets: a flat, solid surface.

  @things:spell-cast
  Scenario: Detect Evil and Good
    Out to 30 feet, you can tell where any aberrations, celestials, elementals, fey, fiends and undead are. You likewise
    notice places and objects that magic has consecrated or desecrated. It works through most barriers, but not thin
    lead sheeting, an inch of common metal, a foot of stone, or 3 feet of dirt or wood.

    - Targets: you.
    - Area: 30-foot radius around you.

    - Does it reveal alignment? No. Detect Evil and Good finds aberrations, celestials, elementals, fey, fiends and
      undead. It tells you nothing about alignment.
    - What blocks it? Detect Evil and Good is stopped by thin lead, an inch of common metal, a foot of stone, or 3 feet
      of wood or earth.

  @things:spell-cast
  Scenario: Detect Magic
    You can tell whether there is magic within 30 feet. If there is, an action shows you an aura on each visible
    creature or object there that carries magic, and tells you the school, if it has one. It works through most
    barriers, but not thin lead sheeting, an inch of common metal, a foot of stone, or 3 feet of dirt or wood.

    - Targets: you.
    - Area: 30-foot radius around you.

    - What blocks it? Detect Magic is stopped by thin lead, an inch of common metal, a foot of stone, or 3 feet of wood
      or earth.
    - Does it show invisible creatures? No. Detect Magic may tell you that magic is within 30 feet, but it shows auras
      only on things that you can see.
    - Does it tell me what an item does? No. Detect Magic shows that an item is magical, and at most a school of magic.
      It does not give its properties.
    - Does it tell me the school of magic? Yes. With an action, Detect Magic shows the aura of a visible magical thing,
      and its school if it has one.
    - How far does it sense? Detect Magic senses magic within 30 feet of you.

  @things:spell-cast
  Scenario: Detect Poison and Disease
    Out to 30 feet, you can tell where any disease, poison or poisonous creature is, and what kind it is. It works
    through most barriers, but not thin lead sheeting, an inch of common metal, a foot of stone, or 3 feet of dirt or
    wood.

    - Targets: you.
    - Area: 30-foot radius around you.

  @things:spell-cast
  Scenario: Detect Thoughts
    As you cast, or with an action later, you either read one mind or search for minds, out to 30 feet. Neither works on
    a creature that speaks no language or has Intelligence 3 or less. A search finds unseen thinkers, but not through
    thin lead sheeting, 2 inches of other metal, or 2 feet of rock. Reading gives you, with no save, the surface
    thoughts of a creature that you can see or have found by searching. Spoken questions steer those thoughts. Another
    action switches targets or digs deeper. Digging forces a Wisdom save: success ends the spell, and failure reveals
    its reasoning, its feelings and something that preoccupies it. The target notices the digging whatever it rolls.
    Until you switch to someone else, it can spend its action on its turn on an Intelligence contest with you, and ends
    the spell by winning.

    - Targets: you, and then one creature within 30 feet that you see or whose thoughts you have detected; it needs a
      language and Intelligence 4 or more.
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
    - Does it work on a creature with no language? No. Detect Thoughts fails on a creature that speaks no language or
      has Intelligence 3 or less.
    - What blocks it? Searching with Detect Thoughts is stopped by thin lead, 2 inches of other metal, or 2 feet of
      rock.

  @things:spell-cast
  Scenario: Dimension Door
    You teleport to an exact spot that you see, picture, or name by distance and direction. Objects come too, up to what
    you can carry. So can one willing creature within 5 feet, no larger than you and loaded to no more than its carrying
    capacity. If an object or creature already occupies your arrival spot, nobody moves, and you and your passenger take
    4d6 force damage each.

    - Targets: you, and if you like one willing creature within 5 feet that is no larger than you.
    - Damage: 4d6 to each traveler if the destination is occupied.

    - Can I bring someone along? Yes. Dimension Door can take one willing creature within 5 feet of you, if it is your
      size or smaller and not overloaded.
    - How many creatures can it affect? Dimension Door takes you and at most one willing creature, which must be within
      5 feet of you.
    - Can I bring more than one creature? No. Dimension Door takes only one creature besides you.
    - Can I bring an unwilling creature? No. Dimension Door takes another creature only if it is willing.
    - Can I bring a creature larger than me? No. Dimension Door takes a companion only if it is your size or smaller.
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
    An illusion changes how you and everything on you look. Your apparent build can change, and your height by 1 foot,
    but not your body type or basic layout of limbs. Touch reveals the true shape. A creature that spends its action
    examining you spots the disguise if its Intelligence (Investigation) check meets your spell save DC. You can dismiss
    it as an action.

    - Targets: you.

    - How does someone see through it? To see through Disguise Self, a creature spends an action and passes an
      Intelligence (Investigation) check against your spell save DC. Touch also exposes the changes.
    - Does it change my voice? No. Disguise Self changes only how you look.
    - Does it hold up to touch? No. Disguise Self is only an image. A hand passes through what it adds and feels what is
      really there.
    - How much can it change my height? Disguise Self can make you look up to 1 foot taller or shorter.
    - Does it change my clothes and gear? Yes. Disguise Self can change the look of your clothes, armor, weapons and
      other carried gear.
    - Can I cast it on someone else? No. Disguise Self affects only you.

  @things:spell-cast
  Scenario: Disintegrate
    A ray strikes one creature, object or creation of magical force that you can see. A creature takes 10d6 + 40 force
    damage unless it makes a Dexterity save. If that leaves it at 0 hit points, it turns to dust with all its gear but
    magic items, and only True Resurrection or Wish can revive it. A nonmagical object or force creation is destroyed
    outright if Large or smaller; a bigger one loses a 10-foot cube. Magic items are immune.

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
    Celestials, elementals, fey, fiends and undead attack you with disadvantage. Two options each take your action and
    end the spell. Break Enchantment: your touch frees one creature from being charmed, frightened or possessed by those
    types. Dismissal: make a melee spell attack on one such creature in reach. If hit, it makes a Charisma save, and a
    failure sends it to its home plane, unless it is there already. Undead away from their home plane go to the
    Shadowfell, and fey to the Feywild.

    - Targets: you, and later one creature that you free or dismiss.
    - On a save: not sent home by Dismissal, the only use with a save.

  @things:spell-cast
  Scenario: Dispel Magic
    You strip spells from a single creature, object or magical effect. Those of level 3 or lower end with no roll, as do
    any whose level is no higher than the slot you spent. Each higher spell needs its own check with your spellcasting
    ability, at DC 10 + its level, and ends if you succeed.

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
  Scenario: Divination
    You get one true answer, through the GM, from a god or its servants. Your question must name a particular goal,
    event or activity no more than 7 days ahead. Expect as little as a few words, a riddling verse or an omen, with no
    allowance for things that could alter the outcome. Each repeat casting before a long rest adds 25 percent to the
    chance of a random reading, which the GM rolls secretly. It consumes incense and a religious offering worth at least
    25 gp in total.

    - Targets: you.
    - Costly material: incense and an offering worth at least 25 gp together, consumed.

  @things:spell-cast
  Scenario: Divine Favor
    Every hit that you land with a weapon attack adds 1d4 radiant damage while the spell lasts.

    - Targets: you.
    - Damage: 1d4 extra per weapon hit.

    - Does it apply to every hit? Yes. Divine Favor adds 1d4 radiant damage to every weapon hit while it lasts.
    - Does it work with a ranged weapon? Yes. Divine Favor adds its damage to ranged weapon hits as well as melee ones.
    - Does it add to spell attacks? No. Divine Favor adds damage only to weapon attacks.
    - Is its damage doubled on a critical hit? Yes. The d4 from Divine Favor is part of the attack's damage, so a
      critical hit rolls it twice.

  @things:spell-cast
  Scenario: Divine Word
    Any creatures you choose that you can see and that can hear you make a Charisma save. What a failure does depends on
    current hit points. At 20 or fewer: death. At 21 to 30: stunned, blinded and deafened for 1 hour. At 31 to 40:
    blinded and deafened for 10 minutes. At 41 to 50: deafened for 1 minute. Whatever their hit points, celestials,
    elementals, fey and fiends that fail go to their home plane, unless already there, and only Wish can bring them back
    to your plane within 24 hours.

    - Targets: any creatures that you choose and that can hear you.
    - New save: never.

  @things:spell-cast
  Scenario: Dominate Beast
    One beast that you can see is charmed unless it makes a Wisdom save, with advantage if you or your friends are
    fighting it. It saves again whenever it takes damage, and a success ends the spell. While conscious and on its
    plane, you can give it telepathic orders with no action, and it tries to obey. With no orders left, it protects
    itself. Spending your action gives you complete control through the end of your next turn: it does only what you
    choose or allow, and you can spend your reaction to make it use its own.

    - Targets: one beast.
    - Growth: lasts up to 10 minutes at slot level 5, 1 hour at 6, 8 hours at 7+.
    - New save: each time it takes damage.

  @things:spell-cast
  Scenario: Dominate Monster
    One creature that you can see is charmed unless it makes a Wisdom save, with advantage if you or your friends are
    fighting it. It saves again whenever it takes damage, and a success ends the spell. While conscious and on its
    plane, you can give it telepathic orders with no action, and it tries to obey. With no orders left, it protects
    itself. Spending your action gives you complete control through the end of your next turn: it does only what you
    choose or allow, and you can spend your reaction to make it use its own.

    - Targets: one creature.
    - Growth: lasts up to 8 hours at slot level 9.
    - New save: each time it takes damage.

    - Does damage give the target a new save? Yes. A target of Dominate Monster repeats the Wisdom save each time it
      takes damage, and a success ends the spell.
    - Does the target save again every turn? No. A target of Dominate Monster saves again only when it takes damage.
    - Does the target have Advantage on the save in a fight? Yes. A target that is in a fight with you or your allies
      saves against Dominate Monster with Advantage.
    - Does giving orders take an action? No. Orders under Dominate Monster are telepathic and take no action. Taking
      total control until your next turn ends does take your action.

  @things:spell-cast
  Scenario: Dominate Person
    One humanoid that you can see is charmed unless it makes a Wisdom save, with advantage if you or your friends are
    fighting it. It saves again whenever it takes damage, and a success ends the spell. While conscious and on its
    plane, you can give it telepathic orders with no action, and it tries to obey. With no orders left, it protects
    itself. Spending your action gives you complete control through the end of your next turn: it does only what you
    choose or allow, and you can spend your reaction to make it use its own.

    - Targets: one humanoid.
    - Growth: lasts up to 10 minutes at slot level 6, 1 hour at 7, 8 hours at 8+.
    - New save: each time it takes damage.

    - Does damage give the target a new save? Yes. A target of Dominate Person repeats the Wisdom save each time it
      takes damage, and a success ends the spell.
    - Does the target save again every turn? No. A target of Dominate Person saves again only when it takes damage.
    - Does the target have Advantage on the save in a fight? Yes. A target that is in a fight with you or your allies
      saves against Dominate Person with Advantage.
    - Does giving orders take an action? No. Orders under Dominate Person are telepathic and take no action. Taking
      total control until your next turn ends does take your action.

  @things:spell-cast
  Scenario: Dream (spell)
    A messenger, either you or a willing creature you touch, visits the dreams of a creature you know on your plane.
    Creatures that never sleep, elves included, are immune. The entranced messenger stays aware but cannot act or move,
    and can end the spell at will. It knows if the target is awake, and can wait. While the target sleeps, the messenger
    can talk with it and shape the dream, which the target remembers fully. You can make the visit a nightmare: after a
    message of ten words at most, the target makes a Wisdom save, with disadvantage if you have hair, a nail or another
    piece of its body. A failure spoils that rest entirely and deals 3d6 psychic damage on waking.

    - Targets: one creature on your plane that you know and that sleeps; the messenger is you or a willing creature.
    - On a save: no damage, and the rest is not spoiled.
    - Damage: 3d6 on waking from a nightmare.
    - New save: never.

  @things:spell-cast
  Scenario: Druidcraft
    Pick one small effect. A tiny, harmless sign, lasting 1 round, forecasts the local weather for 24 hours. A flower,
    seed pod or leaf bud opens. A momentary, harmless sight, sound, smell or the like fills at most a 5-foot cube. Or
    one candle, torch or small campfire is lit or put out.

    - Targets: a point, plant, or small flame in range.

    - Can it light or put out a fire? Yes. Druidcraft can light or snuff a candle, torch or small campfire.

  @things:spell-cast
  Scenario: Earthquake
    The ground around a point you can see shakes and becomes difficult terrain. Creatures on it lose concentration
    unless they make a Constitution save. As you cast, and as each of your turns ends, they make a Dexterity save or
    fall prone. When your next turn starts, 1d6 fissures cross the whole area where the GM chooses, each 10 feet wide
    and 1d10 x 10 feet deep. Anyone standing there makes a Dexterity save or falls in, and a structure above one
    collapses. Structures on that ground take 50 bludgeoning damage as you cast and as each of your turns starts,
    collapsing at 0 hit points. Anyone within half a falling structure's height makes a Dexterity save. A failure means
    5d6 bludgeoning damage, prone and buried; a success means only half damage. Digging out takes an action and a DC 20
    Strength (Athletics) check. The GM may adjust that DC and add effects to suit the terrain.

    - Targets: each creature and structure on the ground in the area.
    - Save: Dexterity or Constitution.
    - On a save: avoids the effect; half damage from a collapse.
    - Damage: 50 to structures each round; 5d6 to creatures near a collapse.
    - Area: 100-foot-radius circle.
    - New save: each time your turn ends, while it is on the ground there.

  @things:spell-cast
  Scenario: Eldritch Blast
    You fire a beam at a creature as a ranged spell attack, for 1d10 force damage on a hit. At higher levels you fire
    more beams, each with its own attack roll, and can split them among creatures as you like.

    - Targets: one creature for each beam.

    - How many beams do I get? Eldritch Blast fires one beam, then two at character level 5, three at 11 and four at 17.
    - Can I split it between targets? Yes. Each beam of Eldritch Blast can go at the same target or a different one.
    - Do I roll to hit for each beam? Yes. Each beam of Eldritch Blast has its own attack roll.
    - Can it target an object? No. Eldritch Blast can target only creatures.
    - Do I add Charisma to the damage? No. Eldritch Blast adds no modifier to its damage unless you have the Agonizing
      Blast invocation.
    - Does it scale with warlock level? No. The beams of Eldritch Blast go by your total character level, not your
      warlock level.
    - Does it push the target? No. Eldritch Blast pushes nobody unless you have the Repelling Blast invocation.
    - Does Extra Attack let me cast it twice? No. Casting Eldritch Blast is not the Attack action, so Extra Attack does
      not apply.
    - Does a nearby enemy give it Disadvantage? Yes. Eldritch Blast is a ranged attack, so it has Disadvantage while an
      enemy within 5 feet can see you and is not incapacitated.
    - Can it all go at one target? Yes. You can aim all of Eldritch Blast at one target, or split it among several.
    - Is each beam a separate attack? Yes. Each beam of Eldritch Blast has its own attack roll.

  @things:spell-cast
  Scenario: Enhance Ability
    One creature gains advantage on checks with one ability that you pick. Three choices add more. Strength (Bull)
    doubles its carrying capacity. Dexterity (Cat) prevents damage from falls of up to 20 feet, unless it is
    incapacitated. Constitution (Bear) gives 2d6 temporary hit points, which vanish with the spell. Intelligence (Fox),
    Wisdom (Owl) and Charisma (Eagle) give only the advantage.

    - Targets: one creature.

    - Does it apply to saving throws? No. Enhance Ability gives Advantage on ability checks, not on saving throws.
    - Does it help attack rolls? No. Enhance Ability gives Advantage on ability checks, not on attack rolls.
    - Does it help initiative? Yes. Initiative is a Dexterity check, so the Cat's Grace option of Enhance Ability gives
      Advantage on it.
    - Can I choose Constitution? Yes. The Bear's Endurance option of Enhance Ability gives Advantage on Constitution
      checks and 2d6 temporary hit points.

  @things:spell-cast
  Scenario: Enlarge/Reduce
    You grow or shrink, by one size category, a creature or an object that you can see. The object cannot be worn or
    carried. An unwilling target negates it with a Constitution save. A creature's gear changes too, but reverts once
    dropped. Enlarge: dimensions double, as far as room allows, and weight rises eightfold. Strength checks and saves
    have advantage, and enlarged weapons deal +1d4 damage. Reduce: dimensions halve and weight falls to an eighth.
    Strength checks and saves have disadvantage, and shrunken weapons deal 1d4 less, to a minimum of 1.

    - Targets: one creature, or one object that nobody wears or carries.
    - New save: never.

    - How much does it change damage? Under Enlarge/Reduce, enlarged weapons deal 1d4 extra damage. Reduced ones deal
      1d4 less, but at least 1.
    - How much does it change size? Enlarge/Reduce moves the target one size category up or down. Dimensions double or
      halve, and weight changes eightfold.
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
  Scenario: Entangle
    Plants make a 20-foot square of ground difficult terrain while the spell lasts. Anyone there at the moment of
    casting is restrained unless it makes a Strength save. Those who enter later make no save. A caught creature can
    spend its action to break free, which needs a successful Strength check against your spell save DC.

    - Targets: each creature in the area.
    - On a save: not restrained.
    - Area: 20-foot square.
    - New save: never.

    - How does a creature break free? To escape Entangle, a creature spends its action and passes a Strength check
      against your spell save DC.
    - Does it affect my allies too? Yes. Entangle can restrain your allies if they are in the area when you cast it.
    - Is its area difficult terrain? Yes. The ground under Entangle is difficult terrain for as long as the spell lasts.
    - Does it restrain a creature that walks in later? No. Entangle restrains only those in the area when it is cast.
      Later arrivals just face difficult terrain.
    - Does the target get to repeat the save? No. Entangle gives no further saves. A restrained creature must spend its
      action on a Strength check to escape.
    - Does breaking free take an action? Yes. Breaking out of Entangle takes an action and a Strength check against the
      spell save DC.
    - Can a creature try to break free? Yes. A creature restrained by Entangle can spend its action on a Strength check
      against the spell save DC.
    - Does it deal damage by itself? No. Entangle deals no damage by itself.

  @things:spell-cast
  Scenario: Enthrall
    Any creatures you choose that you can see and that can hear you make a Wisdom save. Those immune to being charmed
    succeed, and those fighting you or your companions have advantage. One that fails has disadvantage on Wisdom
    (Perception) checks to notice any creature but you, for as long as it can hear you. Being incapacitated or unable to
    speak ends your spell.

    - Targets: any creatures that you choose and that can hear you, except those that can't be charmed.
    - New save: never.

    - Does it work in combat? Yes. Enthrall can work on a creature that you are fighting, but it has Advantage on the
      save.

  @things:spell-cast
  Scenario: Etherealness
    You enter the Border Ethereal, and can dismiss the spell as an action. You move in any direction, at double cost up
    or down, and pass through objects on the plane you left. You hear that plane, and see it in gray out to 60 feet. You
    can affect only creatures that are ethereal too, and you ignore objects and effects that are not. Creatures on other
    planes need magic or a special ability to perceive or interact with you. At the end you reappear where you now are.
    If a creature or solid object is there, you are pushed to the closest free space that fits you, taking 2 force
    damage per foot. The spell does nothing on the Ethereal Plane or a plane not bordering it. Each slot level above 7
    covers up to three willing creatures, counting you, within 10 feet.

    - Targets: you.
    - Growth: up to 3 willing creatures, counting you, per slot level above 7.

  @things:spell-cast
  Scenario: Expeditious Retreat
    You can Dash as part of the casting. On later turns, while the spell lasts, a Dash costs you only a bonus action.

    - Targets: you.

    - Can I Dash on the turn I cast it? Yes. Casting Expeditious Retreat includes a Dash, and on later turns you can
      Dash as a bonus action.
    - Can I Dash twice in a turn? Yes. You can Dash with your action and again with the bonus action from Expeditious
      Retreat.
    - Does it prevent opportunity attacks? No. Expeditious Retreat only lets you Dash. Leaving an enemy's reach provokes
      as usual.

  @things:spell-cast
  Scenario: Eyebite
    As you cast, and as an action on your later turns, pick a creature within 60 feet that you can see. It makes a
    Wisdom save or suffers one effect of your choice. Once it has saved against this casting, you cannot target it
    again. Asleep: unconscious until it is damaged or someone spends an action shaking it. Panicked: frightened of you,
    it must Dash away each turn by the safest, shortest route, if it has anywhere to go. That ends once it gets at least
    60 feet away and cannot see you. Sickened: its attack rolls and ability checks have disadvantage, and it repeats the
    save as each of its turns ends, recovering on a success.

    - Targets: one creature within 60 feet each turn.
    - On a save: no effect, and cannot be targeted again by this casting.
    - New save: each time its turn ends if it is sickened, and never if it is asleep or panicked.

  @things:spell-cast
  Scenario: Fabricate
    Raw materials that you can see become a finished object of the same substance and matching quality, if there are
    enough. It can be up to Large, fitting a 10-foot cube or eight joined 5-foot cubes. Metal, stone and other minerals
    are limited to Medium, one 5-foot cube. It cannot make or alter creatures or magic items. Highly skilled work, such
    as weapons, armor, jewelry or glass, needs proficiency with the right artisan's tools.

    - Targets: raw materials.

  @things:spell-cast
  Scenario: Faerie Fire
    Light outlines every object in a 20-foot cube, and every creature there at the casting that fails a Dexterity save.
    Whatever is outlined casts dim light for 10 feet and gains nothing from invisibility. Attackers who can see it have
    advantage against it.

    - Targets: each creature and object in the area.
    - Area: 20-foot cube.
    - New save: never.

    - Does it give Advantage? Yes. Anyone who can see a creature outlined by Faerie Fire attacks it with Advantage.
    - Does it reveal an invisible creature? Yes. An invisible creature that fails its save against Faerie Fire is
      outlined and gains nothing from being invisible.
    - Does it affect my allies too? Yes. Everyone in the cube must save against Faerie Fire, allies included.
    - Does the target get to repeat the save? No. A creature saves once against Faerie Fire, and stays outlined until
      the spell ends.
    - Does it affect a creature that enters later? No. Faerie Fire outlines only what is in the cube when you cast it.
    - Does the glow stay if the creature leaves the area? Yes. A creature outlined by Faerie Fire stays outlined
      wherever it goes, until the spell ends.
    - Does it deal damage? No. Faerie Fire is only light. It deals no damage and burns nothing.
    - How much light does it give? Everything outlined by Faerie Fire gives dim light for 10 feet.
    - Does a successful save avoid it? Yes. A creature that makes its Dexterity save is not outlined by Faerie Fire.

  @things:spell-cast
  Scenario: Faithful Hound
    A watchdog that only you can see, and that nothing can harm, appears in an empty space you can see, and stays in
    that spot. It barks if a creature of at least Small size gets within 30 feet without giving your password. It sees
    the invisible and the Ethereal Plane, and illusions do not fool it. As each of your turns starts, it attacks one
    hostile creature within 5 feet of it for 4d8 piercing damage, adding your spellcasting modifier and proficiency
    bonus to hit. It vanishes if you spend an action to dismiss it or go over 100 feet away.

    - Targets: an unoccupied space.
    - Damage: 4d8 per bite from the hound.

  @things:spell-cast
  Scenario: False Life
    You give yourself 1d4 + 4 temporary hit points, which last no longer than the spell.

    - Targets: you.
    - Growth: +5 temporary hit points per slot level above 1.

    - Do its temporary hit points stack? No. Temporary hit points from False Life do not add to others. You keep the old
      ones or take the new.
    - How many temporary hit points does it give? False Life gives 1d4 + 4 temporary hit points for 1 hour, plus 5 per
      slot level above 1.
    - Can I cast it on someone else? No. False Life affects only you.

  @things:spell-cast
  Scenario: Fear (spell)
    Everyone in the cone, friends included, makes a Wisdom save. A creature that fails drops what it holds and is
    frightened. Each turn it must Dash away from you by the safest path, if it has anywhere to go. It gets another save
    only when it ends its turn with no line of sight to you, and a success frees it.

    - Targets: each creature in the cone.
    - Area: 30-foot cone.
    - New save: when it ends a turn with no line of sight to you.

    - Does the target save again every turn? No. A target of Fear saves again only when it ends its turn with no line of
      sight to you.
    - Does the target have to run away? Yes. A target of Fear must Dash away from you each turn by the safest route,
      unless it has nowhere to go.
    - Does the target drop what it holds? Yes. A creature that fails its save against Fear drops everything in its
      hands.
    - Does it hit my allies too? Yes. Fear affects every creature in its cone, your allies included.
    - Does damage to the target end it? No. Damage to a target doesn't end Fear.
    - Can I choose who it affects? No. Fear doesn't let you pick among the creatures in its cone, so allies there are at
      risk too.

  @things:spell-cast
  Scenario: Feather Fall
    Cast this as a reaction to a fall, either yours or that of a creature within 60 feet. As many as five falling
    creatures drop only 60 feet a round. One that lands while the spell lasts is unhurt by the fall and can stay on its
    feet, and its part of the spell then ends.

    - Targets: up to five falling creatures.
    - Trigger: you fall, or a creature no more than 60 feet away does.

    - How many creatures can it affect? Feather Fall catches up to five falling creatures within 60 feet.
    - Can I cast it on myself? Yes. You can cast Feather Fall on yourself as you fall.
    - Does it prevent all falling damage? Yes. A creature that lands within the 1 minute of Feather Fall takes no
      falling damage.
    - How fast do I fall? Under Feather Fall you drop 60 feet a round, so 600 feet over its full minute.
    - Can I cast it before jumping? No. Feather Fall is a reaction to a fall, and it targets only creatures that are
      already falling.
    - Can it catch several of us? Yes. Feather Fall catches up to five falling creatures within 60 feet of you.

  @things:spell-cast
  Scenario: Feeblemind
    One creature that you can see takes 4d6 psychic damage, whether or not it makes its Intelligence save. A failure
    drops its Intelligence and Charisma to 1, and bars it from casting spells, activating magic items, understanding
    language and communicating intelligibly. It still knows its friends, and can follow and defend them. It saves again
    after every 30 days, recovering on a success. Greater Restoration, Heal or Wish also cures it.

    - Targets: one creature.
    - On a save: full damage, but no other effect.
    - New save: every 30 days.

    - What ends it? Greater Restoration, Heal, or Wish ends Feeblemind. The target also repeats the save every 30 days.
    - Can the target cast spells? No. A creature that fails its save against Feeblemind can't cast spells or activate
      magic items.

  @things:spell-cast
  Scenario: Find Familiar
    An obedient celestial, fey or fiend serves you with the statistics of a bat, cat, crab, frog or toad, hawk, lizard,
    octopus, owl, poisonous snake, quipper, rat, raven, sea horse, spider or weasel. It has its own initiative and turn,
    and can take any action but attacking. Within 100 feet, you share telepathy, and it can spend its reaction to
    deliver a touch spell as you cast it, with your attack modifier. Within that range, an action lets you see and hear
    through it, special senses included, until your next turn starts; your own eyes and ears fail meanwhile. An action
    sends it to a pocket dimension, or recalls it to an empty space within 30 feet of you. You can also dismiss it for
    good. At 0 hit points it vanishes until you recast. You can have only one, and recasting changes its form. Casting
    consumes 10 gp of charcoal, incense and herbs, burned in a brass brazier.

    - Targets: an unoccupied space.
    - Costly material: charcoal, incense, and herbs worth 10 gp, consumed.

    - Can the familiar attack? No. A familiar from Find Familiar cannot attack, though it can take other actions. Pact
      of the Chain makes an exception.
    - Can the familiar take the Help action? Yes. A familiar from Find Familiar can take any action but attacking, so it
      can Help.
    - Can the familiar deliver touch spells? Yes. With Find Familiar, a familiar within 100 feet can use its reaction to
      deliver a touch spell that you cast.
    - Can I cast other spells through the familiar? No. Find Familiar lets the familiar deliver only spells with a range
      of touch.
    - Can I see through the familiar's eyes? Yes. Within 100 feet, Find Familiar lets you use its senses as an action
      until your next turn starts. You are blind and deaf meanwhile.
    - How far does the link reach? The telepathy and touch spell delivery of Find Familiar work within 100 feet. The
      familiar itself can go farther.
    - Does the familiar have its own initiative? Yes. A familiar from Find Familiar rolls initiative for itself and
      takes its own turn.
    - What happens when the familiar dies? At 0 hit points the familiar vanishes. Casting Find Familiar again brings it
      back.
    - Can I have more than one familiar? No. Find Familiar allows one familiar at a time. Casting it again changes that
      familiar's form.
    - Which forms can the familiar take? Find Familiar offers a bat, cat, crab, frog, hawk, lizard, octopus, owl,
      poisonous snake, quipper, rat, raven, sea horse, spider or weasel.
    - Can I put the familiar away and call it back? Yes. With Find Familiar, an action sends the familiar to a pocket
      dimension, and another brings it back within 30 feet of you.
    - Is the familiar gone for good at 0 hit points? No. A familiar at 0 hit points disappears, and returns when you
      cast Find Familiar again.

  @things:spell-cast
  Scenario: Find Steed
    A celestial, fey or fiend becomes your mount, with the statistics of a warhorse, pony, camel, elk, mastiff or
    another animal that the GM allows. An Intelligence below 6 rises to 6, and it then understands one language you
    speak. You share telepathy within 1 mile. While you ride it, a spell of yours that targets only you can target it as
    well. It vanishes at 0 hit points or when you dismiss it as an action, and recasting brings the same steed back
    fully healed. You can be bonded to only one; an action ends the bond, and it vanishes.

    - Targets: an unoccupied space.

    - Can the steed share my spells? Yes. While you ride the steed from Find Steed, a spell that targets only you can
      target it too.
    - Can the steed fly? No. None of the forms that Find Steed lists can fly, though the GM may allow other animals.
    - What happens when the steed dies? At 0 hit points the steed vanishes. Casting Find Steed again returns the same
      steed at full hit points.
    - How many hit points does the steed have? The steed from Find Steed has the hit points and AC of the animal whose
      form it takes.

  @things:spell-cast
  Scenario: Find Traps
    You learn whether any trap is both in range and in your line of sight, and roughly what sort of danger it is, but
    not where. The test is intent: someone must have made it to spring a surprise that you would find harmful or
    unwanted. So Alarm, Glyph of Warding and mechanical pits count. Natural hazards, such as a weak floor or a sinkhole,
    do not.

    - Targets: any traps in range and in your line of sight.

    - Does it show where the trap is? No. Find Traps tells you that a trap is present and its general kind of danger,
      but not where it is.
    - Does it sense traps out of sight? No. Find Traps senses only traps within 120 feet and in your line of sight.

  @things:spell-cast
  Scenario: Find the Path
    Name a place familiar to you. While on its plane, you know its distance and direction, and at each fork the
    shortest, most direct way, which may not be the safest. The spell fails for a place that is vague, moves, or lies on
    another plane. You need divining tools worth 100 gp and an object from the destination, neither consumed.

    - Targets: you.
    - Costly material: divining tools worth 100 gp, not consumed.

  @things:spell-cast
  Scenario: Finger of Death
    One creature that you can see makes a Constitution save against 7d8 + 30 necrotic damage, halved on a success. If
    this kills a humanoid, it becomes a zombie when your next turn starts, and obeys your spoken orders permanently.

    - Targets: one creature.

    - Does its victim rise as a zombie? Yes. A humanoid that Finger of Death kills rises as your zombie when your next
      turn starts.

  @things:spell-cast
  Scenario: Fire Bolt
    You throw fire at one creature or object as a ranged spell attack, for 1d10 fire damage on a hit. A hit also sets a
    flammable object alight, unless someone wears or carries it.

    - Targets: one creature or object.
    - Tiers: levels 5, 11 and 17.

    - Can it target an object? Yes. Fire Bolt can target a creature or an object.
    - Does it set things on fire? Yes. Fire Bolt lights a flammable object that it hits, unless someone is wearing or
      carrying it.
    - Do I add my modifier to the damage? No. Fire Bolt adds no ability modifier to its damage, unless a feature says
      so.
    - Does it set a creature on fire? No. Fire Bolt does not leave a creature burning, or light what it wears or
      carries.
    - Do I get more bolts at higher levels? No. Fire Bolt stays one attack. Its damage grows at levels 5, 11 and 17.
    - Does it set fire to things that are worn or carried? No. Fire Bolt sets fire only to flammable objects that nobody
      is wearing or carrying.

  @things:spell-cast
  Scenario: Fire Shield
    Flames around you give 10 feet of bright light and 10 more of dim. Pick warm or chill. Warm: you resist cold, and
    the shield deals fire damage. Chill: you resist fire, and it deals cold damage. Each melee attack that hits you from
    within 5 feet costs the attacking creature 2d8 of that damage, with no save. You can dismiss it as an action.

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
    You lay out as many as ten 10-foot cubes of fire, each sharing a face with another. Everyone inside, friends
    included, makes a Dexterity save against 7d10 fire damage, halved on a success. Objects there are damaged too, and
    flammable ones catch fire unless worn or carried. You can choose to spare plant life.

    - Targets: each creature in the area.
    - Area: up to ten 10-foot cubes.

  @things:spell-cast
  Scenario: Fireball
    Fire bursts from a point that you pick, and reaches around corners. Everyone in the sphere, friends included, makes
    a Dexterity save against 8d6 fire damage, halved on a success. Flammable objects there catch fire unless someone
    wears or carries them.

    - Targets: each creature in the area.
    - Area: 20-foot-radius sphere.

    - Does it hit my allies too? Yes. Fireball hits every creature in its area, your allies included.
    - Can it hit me too? Yes. Fireball hits you like anyone else if you are within its 20-foot radius.
    - Does it go around corners? Yes. The fire of a Fireball spreads around corners, within its 20-foot radius.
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
    A scimitar-like flame forms in your free hand. Attacking with it takes your action and is a melee spell attack for
    3d6 fire damage. It vanishes when released, and a bonus action brings it back. Its light is bright out to 10 feet
    and dim for 10 more.

    - Targets: you.
    - Growth: +1d6 per two slot levels above 2.

    - Does it work with Extra Attack? No. Attacking with Flame Blade takes its own action and is one spell attack, so
      Extra Attack does not apply.
    - Do I add my modifier to the damage? No. Flame Blade deals 3d6 fire damage with no modifier.
    - Does it end if I let go? No. The blade vanishes if you let go, but while Flame Blade lasts you can call it back as
      a bonus action.

  @things:spell-cast
  Scenario: Flame Strike
    A pillar of fire comes down on a point that you pick. Everyone in the cylinder, friends included, makes a Dexterity
    save against 4d6 fire plus 4d6 radiant damage, halved on a success. A higher slot raises only one of the two types,
    and you pick which.

    - Targets: each creature in the area.
    - Damage: 4d6 fire and 4d6 radiant.
    - Damage type: fire and radiant.
    - Growth: +1d6 fire or radiant (your choice) per slot level above 5.
    - Area: 10-foot-radius, 40-foot-high cylinder.

  @things:spell-cast
  Scenario: Flaming Sphere
    A ball of fire 5 feet across forms in an empty space. Whoever ends a turn within 5 feet of it makes a Dexterity save
    against 2d6 fire damage, halved on a success. Your bonus action moves it up to 30 feet, clearing 5-foot barriers and
    10-foot pits. Ramming a creature forces that save and halts the ball for the turn. It lights flammable objects that
    nobody wears or carries. Its light is bright for 20 feet and dim for 20 more.

    - Targets: an unoccupied space, and then each creature that it rams or that ends a turn within 5 feet.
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
    - Does it set things on fire? Yes. Flaming Sphere lights flammable objects, unless someone is wearing or carrying
      them.
    - Can I ram it into a creature? Yes. A bonus action moves Flaming Sphere up to 30 feet. A creature that it hits
      makes the save, and the sphere stops.
    - Does it burn a creature that only passes by? No. Flaming Sphere burns a creature only if it ends its turn within 5
      feet, or the sphere is moved into it.

  @things:spell-cast
  Scenario: Flesh to Stone
    One creature that you can see makes a Constitution save, and is restrained if it fails. Only a body of flesh is
    affected. A restrained target saves again as each of its turns ends. Three successes end the spell, and three
    failures petrify it while the spell lasts; neither need come in a row. Concentrate for the whole minute and it stays
    stone until the effect is removed. Breakage suffered as stone carries over if it turns back.

    - Targets: one creature made of flesh.
    - New save: each time its turn ends while it is restrained, until it has three successes or three failures.

  @things:spell-cast
  Scenario: Floating Disk
    A disk of force 3 feet across hovers 3 feet up, in an empty space that you can see. It carries 500 pounds; any more
    ends the spell and drops the load. It stays put while you are within 20 feet, and otherwise trails you to keep that
    distance. It handles rough ground, stairs and slopes, but no rise or drop of 10 feet or more. Getting over 100 feet
    away from it ends the spell.

    - Targets: an unoccupied space.

    - How much can it carry? Floating Disk holds up to 500 pounds. Any more ends the spell.
    - Can I steer it or ride it around? No. Floating Disk stays still while you are within 20 feet, and otherwise only
      follows you.

  @things:spell-cast
  Scenario: Fly (spell)
    One willing creature that you touch can fly at a speed of 60 feet. There is no safe descent afterward: a creature
    caught in midair needs its own means to avoid a fall.

    - Targets: one willing creature.

    - How fast does it let me fly? Fly gives a flying speed of 60 feet.
    - Do I fall when it ends? Yes. A target still in the air when Fly ends falls, unless something else holds it up.
    - Does it let me hover? No. Fly gives no hovering, but it is magic that holds you up, so being knocked prone doesn't
      make you fall.
    - Do I fall if I am knocked prone? No. Fly holds you up by magic, so being knocked prone or losing your speed
      doesn't make you fall.
    - Can I cast it on someone else? Yes. You can cast Fly on any willing creature that you touch.

  @things:spell-cast
  Scenario: Fog Cloud
    Fog heavily obscures a sphere around a point that you pick, and reaches around corners. A moderate or stronger wind,
    10 miles per hour or more, clears it away early.

    - Targets: a point in range.
    - Growth: +20 feet of radius per slot level above 1.
    - Area: 20-foot-radius sphere.

    - Can darkvision see through it? No. Fog Cloud heavily obscures its area, and darkvision or Devil's Sight does not
      help against fog.
    - Can I see in my own fog? No. Fog Cloud blocks sight for everyone, including its caster.
    - Does blindsight work in it? Yes. Blindsight does not need sight, so it works in Fog Cloud out to its range.
    - Can wind blow it away? Yes. A wind of 10 miles an hour or more clears Fog Cloud.
    - Can I move it? No. Fog Cloud stays where you cast it.
    - Does it deal damage by itself? No. Fog Cloud deals no damage by itself.

  @things:spell-cast
  Scenario: Forbiddance
    No creature can enter the warded area by teleportation, portal or planar travel. On casting, pick radiant or
    necrotic, and one or more of Celestials, Elementals, Fey, Fiends and Undead. Those creatures take 5d10 of that
    damage, with no save, on first entering during a turn or on starting a turn inside. You may set a password, and
    saying it on entry prevents the damage. Two Forbiddance areas cannot overlap. It needs at least 1,000 gp of powdered
    ruby. Thirty days of daily casting in one place make it last until dispelled, and only the last casting consumes the
    components.

    - Targets: up to 40,000 square feet of floor.
    - Damage: 5d10, only to the creature types that you chose.
    - Damage type: radiant or necrotic.
    - Area: up to 40,000 square feet of floor, 30 feet high.
    - Costly material: holy water, rare incense, and ruby powder worth at least 1,000 gp, consumed only by the 30th
      daily casting in one place, which makes it last until dispelled.

  @things:spell-cast
  Scenario: Forcecage
    You make a fixed, invisible cube of force: either a cage up to 20 feet a side, with half-inch gaps between bars, or
    a solid box up to 10 feet a side that stops matter and spells both ways. Creatures wholly inside are trapped with no
    save; those partly inside or too big are pushed out. Nothing nonmagical gets a prisoner out. Leaving by
    teleportation or planar travel takes a successful Charisma save; a failure wastes that magic. Ethereal travel is
    blocked, and Dispel Magic cannot end it. It needs 1,500 gp of ruby dust.

    - Targets: each creature wholly inside the area.
    - Area: cube: cage up to 20 feet, or box up to 10 feet.
    - Costly material: ruby dust worth 1,500 gp, not consumed.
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
    One willing creature that you touch makes its attacks, ability checks and saves with advantage, and cannot be
    surprised. Attacks against it are rolled with disadvantage. Casting the spell again ends the earlier casting.

    - Targets: one willing creature.

    - What does it give Advantage on? Foresight gives Advantage on attack rolls, ability checks, and saves. Attacks on
      the target have Disadvantage.

  @things:spell-cast
  Scenario: Freedom of Movement
    One willing creature that you touch ignores difficult terrain. It is proof against magical paralysis, magical
    restraint and magical cuts to its speed. For 5 feet of movement it slips out of a nonmagical restraint, such as
    manacles or a grapple, with no roll. It moves and attacks underwater without penalty.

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
    halved on a success. Water or mostly-water liquid that it hits, but not a water-based creature, freezes 6 inches
    deep over a 30-foot square for 1 minute. Surface swimmers are stuck; getting free takes an action and a Strength
    check against your save DC. You may instead keep the globe, hand it over or set it down. Thrown up to 40 feet, or
    slung to normal sling range, it bursts on impact. A kept globe has a 1-minute fuse, and then goes off wherever it
    is.

    - Targets: each creature in the area.
    - Area: 60-foot-radius sphere.
    - New save: never.

  @things:spell-cast
  Scenario: Gaseous Form
    One willing creature that you touch turns to mist, gear included. Incorporeal creatures are unaffected. It can move
    only by flying, at a speed of 10 feet, and hovers without falling even if incapacitated. It can share another
    creature's space and slip through even cracks, but liquids are solid to it. It resists nonmagical damage and makes
    Strength, Dexterity and Constitution saves with advantage. It cannot attack, cast, speak or handle objects, and its
    gear cannot be used or dropped. The effect ends at 0 hit points.

    - Targets: one willing creature that is not incorporeal.

    - Can the target cast spells? No. A creature in Gaseous Form can't cast spells or attack.
    - Can the target speak? No. A creature in Gaseous Form can't talk or handle objects.
    - Can the target attack? No. A creature in Gaseous Form can't attack.
    - How fast does the target move? A creature in Gaseous Form can only fly, at a speed of 10 feet.
    - Can the target slip through cracks? Yes. A creature in Gaseous Form fits through small holes and cracks, but
      liquids are solid to it.

  @things:spell-cast
  Scenario: Gate (spell)
    A round portal, 5 to 20 feet across and facing any way, joins an empty space that you can see to an exact spot on
    another plane. Only its front can be entered, on either plane. Opening it near a god or other ruler of a plane, or
    in that ruler's realm, is subject to the ruler's veto. While casting, you may name a creature on another plane,
    though not by alias, title or nickname: the portal opens by it and brings it to the closest empty space on your
    side, with no save. You do not control it. It needs a diamond worth at least 5,000 gp.

    - Targets: an unoccupied space, and if you like one creature on another plane that you name.
    - Area: portal 5 to 20 feet in diameter.
    - Costly material: a diamond worth at least 5,000 gp, not consumed.

  @things:spell-cast
  Scenario: Geas
    You order one creature that you can see to do or avoid something, and it is charmed unless it makes a Wisdom save.
    One that cannot understand you is unaffected. While charmed, directly defying the order costs it 5d10 psychic
    damage, at most once a day. An order that means certain death ends the spell, as does Remove Curse, Greater
    Restoration or Wish. You can dismiss it with an action. With a level 9 slot, it lasts until one of those three
    spells ends it.

    - Targets: one creature that can understand you.
    - Damage: 5d10 if it directly defies the order, at most once a day.
    - Growth: lasts 1 year with a level 7 or 8 slot; no time limit with level 9.
    - New save: never.

    - How often does it deal damage? Geas deals its 5d10 psychic damage at most once a day, when the target acts
      directly against your order.
    - What ends it? Remove Curse, Greater Restoration, or Wish ends Geas. So does a suicidal order, or your action to
      dismiss it.

  @things:spell-cast
  Scenario: Gentle Repose
    A corpse or other remains that you touch will not rot and cannot be made undead. Days under the spell are left out
    when counting the deadline for magic such as Raise Dead. A copper piece must lie on each eye the whole time.

    - Targets: one corpse or other remains.
    - Costly material: salt and two copper pieces, left on the corpse's eyes throughout, not consumed.

    - Does it extend the time for Revivify? Yes. Time under Gentle Repose does not count against the time limit of
      spells that raise the dead.

  @things:spell-cast
  Scenario: Giant Insect
    You turn one group into its giant kind: at most ten centipedes, five wasps, three spiders or a single scorpion. They
    follow your spoken orders and act on your turn, and the GM runs them from their stat blocks. Each shrinks back at 0
    hit points, or when you spend an action to release it. The GM may permit other creatures, such as a bee.

    - Targets: as many as ten centipedes, five wasps, three spiders, or one scorpion.

  @things:spell-cast
  Scenario: Glibness
    Your Charisma checks need never have less than 15 on the die, since you may take that number after rolling.
    Lie-detecting magic never catches you: it always reports you as honest.

    - Targets: you.

  @things:spell-cast
  Scenario: Globe of Invulnerability
    A barrier forms 10 feet out around you and does not move. Spells up to level 5 that are cast from outside do nothing
    to creatures or objects inside, even when cast with a higher slot. They may still be aimed at targets in there, to
    no effect, and their areas leave out the inside of the globe.

    - Targets: the area 10 feet around where you cast it.
    - Growth: blocks +1 spell level per slot level above 6.
    - Area: 10-foot radius.

    - Which spells does it block? Globe of Invulnerability blocks spells from outside, up to level 5. Each slot level
      above 6 raises that by one.
    - Can I cast spells out of it? Yes. Globe of Invulnerability blocks only spells that are cast from outside it.
    - Does it stop weapons? No. Globe of Invulnerability stops only spells, so weapons and creatures pass through.
    - Can I move it after casting it? No. Globe of Invulnerability stays where you cast it, and doesn't follow you.
    - Does a higher slot get a low spell through? No. Globe of Invulnerability blocks a spell of level 5 or lower even
      when a higher slot is used.

  @things:spell-cast
  Scenario: Glyph of Warding
    You hide a harmful glyph up to 10 feet across on a surface or inside a closable object, consuming at least 200 gp of
    incense and powdered diamond. Moving it over 10 feet from the casting spot ends it untriggered. Spotting it takes an
    Intelligence (Investigation) check against your save DC. You set the trigger, and may narrow it by circumstance,
    physical traits, creature kind or alignment and set exemptions such as a password. It fires once, in the form picked
    when inscribing. Explosive: everyone within 20 feet, even around corners, makes a Dexterity save against 5d8 damage,
    halved on a success; you pick acid, cold, fire, lightning or thunder when inscribing. Spell: you cast into it a
    prepared spell, no higher in level than the glyph's slot, that targets one creature or an area. That spell later
    targets or centers on whoever sets it off. Hostile summons and harmful objects or traps appear as near that creature
    as possible and attack it. A concentration spell runs its full duration.

    - Targets: a surface, or an object that can be closed.
    - On a save: half damage (explosive glyph).
    - Damage: 5d8 (explosive glyph).
    - Damage type: acid, cold, fire, lightning or thunder.
    - Growth: +1d8 per slot level above 3, or stores a spell up to the slot level.
    - Area: 20-foot-radius sphere (explosive glyph).
    - Costly material: incense and diamond powder worth at least 200 gp, consumed.

    - Can I carry it around? No. A Glyph of Warding breaks without going off once it is over 10 feet from the spot where
      you made it.
    - Does a stored spell need my concentration? No. A concentration spell released by a Glyph of Warding runs for its
      full duration by itself.

  @things:spell-cast
  Scenario: Goodberry
    You get as many as ten magic berries. Eating one takes the eater's action, heals 1 hit point and feeds it for a day.
    Any left after 24 hours lose their magic.

    - Targets: up to ten berries that appear in your hand.
    - Healing: 1 hit point per berry.

    - How much does a berry heal? Each Goodberry restores 1 hit point, and the spell makes up to ten.
    - What action does eating one take? Eating one Goodberry takes an action.
    - Can I eat one as a bonus action? No. Eating one Goodberry takes an action.
    - Can I eat several at once? No. One action eats one Goodberry.
    - How long do the berries keep? The berries of Goodberry lose their power after 24 hours.
    - Does a berry feed someone for a day? Yes. One Goodberry nourishes a creature for a whole day.
    - Does a higher slot make more berries? No. Goodberry gains nothing from a higher slot.

  @things:spell-cast
  Scenario: Grease
    A square of ground becomes greasy, difficult terrain. A creature falls prone unless it makes a Dexterity save, which
    it rolls if standing there when you cast, on entering the square, and on ending a turn in it.

    - Targets: each creature standing in the area.
    - On a save: does not fall prone.
    - Area: 10-foot square.
    - New save: whenever it enters the area or ends a turn there.

    - When does a creature have to save? A creature saves against Grease if it stands there when the grease appears,
      when it enters, and when it ends its turn there.
    - Is its area difficult terrain? Yes. The square covered by Grease is difficult terrain for 1 minute.
    - Does it affect my allies too? Yes. Grease can trip anyone in its square, allies included.
    - Does a creature save if it enters or ends its turn there? Yes. A creature that enters Grease or ends its turn
      there makes a Dexterity save or falls prone.
    - Does it deal damage by itself? No. Grease deals no damage by itself.

  @things:spell-cast
  Scenario: Greater Invisibility
    You turn yourself or one touched creature invisible, along with its gear for as long as it wears or carries that
    gear. Attacking or casting does not end the spell.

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
    Your touch rids a creature of just one of these: a level of exhaustion; one charming or petrifying effect; a curse,
    which can be its attunement to a cursed item; all reduction of a single ability score; or one effect that lowers its
    maximum hit points. The casting consumes at least 100 gp of diamond dust.

    - Targets: one creature.
    - Costly material: diamond dust worth at least 100 gp, consumed.

    - Does it remove exhaustion? Yes. One casting of Greater Restoration removes one level of exhaustion.
    - Does it cure petrification, a charm, or a curse? Yes. One casting of Greater Restoration ends one charm,
      petrification, or curse.
    - Does it undo drained scores or a lowered hit point maximum? Yes. One casting of Greater Restoration restores one
      lowered ability score, or ends one effect that lowers the hit point maximum.
    - Does it cure poison, paralysis, or blindness? No. Greater Restoration doesn't end the poisoned, paralyzed,
      blinded, deafened, stunned, or frightened conditions as such.
    - Does one casting fix several things? No. One casting of Greater Restoration removes just one effect.
    - Does it restore hit points? No. Greater Restoration restores no lost hit points.

  @things:spell-cast
  Scenario: Guardian of Faith
    A Large spirit hovers in and fills an empty space that you can see. A creature hostile to you makes a Dexterity save
    against 20 radiant damage, halved on a success, the first time in a turn that it moves to any spot within 10 feet of
    the spirit. Once the damage dealt adds up to 60, the spirit is gone.

    - Targets: an unoccupied space, and then each hostile creature that moves within 10 feet of the guardian.
    - Damage: 20.
    - Area: within 10 feet of the guardian.
    - New save: the first time on each turn that it moves to within 10 feet.

    - When does it vanish? Guardian of Faith vanishes after dealing 60 damage in all, or after 8 hours.
    - Can I move it after casting it? No. The Guardian of Faith stays in the space where you put it.

  @things:spell-cast
  Scenario: Guards and Wards
    You ward a contiguous area of any shape, which may span stories that you can walk to while casting. You may exempt
    chosen individuals from some or all effects, and set a password that exempts whoever says it. Corridors are heavily
    obscured by fog, and at each junction anyone but you is 50 percent likely to think it is heading the opposite way.
    Doors are held as by Arcane Lock, and up to ten can look like wall. Stairs fill with Web, which grows back in 10
    minutes. Add one extra: Dancing Lights in four corridors; Magic Mouth in two places; Stinking Cloud in two places,
    back within 10 minutes if blown away; a steady Gust of Wind in a room or corridor; or a Suggestion for whoever
    enters one 5-foot square. Dispel Magic removes only one effect at a time. Daily casting for a year makes it
    permanent. It needs a silver rod worth at least 10 gp.

    - Targets: up to 2,500 square feet of floor.
    - Area: up to 2,500 square feet of floor, 20 feet high.
    - Costly material: a silver rod worth at least 10 gp, not consumed.

  @things:spell-cast
  Scenario: Guidance
    One willing creature that you touch may add 1d4 to a single ability check that it picks, rolling the d4 either
    before or after the check. Using the die ends the spell.

    - Targets: one willing creature.

    - Does it apply to saving throws? No. Guidance adds to ability checks, never to saving throws.
    - Does it apply to attack rolls? No. Guidance adds to ability checks, never to attack or damage rolls.
    - Does it apply to initiative? Yes. Initiative is a Dexterity check, so Guidance can add its d4.
    - Does it apply to more than one check? No. Guidance adds its d4 to one ability check and then ends.
    - Can I cast it as a reaction? No. Guidance takes an action, so it must be cast before the check.
    - Do I have to pick the skill when I cast it? No. The target of Guidance chooses any one ability check while the
      spell lasts.
    - Can I cast it on myself? Yes. You can touch yourself to get Guidance.
    - Do two castings of it stack? No. Two castings of Guidance add only one d4 to a check.
    - Does it stack with the Help action? Yes. The d4 from Guidance can go on a check that also has Advantage or Bardic
      Inspiration.

  @things:spell-cast
  Scenario: Guiding Bolt
    You shoot light at one creature, as a ranged spell attack for 4d6 radiant damage. A hit also gives advantage to the
    next attack roll against that creature, by anyone, if it comes before your next turn ends.

    - Targets: one creature.

    - Does it give Advantage? Yes. After Guiding Bolt hits, the next attack roll against the target has Advantage, if it
      comes before your next turn ends.
    - Does the Advantage cover more than one attack? No. Only the very next attack roll against the target gets
      Advantage from Guiding Bolt, whether it hits or misses.
    - Does it give Advantage if it misses? No. Guiding Bolt does nothing on a miss.
    - How long does the Advantage last? The Advantage from Guiding Bolt lasts until someone attacks the target, or until
      your next turn ends.

  @things:spell-cast
  Scenario: Gust of Wind
    Wind blows in a line from you. A creature starting its turn in it makes a Strength save or is blown 15 feet down the
    line, away from you. Moving toward you in the wind costs double. It clears gas and vapor and puts out open flames
    such as candles and torches; sheltered ones such as lanterns go out half the time. A bonus action on any of your
    turns aims it in a new direction.

    - Targets: each creature in the line.
    - On a save: not pushed.
    - Area: line 60 feet long and 10 feet wide.
    - New save: whenever it starts a turn in the line.

    - How far does it push? Gust of Wind pushes a creature 15 feet along the line on a failed Strength save.
    - When does a creature have to save? A creature saves against Gust of Wind when it starts its turn in the line.
    - Can I change its direction? Yes. You can point Gust of Wind a new way each turn, as a bonus action.
    - Does it affect my allies too? Yes. Gust of Wind can push anyone in the line, allies included, and slows them as
      they move toward you.

  @things:spell-cast
  Scenario: Hallow
    You hallow the area around a touched point, consuming at least 1,000 gp of herbs, oils and incense. It fails if it
    overlaps another Hallow. Celestials, elementals, fey, fiends and undead, less any types that you exempt, cannot
    enter, or charm, frighten or possess anyone inside; entering frees a creature from those effects of theirs. You may
    add one extra: no being frightened; being frightened; darkness that normal light cannot pierce; bright light;
    resistance or vulnerability to one damage type other than bludgeoning, piercing or slashing; no undead from bodies
    buried there; no teleporting or extradimensional or planar travel; no sound passing in or out; communication without
    a shared language; or one the GM offers. The darkness and light beat opposing spells of lower level than your slot.
    An extra that affects creatures can apply to everyone, to followers of one deity or leader, or to one sort of
    creature. On first entering during a turn, or starting a turn inside, such a creature may make a Charisma save to
    ignore the extra until it leaves.

    - Targets: a point that you touch, and up to 60 feet around it.
    - Area: radius of up to 60 feet.
    - Costly material: herbs, oils, and incense worth at least 1,000 gp, consumed.
    - New save: when it first enters the area on a turn or starts a turn there, against the extra effect only.

  @things:spell-cast
  Scenario: Hallucinatory Terrain
    You disguise one natural landscape as another, with an illusion that fools eyes, ears and nose. Built structures,
    gear and creatures are not disguised. It feels as it really is, which is likely to give it away to anyone who
    enters. Where touch does not, careful examination allows an Intelligence (Investigation) check against your save DC.
    Whoever sees through it perceives a faint image over the real ground.

    - Targets: natural terrain in a 150-foot cube.
    - Area: 150-foot cube.

  @things:spell-cast
  Scenario: Harm (spell)
    One creature that you can see makes a Constitution save against 14d6 necrotic damage, halved on a success. This
    damage always leaves it at least 1 hit point. On a failure, its maximum hit points also drop by the damage taken,
    for 1 hour or until something that cures disease is used on it.

    - Targets: one creature.
    - On a save: half damage, and its hit point maximum is unchanged.
    - New save: never.

    - Can it kill? No. The damage from Harm always leaves the target at least 1 hit point.

  @things:spell-cast
  Scenario: Haste
    One willing creature that you can see gets double speed, +2 AC, advantage on Dexterity saves and one extra action
    each turn. The extra action is limited to a single weapon attack with the Attack action, or to Hide, Dash, Disengage
    or Use an Object. Once the spell ends, the creature cannot move or take actions until its next turn is over.

    - Targets: one willing creature.

    - How much AC does it give? Haste gives +2 to AC.
    - Can I cast a spell with the extra action? No. The extra action from Haste is only for one weapon attack, Dash,
      Disengage, Hide, or Use an Object.
    - Does Extra Attack apply to the extra action? No. The extra action from Haste gives just one attack, even if you
      have Extra Attack or Multiattack.
    - What can I do with the extra action? The extra action from Haste can be one weapon attack, Dash, Disengage, Hide,
      or Use an Object.
    - How many attacks does it give? Haste adds one attack, through its extra action. Your own action gives its usual
      attacks.
    - Can I Dash, Disengage, or Hide with the extra action? Yes. The extra action from Haste can be used to Dash,
      Disengage, or Hide.
    - Can I Dodge or Help with the extra action? No. Dodge, Help, and Ready aren't among the choices for the extra
      action from Haste.
    - What happens when it ends? When Haste ends, the target can't move or take actions until its next turn is over.
    - Does the target lose a turn when it ends? Yes. However Haste ends, the target can't move or take actions until its
      next turn is over.
    - Does its ending break the target's concentration? No. The lethargy after Haste stops moving and actions, but it
      doesn't make the target incapacitated.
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

  @things:spell-cast
  Scenario: Heal (spell)
    One creature that you can see recovers 70 hit points, and is cured of blindness, deafness and all diseases. Undead
    and constructs get nothing from it.

    - Targets: one creature.

    - Which conditions does it end? Heal ends blindness, deafness, and any diseases.
    - Does it cure blindness or deafness? Yes. Heal ends blindness and deafness.
    - Does it end the poisoned condition? No. Heal ends blindness, deafness, and diseases, but not poison.

  @things:spell-cast
  Scenario: Healing Word
    You heal one creature that you can see for 1d4 hit points plus your spellcasting modifier. Undead and constructs get
    nothing from it.

    - Targets: one creature.

    - Does it get a downed ally back up? Yes. Healing Word restores hit points to a living creature at 0, so it wakes.
    - Can I cast it on myself? Yes. You can choose yourself for Healing Word.
    - Do I have to see the target? Yes. Healing Word needs a target that you can see within 60 feet.
    - Does the target have to hear me? No. Healing Word needs you to speak and to see the target. The target need not
      hear you.
    - Does it heal undead or constructs? No. Healing Word has no effect on undead or constructs.
    - Can I cast a cantrip on the same turn? Yes. On the turn that you cast Healing Word, you can also cast a cantrip
      that takes one action.
    - Can I cast another leveled spell on the same turn? No. After or before Healing Word, the only other spell allowed
      that turn is a cantrip that takes one action.
    - Does it bring back the dead? No. Healing Word does nothing for a dead creature.
    - Can I pick a target that I cannot see? No. You can cast Healing Word only on a creature that you can see.
    - Do I add my modifier to the healing? Yes. Healing Word adds your spellcasting ability modifier once to the dice.

  @things:spell-cast
  Scenario: Heat Metal
    One manufactured metal object that you can see, such as a weapon or medium or heavy armor, turns red-hot. Anyone
    touching it as you cast takes 2d8 fire damage, with no save. A bonus action on each later turn repeats the damage. A
    holder or wearer who takes the damage makes a Constitution save, and on a failure must drop it if able. If it keeps
    the object, its attacks and ability checks have disadvantage until your next turn starts.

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
      again.
    - Do I have to stay in range to repeat the damage? No. Once Heat Metal is cast, you can repeat its damage from any
      distance.
    - Does the target have to drop the object? Yes. A creature damaged by Heat Metal drops the object if it fails a
      Constitution save and is able to drop it.
    - Can it target a metal creature? No. Heat Metal targets a manufactured metal object, and a creature is not an
      object.
    - Does it work on wood or leather? No. Heat Metal works only on a manufactured metal object.

  @things:spell-cast
  Scenario: Hellish Rebuke
    You cast this as a reaction when damaged by a creature that is within 60 feet and visible to you. Flames engulf it,
    and it makes a Dexterity save against 2d10 fire damage, halved on a success.

    - Targets: the creature that damaged you.
    - Trigger: a creature that you see no more than 60 feet away damages you.

    - Do I have to take damage to cast it? Yes. Hellish Rebuke needs you to take damage from someone in sight and within
      60 feet. A miss does not trigger it.
    - Does it work against ranged attacks and spells? Yes. Any damage lets you cast Hellish Rebuke, if its dealer is in
      your sight and within 60 feet.
    - Do I have to see the target? Yes. You must see the creature that damaged you to cast Hellish Rebuke.
    - Can I cast it if the damage drops me to 0? No. Hellish Rebuke comes after the damage, and you cannot react while
      unconscious.
    - Does it reduce the damage that I take? No. You take the full damage first, and then cast Hellish Rebuke.

  @things:spell-cast
  Scenario: Heroes' Feast
    A meal for as many as twelve creatures appears. Eating takes 1 hour, and only then do the benefits begin. Each diner
    is cured of every disease and poison. For 24 hours it is immune to poison and to being frightened, and makes Wisdom
    saves with advantage. Its maximum hit points rise by 2d10 for that time, and its current hit points go up equally.
    The casting consumes a jeweled bowl worth at least 1,000 gp.

    - Targets: up to twelve creatures that share the feast.
    - Healing: 2d10, added to both current and maximum hit points.
    - Costly material: a jeweled bowl worth at least 1,000 gp, consumed.

    - Does it make us immune to poison damage? Yes. Heroes' Feast gives immunity to poison for 24 hours.
    - Does it give Advantage on Wisdom saves? Yes. Heroes' Feast gives Advantage on Wisdom saves for 24 hours.
    - Does it make us immune to fear? Yes. Those who eat a Heroes' Feast can't be frightened for 24 hours.
    - How many hit points does it give? Heroes' Feast raises your hit point maximum by 2d10 for 24 hours, and gives you
      that many hit points.

  @things:spell-cast
  Scenario: Heroism
    One willing creature that you touch cannot be frightened. Each time its turn starts, it gets your spellcasting
    modifier in temporary hit points. Those points do not outlast the spell.

    - Targets: one willing creature.

    - Do its temporary hit points stack? No. Each turn's temporary hit points from Heroism can replace those the target
      has, but never add to them.
    - Does it stop fear? Yes. The target of Heroism is immune to being frightened while the spell lasts.
    - How many temporary hit points does it give? Heroism gives temporary hit points equal to your spellcasting modifier
      each time the target's turn starts.
    - Do the temporary hit points stay after it ends? No. Any temporary hit points left from Heroism vanish when it
      ends.
    - Can I cast it on myself? Yes. You can touch yourself to get Heroism.

  @things:spell-cast
  Scenario: Hideous Laughter
    One creature that you can see makes a Wisdom save. If it fails, it is prone and incapacitated, and cannot get up.
    Creatures with Intelligence 4 or lower are immune. It saves again as each of its turns ends, and also, with
    advantage, whenever it is damaged. A success ends the spell.

    - Targets: one creature with Intelligence 5 or more.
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
    - Does it work on a creature with low Intelligence? No. Hideous Laughter does nothing to a creature with
      Intelligence 4 or less.
    - How many creatures can it affect? Hideous Laughter targets one creature, whatever the slot.
    - Can I pick a target that I cannot see? No. You can cast Hideous Laughter only on a creature that you can see.
    - Does it end if I lose sight of the target? No. You must see the target to cast Hideous Laughter, but losing sight
      of it afterward does not end the spell.
    - Is the new save made at the start of its turn? No. The target of Hideous Laughter repeats the save as each of its
      turns ends.

  @things:spell-cast
  Scenario: Hold Monster
    One creature that you can see is paralyzed unless it makes a Wisdom save. Undead are immune. It saves again as each
    of its turns ends, and a success frees it. If a higher slot adds targets, all must be no more than 30 feet apart
    when you pick them.

    - Targets: one creature.
    - New save: each time its turn ends.

    - Does the target get to repeat the save? Yes. A target of Hold Monster repeats the Wisdom save as each of its turns
      ends.
    - Does damage to the target end it? No. Damage to a target doesn't end Hold Monster or give it a new save.
    - Are hits on the target critical hits? Yes. A target of Hold Monster is paralyzed, so any hit on it from within 5
      feet is a critical hit.

  @things:spell-cast
  Scenario: Hold Person
    One humanoid you can see is paralyzed unless it passes a Wisdom save. It saves again as each of its turns ends, and
    a success frees it. Each slot level above 2 adds one humanoid; all targets must be within 30 feet of one another
    when picked.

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
    - How many creatures can it affect? Hold Person targets one humanoid, plus one per slot level above 2. They must be
      within 30 feet of one another.
    - Does the target fall prone? No. Hold Person paralyzes the target but does not knock it prone.
    - Do I have to see the target? Yes. You must see the target to cast Hold Person.
    - Can I pick a target that I cannot see? No. You can cast Hold Person only on a creature that you can see.
    - Does it end if I lose sight of the target? No. You must see the target to cast Hold Person, but losing sight of it
      afterward does not end the spell.
    - Can a level 3 slot hold two targets? Yes. Hold Person takes one more humanoid for each slot level above 2. They
      must be within 30 feet of each other.
    - Must its targets be near each other? Yes. When Hold Person has several targets, they must be within 30 feet of
      each other as you cast it.
    - Can the target move? No. A creature under Hold Person is paralyzed, so it cannot move by itself.
    - Is the new save made at the start of its turn? No. The target of Hold Person repeats the save as each of its turns
      ends.

  @things:spell-cast
  Scenario: Holy Aura
    As you cast, pick any creatures within 30 feet. For the duration they make every save with advantage, attacks on
    them have disadvantage, and they give off 5 feet of dim light. A fiend or undead that lands a melee attack on one
    makes a Constitution save, and a failure blinds it for the rest of the spell. Needs a reliquary worth at least 1,000
    gp that holds a sacred relic.

    - Targets: creatures that you choose within 30 feet when you cast it.
    - On a save: the fiend or undead that hit in melee is not blinded.
    - Area: 30-foot radius.
    - Costly material: a reliquary worth at least 1,000 gp, not consumed.
    - New save: never.

    - Does it give Advantage on all saves? Yes. Creatures that you choose within 30 feet as you cast Holy Aura have
      Advantage on every save, and attacks on them have Disadvantage.

  @things:spell-cast
  Scenario: Hunter's Mark
    Mark one creature you can see. Each of your weapon attacks that hits it adds 1d6 damage, and your Wisdom
    (Perception) and Wisdom (Survival) checks to find it have advantage. Once it falls to 0 hit points, a bonus action
    on a later turn of yours marks another creature.

    - Targets: one creature.
    - Damage: 1d6 extra per weapon hit.
    - Growth: lasts up to 8 hours at slot level 3 or 4, 24 hours at 5 or higher.

    - Does it apply to every hit? Yes. Hunter's Mark adds 1d6 every time you hit the marked target with a weapon attack.
    - Does it add to spell attacks? No. Hunter's Mark adds damage only to weapon attacks.
    - Does it work with an unarmed strike? Yes. An unarmed strike is a melee weapon attack, so Hunter's Mark adds its
      damage.
    - Does it work with melee and ranged weapons? Yes. Hunter's Mark adds its damage to melee and ranged weapon hits
      alike.
    - Is its damage doubled on a critical hit? Yes. The d6 from Hunter's Mark is part of the attack's damage, so a
      critical hit rolls it twice.
    - Can I move it when the target drops? Yes. Once the target of Hunter's Mark drops to 0 hit points, a bonus action
      on a later turn marks another, with no new slot.
    - Can I move it on the turn the target drops? No. You must wait for a later turn to move Hunter's Mark.
    - Can I move it while the target is still up? No. You can move Hunter's Mark only after its target drops to 0 hit
      points. Otherwise you must cast it again.
    - Does it give Advantage on attacks? No. Hunter's Mark gives Advantage only on Perception and Survival checks to
      find the target.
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
  Scenario: Hypnotic Pattern
    Colors flash briefly in a 30-foot cube. Everyone inside who sees them, friends included, makes a Wisdom save. Those
    who fail are charmed, and while so charmed they are incapacitated with speed 0. There is no repeat save. Any damage
    frees a creature, as does another's action spent shaking it.

    - Targets: each creature that is inside the cube and sees the pattern.
    - Area: 30-foot cube.
    - New save: never.

    - Does the target get to repeat the save? No. Hypnotic Pattern allows no later save. A creature is freed early by
      damage, or by someone spending an action to shake it.
    - Does damage to the target end it? Yes. Any damage ends Hypnotic Pattern for the creature that takes it, but not
      for the others.
    - Does it hit my allies too? Yes. Hypnotic Pattern affects every creature in the cube that sees it, your allies
      included.
    - Can someone shake a target out of it? Yes. Another creature can spend an action to shake a target out of Hypnotic
      Pattern.
    - Does hurting one target free the rest? No. Damage ends Hypnotic Pattern only for the creature that takes it.
    - Does it work on a creature immune to being charmed? No. Hypnotic Pattern works by charming, so a creature immune
      to that is not incapacitated or stopped either.
    - Does it work on a creature that can't see it? No. Hypnotic Pattern affects only creatures that can see the
      pattern.
    - Do attacks on a target have Advantage? No. Hypnotic Pattern leaves a target charmed and incapacitated, and neither
      gives Advantage on attacks against it or automatic critical hits.
    - Does it affect creatures that walk in later? No. The Hypnotic Pattern shows for only a moment, so it affects only
      those in the cube when you cast it.
    - Can I choose who it affects? No. Hypnotic Pattern doesn't let you pick among the creatures in its cube, so allies
      there are at risk too.
    - Does it break a target's concentration? Yes. A creature that fails against Hypnotic Pattern is incapacitated,
      which ends its concentration.
    - Can a target act or move? No. A creature charmed by Hypnotic Pattern is incapacitated, and its speed is 0.

  @things:spell-cast
  Scenario: Ice Storm
    Hail batters a cylinder around a point you pick. Everyone inside makes a Dexterity save against 2d8 bludgeoning and
    4d6 cold damage, halved on a success. The difficult terrain it leaves there clears as your next turn ends.

    - Targets: each creature in the area.
    - Damage: 2d8 bludgeoning and 4d6 cold.
    - Damage type: bludgeoning and cold.
    - Growth: +1d8 bludgeoning per slot level above 4.
    - Area: 20-foot-radius, 40-foot-high cylinder.

    - Is its area difficult terrain? Yes. Ice Storm leaves difficult terrain until your next turn ends.
    - Can I choose who it affects? No. Ice Storm doesn't let you pick among the creatures in its cylinder, so allies
      there are at risk too.
    - Does it hit my allies too? Yes. Ice Storm makes no exception for your allies in its area.

  @things:spell-cast
  Scenario: Identify (spell)
    Keep touching one object or creature for the whole casting to learn which spells are now affecting it. An object
    also reveals the spell that made it, if one did. A magical object reveals what it does, how to work it, any need for
    attunement, and its number of charges. Needs a pearl worth at least 100 gp, which is not consumed.

    - Targets: one object or creature.
    - Costly material: a pearl worth at least 100 gp, not consumed.

    - Does it use up the pearl? No. Identify needs a pearl worth at least 100 gold, but does not consume it.
    - What does it tell me? Identify reveals a magic item's properties, how to use them, its charges, whether it needs
      attunement, and any spells on it.
    - Can I cast it on a creature? Yes. Identify on a creature that you touch tells you which spells are affecting it.

  @things:spell-cast
  Scenario: Illusory Script
    You disguise something you write. It reads normally to you, to creatures you name at the casting, and to anyone with
    truesight. Everyone else sees either an unreadable script or, if you prefer, a different message in other
    handwriting and in a language you know. Dispelling it erases the real writing along with the illusion. Consumes
    lead-based ink worth at least 10 gp.

    - Targets: parchment, paper, or the like that you write on.
    - Costly material: lead-based ink worth at least 10 gp, consumed.

    - Can truesight read it? Yes. A creature with truesight can read what Illusory Script hides.

  @things:spell-cast
  Scenario: Imprisonment
    One creature you can see makes a Wisdom save; success makes it immune to your later castings. On a failure it is
    bound, stops aging, needs no air, food or drink, and is hidden from divination spells. Pick a form. Burial (mithral
    orb): sealed underground in an impassable force sphere. Chaining (precious metal chain): restrained and immovable.
    Hedged Prison (jade model): held in a tiny demiplane. Minimus Containment (large transparent gem): 1 inch tall
    inside an unbreakable gem that only light crosses. Slumber (rare herbs): asleep and unwakeable. The sphere,
    demiplane and gem bar teleportation and planar travel. You may set a release condition that the GM finds reasonable
    and likely, resting on name, identity, deity or something observable, never level, class or hit points. Dispel magic
    works only at 9th level, aimed at the prison or the form's component. Needs a likeness of the target and that
    component, costing 500 gp or more for each of the target's Hit Dice. Reusing the component frees its earlier
    prisoner.

    - Targets: one creature.
    - On a save: no effect, and immune to your later castings.
    - Costly material: a likeness of the target and a component for the chosen prison, worth at least 500 gp for each of
      the target's Hit Dice, not consumed.
    - New save: never.

  @things:spell-cast
  Scenario: Incendiary Cloud
    Burning smoke heavily obscures a sphere and reaches around corners. A creature makes a Dexterity save against 10d8
    fire damage, halved on a success, if it is inside when the cloud forms, on its first entry in a turn, and on ending
    its turn inside. You can't hold it still: your every turn opens with a 10-foot drift, which you steer but which must
    lead straight away from you. Wind of 10 miles per hour or more disperses it.

    - Targets: each creature in the area.
    - Area: 20-foot-radius sphere.
    - New save: when it first enters the area on a turn or ends a turn there.

  @things:spell-cast
  Scenario: Inflict Wounds
    Your touch deals 3d10 necrotic damage to one creature. It takes a melee spell attack to land, and there is no save.

    - Targets: one creature.

    - Can it score a critical hit? Yes. Inflict Wounds is a melee spell attack, so it can score a critical hit.
    - Does it heal undead? No. Inflict Wounds deals necrotic damage to undead too. It heals nothing.

  @things:spell-cast
  Scenario: Insect Plague
    A sphere of locusts, reaching around corners, is lightly obscured and difficult terrain. A creature makes a
    Constitution save against 4d10 piercing damage, halved on a success, if it is inside when the swarm forms, on its
    first entry in a turn, and on ending its turn inside.

    - Targets: each creature in the area.
    - Area: 20-foot-radius sphere.
    - New save: when it first enters the area on a turn or ends a turn there.

    - Is its area difficult terrain? Yes. The area of Insect Plague is difficult terrain, and lightly obscured.
    - Can I move it after casting it? No. Insect Plague stays where you put it.
    - Does it hit my allies too? Yes. Insect Plague makes no exception for your allies in its area.

  @things:spell-cast
  Scenario: Instant Summons
    Link an object you touch, at most 10 pounds and 6 feet long, to a 1,000 gp sapphire; each casting needs its own.
    Later, as an action, name the object and crush the gem to bring it to your hand from any distance or plane, ending
    the spell. If someone else holds or carries it, it stays put, and you learn who has it and roughly where they are.
    Dispel magic or the like on the sapphire ends the link.

    - Targets: one object of at most 10 pounds and 6 feet.
    - Costly material: a sapphire worth 1,000 gp, not consumed by the casting, but crushed when you call the object.

  @things:spell-cast
  Scenario: Invisibility (spell)
    Touch a creature to turn it invisible, along with its gear for as long as that gear stays on it. A target that
    attacks or casts a spell loses the effect.

    - Targets: one creature.

    - Does attacking end it? Yes. Invisibility ends for a target that attacks, whether it hits or misses.
    - Does casting a spell end it? Yes. Invisibility ends for a target that casts any spell, even a cantrip or a healing
      spell.
    - Does taking damage end it? No. Taking damage does not end Invisibility by itself, but a caster who is hurt must
      save to keep concentrating.
    - Does dealing damage without an attack end it? No. Invisibility ends only when the target attacks or casts a spell,
      so a breath weapon does not end it.
    - Do other actions end it? No. Invisibility ends when the target attacks or casts a spell. Helping, dashing, talking
      and using objects do not end it.
    - Does the attack that ends it have Advantage? Yes. You attack while unseen, so that one attack has Advantage unless
      the target can see you. Then Invisibility ends.
    - Does it cover my gear? Yes. Invisibility covers what the target wears and carries, for as long as it stays on the
      target.
    - Does it make me hidden? No. Invisibility makes you unseen, but noise and tracks can still give you away. Hiding
      takes its own action.
    - How many creatures can it affect? Invisibility affects one creature, plus one for each slot level above 2.
    - Can I cast it on someone else? Yes. Invisibility works on any creature that you touch.
    - If one target attacks, does it end for the others? No. Invisibility ends only for the target that attacks or casts
      a spell.
    - Does it end if the caster attacks while someone else is invisible? No. Only the invisible target's own attacks and
      spells end Invisibility. The caster just has to keep concentrating.
    - Does a grapple or shove end it? Yes. A grapple or shove is a special attack, so making one ends Invisibility.

  @things:spell-cast
  Scenario: Irresistible Dance
    One creature you can see starts dancing, with no initial save. Immunity to being charmed stops the spell. The dance
    takes all its movement and keeps it in its space. Its attack rolls and Dexterity saves have disadvantage, and
    attacks on it have advantage. It can spend its action on a Wisdom save, and a success ends the spell.

    - Targets: one creature that is not immune to being charmed.
    - On a save: no initial save; a later Wisdom save, as an action, ends the spell.
    - New save: whenever it spends its action on a save; it gets none when the spell is cast.

    - Is there a save when it is cast? No. Irresistible Dance takes hold with no save. The target must spend an action
      to try a Wisdom save.
    - Does saving again take an action? Yes. A target of Irresistible Dance must spend its action to try the Wisdom save
      that ends it.

  @things:spell-cast
  Scenario: Jump (spell)
    One creature you touch can jump three times as far as usual.

    - Targets: one creature.

    - How far does it let me jump? The Jump spell triples your jump distance. The jump still uses movement, foot for
      foot.
    - Can the leap be longer than the movement it costs? No. Under the Jump spell, every foot that you jump still costs
      a foot of movement.

  @things:spell-cast
  Scenario: Knock (spell)
    Undo what keeps one object you can see shut, such as a door, chest, padlock or manacles. The spell unsticks it,
    unbars it, or opens a mundane lock, but only one lock per casting. An arcane lock on it stops working for 10
    minutes. The object gives a loud knock that carries 300 feet.

    - Targets: one object that is locked, stuck, or barred.

    - How loud is it? The Knock spell makes a loud knock that can be heard 300 feet away.
    - Does it make noise? Yes. The Knock spell always makes a loud knock at the object, heard up to 300 feet away.
    - Does it open Arcane Lock? Yes. The Knock spell suppresses Arcane Lock for 10 minutes.
    - Does it open several locks at once? No. One casting of the Knock spell opens only one lock on the object.
    - Does it open a barred or stuck door? Yes. The Knock spell unbars or unsticks a door, as well as opening a lock.

  @things:spell-cast
  Scenario: Legend Lore
    You get a short account of the important lore, possibly secret, on a person, place or object that you name or
    describe. A subject that isn't legendary yields nothing. The answer is true but may be figurative, and it is more
    exact the more you already know. Consumes incense worth at least 250 gp, and also needs four ivory strips worth at
    least 50 gp apiece.

    - Targets: you.
    - Costly material: incense worth at least 250 gp, consumed; four strips of ivory worth at least 50 gp each, not
      consumed.

  @things:spell-cast
  Scenario: Lesser Restoration
    Your touch rids a creature of one thing: a disease, or the blinded, deafened, paralyzed or poisoned condition.

    - Targets: one creature.

    - What does it cure? Lesser Restoration ends one disease, or one of these conditions: blinded, deafened, paralyzed
      or poisoned.
    - Does it end paralysis, poison, blindness or deafness? Yes. Lesser Restoration ends one condition on the target:
      blinded, deafened, paralyzed or poisoned.
    - Does it end other conditions? No. The only conditions that Lesser Restoration ends are blinded, deafened,
      paralyzed and poisoned. It lifts no curse or exhaustion.
    - Does it cure disease? Yes. Lesser Restoration can end one disease in place of a condition.
    - Does it end more than one condition? No. One casting of Lesser Restoration ends only one condition or disease.

  @things:spell-cast
  Scenario: Levitate
    Lift a creature or loose object you can see, of at most 500 pounds, as much as 20 feet. An unwilling creature
    resists with a Constitution save, which is not repeated. The target hangs there, moving only by pushing or pulling
    on something fixed, as though climbing. On your turn you can raise or lower it up to 20 feet: within your move if it
    is you, otherwise as an action, keeping it in range. It drifts down gently when the spell ends.

    - Targets: one creature or loose object, weighing 500 pounds at most.
    - New save: never.

    - Can I use it on an enemy? Yes. Levitate lifts an unwilling creature of up to 500 pounds if it fails a Constitution
      save.
    - Can I move sideways? No. Levitate moves you only up and down. To go sideways you must push or pull on something
      fixed, as if climbing.
    - Does the target fall when it ends? No. When Levitate ends, the target floats gently down.
    - How much can it lift? Levitate lifts a creature or loose object of up to 500 pounds.
    - How high does it go? Levitate lifts up to 20 feet, and 20 more each turn. Moving yourself uses your movement.
      Moving anything else takes your action, and it must stay within 60 feet.
    - Does the target get to repeat the save? No. An unwilling creature saves once against Levitate, when you cast it.

  @things:spell-cast
  Scenario: Light (spell)
    An object you touch, at most 10 feet in every dimension, glows in any color: bright light for 20 feet and dim for 20
    more. A full opaque cover blocks it. A hostile creature holding or wearing the object avoids the spell with a
    Dexterity save. Recasting ends it, or you can dismiss it with an action.

    - Targets: one object that measures at most 10 feet each way.
    - On a save: no effect (only a hostile holder or wearer saves).
    - Area: 20-foot radius of bright light, 20 more feet of dim.

    - How far does it shine? The Light spell gives bright light for 20 feet and dim light for 20 more.
    - Can I have more than one at a time? No. Casting Light again ends your earlier casting.
    - Can I cast it on something an enemy holds? Yes. The Light spell works on an enemy's held or worn object if that
      enemy fails a Dexterity save.
    - Does it count as sunlight? No. The Light spell gives bright light, but it is not sunlight.

  @things:spell-cast
  Scenario: Lightning Bolt
    Lightning shoots from you in a line. Everyone in it, friends included, makes a Dexterity save against 8d6 lightning
    damage, halved on a success. Flammable objects there catch fire unless worn or carried.

    - Targets: each creature in the line.
    - Area: 100-foot line, 5 feet wide.

    - Does it hit my allies too? Yes. Lightning Bolt hits every creature in its line, your allies included.
    - Does it bounce off walls? No. Lightning Bolt is one straight line from you, 100 feet long and 5 feet wide.
    - Does it stop at the first creature? No. Lightning Bolt hits every creature along its 100-foot line.
    - Can I choose who it affects? No. Lightning Bolt doesn't let you pick among the creatures in its line, so allies
      there are at risk too.

  @things:spell-cast
  Scenario: Locate Animals or Plants
    Pick one particular kind of beast or plant, by name or description. If there is one within 5 miles, you know which
    way the nearest lies and how far off it is.

    - Targets: you.

  @things:spell-cast
  Scenario: Locate Creature
    While a familiar creature is within 1,000 feet, you sense which way it lies and which way it is moving. Seek either
    an individual you know, or the nearest of a kind that you have seen from 30 feet or closer. The spell misses a
    creature in another form, as under polymorph. Running water 10 or more feet wide across the direct path blocks it.

    - Targets: you.

  @things:spell-cast
  Scenario: Locate Object
    While a familiar object is within 1,000 feet, you sense which way it lies and which way it is moving. Seek either a
    particular object that you have seen from 30 feet or closer, or the nearest one of a kind, such as a type of tool or
    weapon. Lead across the direct path blocks the spell, however thin.

    - Targets: you.

    - How far does it search? Locate Object finds an object within 1,000 feet, unless lead blocks the direct path.
    - Do I have to have seen the object? Yes. To find one particular object with Locate Object, you must once have seen
      it within 30 feet. Otherwise you find the nearest of a kind.
    - Can it find a creature? No. Locate Object finds only objects.

  @things:spell-cast
  Scenario: Longstrider
    One creature you touch gains 10 feet of speed for the duration.

    - Targets: one creature.

    - How much speed does it add? Longstrider adds 10 feet to the target's speed.
    - Do two castings of it stack? No. Two castings of Longstrider add only 10 feet in all.
    - How many creatures can it affect? Longstrider affects one creature, plus one for each slot level above 1.

  @things:spell-cast
  Scenario: Mage Armor
    Your touch gives a willing, unarmored creature a base AC of 13 + its Dexterity modifier. Putting on armor ends the
    spell, and you can also dismiss it with an action.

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
    You conjure a floating hand. With an action you move it up to 30 feet and have it handle an object, open a door or
    container that isn't locked, put an item in an open container or take one out, or empty a vial. Its load limit is 10
    pounds, and it can neither attack nor activate magic items. It disappears if it gets over 30 feet from you, if you
    recast, or if you spend an action to dismiss it.

    - Targets: a point in range.

    - How much can it carry? Mage Hand carries up to 10 pounds.
    - Can it attack? No. Mage Hand cannot attack.
    - Can it activate a magic item? No. Mage Hand cannot activate magic items.
    - Can it open a door? Yes. Mage Hand can open a door or container that is not locked.
    - Can it open a locked door? No. Mage Hand opens only doors and containers that are unlocked.
    - Can it pour out a vial? Yes. Mage Hand can pour out the contents of a vial.
    - Can I control it as a bonus action? No. Controlling Mage Hand takes your action.
    - How far can it go? Each use moves Mage Hand as far as 30 feet, and it vanishes if it is over 30 feet from you.
    - Can I have two at once? No. Casting Mage Hand again makes the first hand vanish.
    - Is it invisible? No. Mage Hand is a spectral hand, and the spell does not make it invisible.
    - Can it lift a creature? No. Mage Hand carries at most 10 pounds, far less than a person weighs.
    - Can it work a lever or pick something up? Yes. Mage Hand can handle an object, but it cannot carry more than 10
      pounds.

  @things:spell-cast
  Scenario: Magic Circle
    Ward a cylinder, on ground you can see, against any of celestials, elementals, fey, fiends and undead that you pick.
    They can't willingly come in without magic, and must pass a Charisma save to teleport or cross planes into it. They
    attack those inside with disadvantage, and can't charm, frighten or possess them. As you cast, you may reverse it to
    hold them in and protect those outside. Consumes 100 gp or more of holy water, or of powdered silver and iron.

    - Targets: a point on the ground.
    - On a save: can cross by teleportation or planar travel.
    - Growth: +1 hour per slot level above 3.
    - Area: 10-foot-radius, 20-foot-tall cylinder.
    - Costly material: holy water, or silver and iron powder, worth at least 100 gp, consumed.
    - New save: each time it tries to cross by teleportation or planar travel.

    - Can a warded creature teleport in? Yes. A warded creature can teleport into a Magic Circle, but only if it first
      passes a Charisma save.
    - Can it hold a creature in? Yes. You can cast Magic Circle reversed, so that a creature of the chosen type is kept
      inside.

  @things:spell-cast
  Scenario: Magic Jar
    Your soul enters a container worth at least 500 gp, leaving your body catatonic. There you perceive but can't move
    or react. Your only action reaches 100 feet: reenter your living body, ending the spell, or try possessing a
    humanoid you can see. Protection from evil and good or magic circle prevents possession. A target that passes a
    Charisma save is safe from your attempts for 24 hours. Otherwise its soul is trapped in the container, aware but
    unable to move or act. You control its body and use its statistics, except that class features, alignment,
    Intelligence, Wisdom and Charisma stay yours. Within 100 feet of the container, an action returns you there and
    restores the host. If the host dies, you die too unless the container is within 100 feet and you pass a Charisma
    save against your own DC to reenter it. If the spell ends or the container is destroyed, you return to your body,
    dying if it is dead or over 100 feet away. A trapped soul does likewise when the container is destroyed, as it is
    when the spell ends.

    - Targets: you, and then one humanoid within 100 feet that you try to possess.
    - On a save: not possessed, and safe from your attempts for 24 hours.
    - Costly material: a gem, crystal, reliquary, or other ornamental container worth at least 500 gp, not consumed by
      the casting, but destroyed when the spell ends.
    - New save: never.

  @things:spell-cast
  Scenario: Magic Missile
    Three darts hit at the same instant, with no attack roll or save, for 1d4 + 1 force damage each. Send them all at
    one creature you can see, or split them among several you can see.

    - Targets: up to three creatures, one for each dart.

    - Does it always hit? Yes. The darts of Magic Missile hit with no attack roll or save, though the Shield spell stops
      them.
    - How many darts do I get? Magic Missile makes three darts, plus one for each slot level above 1.
    - Can I split it between targets? Yes. You can send the darts of Magic Missile at one creature or share them among
      several that you can see.
    - Do I have to see the target? Yes. Each dart of Magic Missile needs a creature that you can see.
    - Can it score a critical hit? No. Magic Missile makes no attack roll, so it cannot score a critical hit.
    - Can it target an object? No. Magic Missile can target only creatures.
    - Does it count as an attack? No. Magic Missile has no attack roll, so it is not an attack.
    - Does partial cover help against it? No. Half and three-quarters cover do nothing against Magic Missile. You cannot
      target a creature that has total cover.
    - Can I see one dart's result before aiming the next? No. The darts of Magic Missile all land at once, so you choose
      every target first.
    - Do I add my modifier to the damage? No. Each dart of Magic Missile deals 1d4 + 1, with no ability modifier unless
      a feature adds one.
    - Can I pick a target that I cannot see? No. You can cast Magic Missile only on a creature that you can see.
    - Can it all go at one target? Yes. You can aim all of Magic Missile at one target, or split it among several.

  @things:spell-cast
  Scenario: Magic Mouth
    Store up to 25 words, spread over at most 10 minutes, in an object you can see that nobody else wears or carries.
    You set a trigger, which must be something visible or audible within 30 feet of it. A mouth then appears and says
    the words in your voice, as loudly as you did. Decide as you cast whether it speaks once and ends or speaks at every
    trigger. Consumes honeycomb and 10 gp or more of jade dust.

    - Targets: one object that nobody else wears or carries.
    - Costly material: honeycomb and jade dust worth at least 10 gp, consumed.

    - How long can the message be? The message of Magic Mouth can be up to 25 words, spoken over as long as 10 minutes.

  @things:spell-cast
  Scenario: Magic Weapon
    Your touch makes one nonmagical weapon magical, and it adds 1 to its attack and damage rolls.

    - Targets: one nonmagical weapon.
    - Growth: bonus becomes +2 with slot level 4 or 5, +3 with 6 or higher.

    - What bonus does it give? Magic Weapon gives +1 to attack and damage rolls, +2 with a level 4 or 5 slot, and +3
      with level 6 or higher.
    - Can it be cast on a weapon that is already magical? No. Magic Weapon works only on a nonmagical weapon.
    - Does the weapon count as magical? Yes. Magic Weapon makes the weapon magical while the spell lasts.

  @things:spell-cast
  Scenario: Magnificent Mansion
    One doorway, 5 by 10 feet, leads to a furnished extradimensional home with a banquet for 100. While it is open, you
    and those you name at the casting can enter. You can open or shut it from within 30 feet; shut, it is invisible. Its
    100 obedient servants can't attack, directly harm anyone or leave. Conjured objects turn to smoke outside. No
    creature can stay past the spell's end: each is put out by the entrance, in the closest free space. Needs a
    miniature ivory portal, polished marble and a tiny silver spoon, worth at least 5 gp apiece.

    - Targets: a point in range.
    - Area: up to fifty 10-foot cubes.
    - Costly material: a miniature ivory portal, a piece of marble, and a silver spoon, worth at least 5 gp each, not
      consumed.

  @things:spell-cast
  Scenario: Major Image
    An illusion with sound, smell and temperature appears at a spot you can see. It can't damage, deafen or sicken.
    While in range of it, you can spend an action to move it elsewhere in range, with lifelike motion; you can vary its
    sounds too, even to converse. Touch exposes it, since things pass through. So does an action spent examining it, if
    the examiner's Intelligence (Investigation) check meets your spell save DC. Whoever finds it out sees through it and
    senses the rest only faintly.

    - Targets: a point in range.
    - Growth: slot level 6 or higher lasts until dispelled, no concentration.
    - Area: up to a 20-foot cube.

    - Can it deal damage? No. Major Image can seem hot, cold, or loud, but it can't deal damage.
    - Does it include sound and smell? Yes. Major Image includes sound, smell, and temperature to suit what it shows.
    - How does a creature see through it? Touching a Major Image reveals it. So does spending an action and passing an
      Intelligence (Investigation) check against your spell save DC.

  @things:spell-cast
  Scenario: Mass Cure Wounds
    Pick a point, then as many as six creatures within 30 feet of it. Each heals 3d8 + your spellcasting modifier.
    Constructs and undead get nothing.

    - Targets: up to six creatures in the area.
    - Area: 30-foot-radius sphere.

    - Does each target get the full amount? Yes. Mass Cure Wounds heals each of up to six creatures for the full amount.
      It isn't divided.
    - Can I be one of the targets? Yes. You can be one of the six creatures that Mass Cure Wounds heals, if you are in
      its area.

  @things:spell-cast
  Scenario: Mass Heal
    Share out as much as 700 hit points of healing, however you like, to creatures you can see. Anyone healed also loses
    every disease and anything that blinds or deafens it. Constructs and undead get nothing.

    - Targets: any number of creatures.
    - Healing: up to 700 hit points, divided among the targets.

  @things:spell-cast
  Scenario: Mass Healing Word
    Pick as many as six creatures you can see. Each heals 1d4 + your spellcasting modifier. Constructs and undead get
    nothing.

    - Targets: up to six creatures.

    - Does each target get the full amount? Yes. Mass Healing Word heals each of up to six creatures for the full
      amount. It isn't divided.
    - Does it wake creatures at 0 hit points? Yes. Mass Healing Word restores hit points, so a dying creature that it
      heals wakes up.
    - Can I be one of the targets? Yes. You can be one of the six creatures that Mass Healing Word heals.

  @things:spell-cast
  Scenario: Mass Suggestion
    In one or two sentences, propose something that sounds reasonable to as many as twelve creatures you can see. They
    must hear and understand you, and any that can't be charmed are immune. An obviously harmful request negates the
    spell. Each that fails a Wisdom save does its best to comply. You may tie the task to a trigger, which must occur
    before the spell ends. A target is freed when it finishes, or when you or a companion damages it.

    - Targets: up to twelve creatures that hear and understand you, except those that can't be charmed.
    - Growth: lasts 10 days at slot level 7, 30 days at 8, a year and a day at 9.
    - New save: never.

    - Does damage end it? Yes. Mass Suggestion ends for a target that you or your allies damage.

  @things:spell-cast
  Scenario: Maze
    One creature you can see is sent to a demiplane maze, with no save. It can spend its action on a DC 20 Intelligence
    check, and a success gets it out and ends the spell. Minotaurs and goristro demons always pass. Escaped or not, it
    is back once the spell is over. It gets its old space if that is free, and otherwise the closest that is.

    - Targets: one creature.

    - How does the target escape? A target of Maze escapes by spending an action and passing a DC 20 Intelligence check.
      A minotaur or goristro passes automatically.
    - Does Legendary Resistance help against it? No. Maze involves no save, only an ability check to escape, so
      Legendary Resistance doesn't apply.

  @things:spell-cast
  Scenario: Meld into Stone
    Using your movement, you and your gear merge into stone that you touch, big enough to hold you. Nonmagical senses
    can't detect you. You can't see out, and Perception checks to hear outside have disadvantage, but you can track time
    and cast spells on yourself. Your only move is out the way you came, which ends the spell. Minor damage to the stone
    is harmless. If it is partly destroyed or reshaped so that you don't fit, you take 6d6 bludgeoning damage; if wholly
    destroyed or transmuted, 50. Either throws you out, prone, in the free space nearest your entry.

    - Targets: you, and stone that is big enough to hold you.

  @things:spell-cast
  Scenario: Mending
    Touch an object to fix one break or tear without a trace. The damage can measure at most 1 foot in every direction.
    Magic items and constructs can be physically fixed, but lost magic does not return.

    - Targets: one break or tear in an object, 1 foot across at most; it can also repair a construct.

    - Does it restore a broken magic item's magic? No. Mending can repair a magic item physically, but cannot give back
      its magic.
    - How big a break can it fix? Mending fixes one break or tear of up to 1 foot in any direction.
    - Does it restore hit points? No. Mending repairs a break or tear in an object. It restores no hit points.

  @things:spell-cast
  Scenario: Message (spell)
    Point at one creature and whisper to it; it can whisper back, and nobody else hears either of you. The words can go
    around corners and through gaps. They cross solid barriers only to someone familiar whom you know to be on the other
    side. They are stopped by magical silence, thin lead, an inch of common metal, a foot of stone, or 3 feet of wood.

    - Targets: one creature.

    - Can the target reply? Yes. The target of Message can whisper a reply that only you hear.
    - Can others overhear it? No. Only the target hears the whisper sent by Message, and only you hear the reply.
    - What blocks it? Message is stopped by magical silence, thin lead, an inch of common metal, a foot of stone, or 3
      feet of wood. It can go around corners.
    - Do I have to see the target? No. Message can pass through solid objects if the target is familiar to you and you
      know that it is on the other side.

  @things:spell-cast
  Scenario: Meteor Swarm
    Meteors strike four separate points you can see, each bursting in a 40-foot radius and reaching around corners.
    Everyone caught makes a Dexterity save against 20d6 fire and 20d6 bludgeoning damage, halved on a success.
    Overlapping bursts affect a creature just once. Objects there are damaged too, and flammable ones catch fire unless
    worn or carried.

    - Targets: each creature in the areas around four points; you must see the points.
    - Damage: 20d6 fire and 20d6 bludgeoning.
    - Damage type: fire and bludgeoning.
    - Area: four 40-foot-radius spheres.

    - Do overlapping meteors hit twice? No. A creature in more than one blast of Meteor Swarm is affected only once.
    - Does it hit my allies too? Yes. Meteor Swarm makes no exception for your allies in its area.

  @things:spell-cast
  Scenario: Mind Blank
    A willing creature you touch can't be charmed, takes no psychic damage, and is immune to divination spells and to
    anything that reads thoughts or senses emotions. Even wish, or magic as strong, fails to affect its mind or learn
    about it.

    - Targets: one willing creature.

    - Does it stop psychic damage, charm, and scrying? Yes. Mind Blank makes the target immune to psychic damage, being
      charmed, mind reading, and scrying.

  @things:spell-cast
  Scenario: Minor Illusion
    You fake either a sound or the image of an object. The sound, from a whisper up to a scream, can be constant or come
    at intervals. The image fits in a 5-foot cube and gives off no light, sound, smell or other sensation; things go
    through it, which exposes it. A creature can spend its action on an Intelligence (Investigation) check against your
    save DC to spot either fake. Once recognized, it is faint to that creature. Recasting ends it, or you can dismiss it
    with an action.

    - Targets: a point in range.
    - Area: up to a 5-foot cube (image).

    - Can it make a creature? No. The image from Minor Illusion must be of an object, not a creature.
    - Can it make a sound and an image together? No. One casting of Minor Illusion makes a sound or an image, not both.
    - How big can the image be? The image from Minor Illusion must fit in a 5-foot cube.
    - How does someone see through it? To see through Minor Illusion, a creature spends an action and passes
      Intelligence (Investigation) against your spell save DC. Touching an image also exposes it.
    - Does touching it give it away? Yes. Things pass through an image from Minor Illusion, which shows it to be an
      illusion.
    - Can it give off light? No. An image from Minor Illusion cannot give light, sound or smell.
    - Can it imitate a voice? Yes. A sound from Minor Illusion can be anyone's voice, from a whisper to a scream.
    - Can I have two at once? No. Casting Minor Illusion again ends the earlier one.
    - Does it stop attacks? No. An image from Minor Illusion is not solid, so attacks pass through it.

  @things:spell-cast
  Scenario: Mirage Arcane
    Land passes for another kind of terrain to sight, hearing, smell and touch, but keeps its general shape. You can
    disguise or add structures, but cannot add, hide or disguise creatures. The illusion can create or remove difficult
    terrain, or hinder movement in other ways. No part of it can exist outside the area, even if carried out. It can
    still be physically handled by a creature with truesight, which sees the real land but gets all the other false
    sensations.

    - Targets: terrain up to 1 mile square.
    - Area: up to 1 mile square.

  @things:spell-cast
  Scenario: Mirror Image
    Three decoys of you share your space. Whenever a creature aims an attack at you, roll a d20: a decoy becomes the
    target on 6 or more with three left, 8 or more with two, or 11 or more with one. Decoys have AC 10 + your Dexterity
    modifier. An attack that hits one destroys it, and nothing else affects them. They do not fool a creature that
    cannot see, relies on another sense such as blindsight, or sees through illusions, as with truesight. Losing the
    last decoy ends the spell, or you can dismiss them with an action.

    - Targets: you.

    - What do I roll to see if a duplicate is hit? When attacked under Mirror Image, roll a d20. A duplicate is targeted
      on 6 or more with three left, 8 with two, 11 with one.
    - What is a duplicate's AC? A duplicate from Mirror Image has an AC of 10 plus your Dexterity modifier.
    - How many duplicates do I get? Mirror Image makes three duplicates, whatever the slot.
    - Does an area spell destroy the duplicates? No. Only an attack that hits one destroys a duplicate from Mirror
      Image. They ignore all other damage.
    - Does it protect me from Magic Missile or saves? No. Mirror Image works only against attacks, so Magic Missile,
      area effects and save spells reach you as usual.
    - Does it work against blindsight or truesight? No. Mirror Image does not fool an attacker that cannot see, relies
      on a sense such as blindsight, or has truesight.
    - Does it work against spell attacks and ranged attacks? Yes. Mirror Image works against any attack that targets
      you, melee or ranged, weapon or spell.
    - Does a miss destroy a duplicate? No. A duplicate from Mirror Image is destroyed only if the attack targets it and
      hits its AC.
    - Does it stack with Blur? Yes. Mirror Image needs no concentration, so it can run alongside Blur.
    - Does it end when the duplicates are gone? Yes. Mirror Image ends once all three duplicates are destroyed.

  @things:spell-cast
  Scenario: Mislead
    You turn invisible and leave an illusory double in your place. Attacking or casting a spell ends the invisibility,
    but the double stays. With an action, you move it as far as double your speed and direct its speech and behavior. A
    bonus action on your turn swaps between its sight and hearing and yours. While using the double's, you are blinded
    and deafened to what is around your body.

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
    - Can I cast a cantrip on the same turn? Yes. On the turn that you cast Misty Step, you can also cast a cantrip that
      takes one action.
    - Can I cast another leveled spell on the same turn? No. After or before Misty Step, the only other spell allowed
      that turn is a cantrip that takes one action.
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
    - Growth: reaches back 7 days at slot 6, 30 at 7, 1 year at 8, any time at 9.
    - New save: never.

  @things:spell-cast
  Scenario: Moonbeam
    A column of dim light falls on a point that you pick. A creature makes a Constitution save against 2d10 radiant
    damage, halved on a success, on starting its turn inside or on its first entry in a turn. Shapechangers save with
    disadvantage, and one that fails is forced into its original form and held in it until it leaves the light. On later
    turns, an action shifts the beam as far as 60 feet.

    - Targets: each creature in the area.
    - Area: 5-foot-radius, 40-foot-high cylinder.
    - New save: when it first enters the area on a turn or starts a turn there.

    - When does it deal damage? A creature saves against Moonbeam when it starts its turn in the beam, or first enters
      it on a turn.
    - Does it deal damage as soon as I cast it? No. Moonbeam hurts a creature when it starts its turn in the beam or
      enters it, not when the beam appears.
    - How far can I move it? You can use an action on a later turn to move Moonbeam up to 60 feet.
    - Can I move it as a bonus action? No. Moving Moonbeam takes your action.
    - Does it force a shapechanger back to its true form? Yes. A shapechanger saves against Moonbeam with Disadvantage.
      On a failure it reverts, and cannot change again while in the light.
    - Do shapechangers have Disadvantage on the save? Yes. A shapechanger has Disadvantage on its save against Moonbeam.
    - Does it affect my allies too? Yes. Moonbeam burns any creature in the beam, allies included.
    - Does it count as sunlight? No. Moonbeam gives dim light, not sunlight.
    - Does it hurt a creature that starts its turn in it? Yes. A creature that starts its turn in Moonbeam makes the
      save.
    - Does it hurt a creature that ends its turn in it? No. Moonbeam calls for the save when a creature enters it or
      starts its turn there, and not as the turn ends.
    - Does moving it take my action? Yes. Moving Moonbeam takes your action, and it goes up to 60 feet.

  @things:spell-cast
  Scenario: Move Earth
    You mold dirt, sand or clay, raising or lowering ground and making or leveling trenches and walls, or raising
    pillars. A change is limited to half of the area's longest dimension, so 20 feet at most. It takes 10 minutes,
    normally too slow to trap or hurt anyone. After each 10 minutes of concentration you can pick a new area. Natural
    and worked stone cannot be shaped. Rocks, plants and buildings ride along with the soil, and a building left
    unstable may fall.

    - Targets: dirt, sand, or clay in an area up to 40 feet across.
    - Area: up to 40 feet on a side.

  @things:spell-cast
  Scenario: Nondetection
    Divination magic cannot target what you touch, and magical scrying sensors cannot perceive it. You can ward one
    willing creature, or one place or object that measures 10 feet or less every way. The casting consumes 25 gp of
    diamond dust.

    - Targets: one willing creature, or one place or object that measures at most 10 feet each way.
    - Costly material: diamond dust worth 25 gp, consumed.

  @things:spell-cast
  Scenario: Pass without Trace
    Creatures that you pick within 30 feet of you, yourself included, add 10 to their Dexterity (Stealth) checks. They
    leave no footprints or other sign of passing, and only magic can track them.

    - Targets: creatures that you choose within 30 feet, yourself included.
    - Area: within 30 feet of you.

    - What bonus does it give? Pass without Trace gives +10 to Dexterity (Stealth) checks for you and those you choose
      within 30 feet.
    - How many creatures can it affect? Pass without Trace covers you and any number of creatures that you choose within
      30 feet.
    - Does it make us invisible? No. Pass without Trace only adds 10 to Stealth checks and hides tracks. You still need
      somewhere to hide.
    - Does it stop us being tracked? Yes. Those under Pass without Trace leave no tracks, and can be tracked only by
      magic.

  @things:spell-cast
  Scenario: Passwall
    You open a tunnel through wood, plaster or stone, starting from a spot that you can see on a wall, floor, ceiling or
    other surface. It does not weaken the structure. Nothing gets trapped or hurt when it closes: creatures and objects
    inside end up back by the surface where you opened it, in the closest free space.

    - Targets: a point on a surface of wood, plaster, or stone.
    - Area: opening of up to 5 feet wide by 8 high, and 20 feet deep.

  @things:spell-cast
  Scenario: Phantasmal Killer
    One creature that you can see makes a Wisdom save, or is frightened by a horror that only it sees. That first save
    carries no damage. It then saves again as each of its turns ends: failure deals it 4d10 psychic damage, and success
    ends the spell.

    - Targets: one creature.
    - On a save: no damage, and the spell ends.
    - Damage: 4d10 per failed end-of-turn save.
    - Growth: +1d10 per slot level above 4.
    - New save: each time its turn ends.

    - Does it deal damage as soon as I cast it? No. Phantasmal Killer first frightens. The damage comes when the target
      fails a save as one of its turns ends.
    - Does it frighten the target? Yes. A target that fails its save against Phantasmal Killer is frightened.

  @things:spell-cast
  Scenario: Phantom Steed
    You call up a Large mount on unoccupied ground, for you or a rider that you pick. Treat it as a riding horse with
    speed 100 feet that covers 10 miles an hour, or 13 at a fast pace. Its saddle, bit and bridle vanish if taken over
    10 feet from it. Any damage to it ends the spell, as does your action to dismiss it. Once the spell ends it fades,
    and the rider has 1 minute to get off.

    - Targets: an unoccupied space on the ground.

    - Does damage end it? Yes. Any damage to the steed ends Phantom Steed. The steed then fades, and its rider has 1
      minute to dismount.
    - How fast is it? A Phantom Steed has a speed of 100 feet.

  @things:spell-cast
  Scenario: Planar Ally
    A cosmic power that you know of sends a celestial, elemental or fiend, loyal to that power, to an unoccupied space.
    You can ask for one by name, but the GM decides what comes. You do not control it, it can refuse, and bargaining
    requires that you can communicate. It wants payment, such as treasure, a sacrifice or a quest. The usual rate is 100
    gp a minute, 1,000 gp an hour or 10,000 gp a day, for up to 10 days, and the GM can adjust it. Safe work typically
    costs half, work that suits its ethos may be half price or free, and great danger may cost more. It seldom takes a
    suicidal job. With no deal, it goes home at once. Otherwise it goes when the job or the agreed time is over,
    reporting to you first if that is fitting and possible. If it joins the party, it takes a full share of experience
    points.

    - Targets: an unoccupied space.

  @things:spell-cast
  Scenario: Planar Binding
    One celestial, elemental, fey or fiend, which must stay in range throughout the casting, makes a Charisma save when
    you finish. If it fails, it must obey you as well as it can, though a hostile one tries to bend your words to its
    own ends. A spell that summoned or created it is prolonged to last as long as this one. If it finishes its orders
    early, it comes to tell you, or, if you are on another plane, waits out the spell where it was bound. The casting
    consumes a jewel worth 1,000 gp or more.

    - Targets: one celestial, elemental, fey, or fiend that stays in range throughout the casting.
    - Growth: lasts 10 days at slot 6, 30 at 7, 180 at 8, a year and a day at 9.
    - Costly material: a jewel worth at least 1,000 gp, consumed.
    - New save: never.

  @things:spell-cast
  Scenario: Plane Shift
    You travel to another plane with as many as eight willing creatures, all holding hands in a ring. You arrive at or
    near a place that you name loosely, as the GM decides, or at a teleportation circle there whose sigils you know; any
    who do not fit land in the nearest free spaces. Or you can banish one unwilling creature in your reach: hit it with
    a melee spell attack, and it makes a Charisma save or is sent to a random spot on a plane that you name, with no way
    back provided. You need a forked metal rod, attuned to a plane and worth 250 gp or more.

    - Targets: you and as many as eight willing creatures with linked hands, or one unwilling creature in reach.
    - On a save: not banished (only an unwilling creature that you hit saves).
    - Costly material: a forked metal rod attuned to a plane and worth at least 250 gp, not consumed.

    - Can it banish an enemy? Yes. Plane Shift banishes an unwilling creature if you hit it with a melee spell attack
      and it fails a Charisma save.
    - How many creatures can it affect? Plane Shift carries you and up to eight willing creatures.

  @things:spell-cast
  Scenario: Plant Growth
    Cast as an action, it makes the normal plants within 100 feet of a point so dense that each foot moved through them
    costs 4 feet of movement. You can spare any parts of the area that you like. Cast over 8 hours, it instead doubles
    the food harvested from all plants within half a mile of a point, for a year.

    - Targets: the plants around a point in range.
    - Area: 100-foot radius (action) or half-mile radius (8 hours).

    - How much does it slow movement? In the area of Plant Growth, each foot moved costs 4 feet of movement.
    - Is its area difficult terrain? No. Plant Growth has a cost of its own, 4 feet of movement for each foot, and the
      spell doesn't call it difficult terrain.
    - Can I leave clear paths in it? Yes. You can leave any areas that you like out of Plant Growth.

  @things:spell-cast
  Scenario: Poison Spray
    You puff toxic gas at one creature that you can see. It takes 1d12 poison damage unless it passes a Constitution
    save.

    - Targets: one creature.
    - Tiers: levels 5, 11 and 17.

    - Does it poison the target? No. Poison Spray deals poison damage, but does not make the target poisoned.
    - How many creatures can it affect? Poison Spray targets one creature. It has no area.

  @things:spell-cast
  Scenario: Polymorph
    One creature that you can see becomes a beast; if unwilling, it gets a Wisdom save to resist. Shapechangers and
    creatures at 0 hit points are immune. The target's challenge rating caps the beast's; for a target without one, use
    its level. The target uses all the beast's statistics, hit points and mental scores included, and keeps its own
    alignment and personality. It can do only what that body allows, with no speech, no spellcasting and nothing that
    needs hands. Its gear merges into it and gives no use or benefit. It changes back early on dying or reaching 0 hit
    points. On changing back it has its earlier hit points, less any damage left over from dropping the beast to 0, and
    stays conscious unless that takes it to 0 too.

    - Targets: one creature that has at least 1 hit point and is not a shapechanger.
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
    - Does extra damage carry over? Yes. When Polymorph ends at 0 hit points, leftover damage goes to the creature's
      normal form.
    - Does it end when the beast form runs out of hit points? Yes. Polymorph ends when the beast form drops to 0 hit
      points, and the creature returns with the hit points it had.
    - Does it give temporary hit points? No. Polymorph swaps the target's hit points for the beast's until it changes
      back.
    - Can the target use its gear? No. Gear melds into the form that Polymorph gives, and none of it can be used or
      gives any benefit.
    - Does the target get to repeat the save? No. Polymorph allows one Wisdom save when it is cast, and none after that.
    - Does it work on a shapechanger? No. Polymorph does nothing to a shapechanger.
    - Does it work on a creature at 0 hit points? No. Polymorph does nothing to a creature at 0 hit points.
    - Does the target's creature type change? Yes. Polymorph replaces all of the target's statistics, so it counts as a
      beast.
    - Can I cast it on someone else? Yes. You can cast Polymorph on an ally that you see within 60 feet.
    - Do I get my own hit points back when it ends? Yes. When Polymorph ends, you have the hit points that you had
      before, less any damage left over from dropping the beast to 0.
    - Does it end if the caster loses concentration? Yes. Polymorph ends when its caster loses concentration, and the
      target changes back.
    - Does the target use the beast's AC and attacks? Yes. Polymorph replaces the target's statistics with the beast's,
      including its AC, speed, and attacks.

  @things:spell-cast
  Scenario: Power Word Kill
    One creature that you can see dies at once, with no save, if it has at most 100 hit points. A creature with more is
    unaffected.

    - Targets: one creature, which is unaffected if it has over 100 hit points.

    - What is its hit point limit? Power Word Kill kills a target with 100 hit points or fewer. It does nothing to one
      with more.
    - Does it go by current hit points? Yes. Power Word Kill goes by the hit points that the target has now, not by its
      maximum.
    - Does the victim get death saves? No. Power Word Kill kills outright, so there are no death saves.
    - Does Legendary Resistance stop it? No. Power Word Kill allows no save, so Legendary Resistance doesn't apply.

  @things:spell-cast
  Scenario: Power Word Stun
    One creature that you can see is stunned, with no initial save, if it has at most 150 hit points. A creature with
    more is unaffected. The stunned creature makes a Constitution save as each of its turns ends, and recovers on a
    success.

    - Targets: one creature, which is unaffected if it has over 150 hit points.
    - On a save: no initial save; an end-of-turn Constitution save ends the stun.
    - New save: each time its turn ends; it gets no save when the spell is cast.

    - What is its hit point limit? Power Word Stun stuns a target with 150 hit points or fewer. It does nothing to one
      with more.
    - Does the target get to repeat the save? Yes. A creature stunned by Power Word Stun makes a Constitution save as
      each of its turns ends.

  @things:spell-cast
  Scenario: Prayer of Healing
    Pick as many as six creatures that you can see. Each heals 2d8 + your spellcasting modifier. Undead and constructs
    gain nothing.

    - Targets: up to six creatures.

    - How many creatures can it affect? Prayer of Healing heals up to six creatures that you can see within 30 feet.
    - Does it give a short rest? No. Prayer of Healing only restores hit points.
    - Can a creature benefit from it twice in a day? Yes. Prayer of Healing can heal the same creature as often as you
      cast it.

  @things:spell-cast
  Scenario: Prestidigitation
    You do one small trick. Instant: make a harmless sensory effect; light or put out a candle, torch or small campfire;
    or clean or dirty an object of up to 1 cubic foot. For 1 hour: warm, cool or flavor nonliving matter of up to 1
    cubic foot; or put a color, small mark or symbol on an object or surface. Until your next turn ends: make a
    hand-sized illusory image or nonmagical trinket. At most three lasting tricks can run at once, and an action
    dismisses one.

    - Targets: a point, object, or surface in range.

    - How many effects can I keep going? You can keep up to three lasting effects of Prestidigitation going at once.
    - Can it deal damage? No. No effect of Prestidigitation deals damage.
    - Can it light or put out a fire? Yes. Prestidigitation can light or snuff a candle, torch or small campfire.
    - How much can it clean? Prestidigitation cleans or soils an object of up to 1 cubic foot.

  @things:spell-cast
  Scenario: Prismatic Spray
    Everyone in the cone makes a Dexterity save, and you roll a d8 for each. On 1 to 5 it takes 10d6 damage, halved on a
    success: 1 fire, 2 acid, 3 lightning, 4 poison, 5 cold. On 6, failure restrains it, and it makes a Constitution save
    as each of its turns ends. Three successes free it and three failures petrify it permanently, whichever come first,
    in any order. On 7, failure blinds it until your next turn starts, when it makes a Wisdom save or is sent to another
    plane that the GM picks, usually its home if it is away from there, or else the Astral or Ethereal. On 8, two rays
    strike it: roll for each, rerolling 8s.

    - Targets: each creature in the cone.
    - Save: Dexterity, Constitution or Wisdom.
    - On a save: Dexterity save halves rays 1 to 5, and negates rays 6 and 7.
    - Damage: 10d6 per damaging ray.
    - Damage type: fire, acid, lightning, poison or cold.
    - Area: 60-foot cone.
    - New save: against indigo, a Constitution save each time its turn ends, until it has three successes or three
      failures; against violet, one Wisdom save when your next turn starts.

  @things:spell-cast
  Scenario: Prismatic Wall
    You raise an opaque upright wall, at a point that you can see, or a sphere. The spell is wasted if it crosses a
    creature's space. It gives 100 feet of bright light and 100 more of dim. You and those you name when casting are
    safe. Others that see it and come within 20 feet, or start a turn there, make a Constitution save or are blinded for
    1 minute. Reaching or passing through forces a Dexterity save for each of seven layers. The first five deal 10d6
    each, halved on a success: red fire, orange acid, yellow lightning, green poison, blue cold. Failing indigo
    restrains, with a Constitution save as each of the victim's turns ends: three successes end it, three failures
    petrify permanently, in a row or not. Failing violet blinds until your next turn starts, when the victim makes a
    Wisdom save or goes to a plane that the GM picks. Red stops nonmagical ranged attacks, orange magical ones, and
    indigo spells. Layers can be destroyed only in order, and stay gone: red by 25 cold damage, orange by strong wind,
    yellow by 60 force, green by Passwall, blue by 25 fire, indigo by Daylight's bright light, violet by Dispel Magic.
    Similar spells of at least the same level can replace the three named. Dispel Magic affects no other layer, and
    Antimagic Field none.

    - Targets: a point in range; the text asks you to see it for a wall, but not for a sphere.
    - Save: Dexterity, Constitution or Wisdom.
    - On a save: Dexterity save halves a damaging layer, and negates indigo or violet.
    - Damage: 10d6 per layer, 5 damaging layers.
    - Damage type: fire, acid, lightning, poison and cold.
    - Area: wall up to 90 by 30 feet, 1 inch thick, or sphere up to 30 feet across.
    - New save: against indigo, a Constitution save each time its turn ends, until it has three successes or three
      failures; against violet, one Wisdom save when your next turn starts.

  @things:spell-cast
  Scenario: Private Sanctum
    You ward a cube, and pick when casting which of these it blocks: sound across its edge; sight across its edge, even
    darkvision; divination spells' sensors appearing inside or crossing the edge; divination spells targeting creatures
    inside; teleportation in or out; and planar travel inside. You can dismiss it with an action. A year of daily
    castings in one place makes the effect permanent.

    - Targets: a cube 5 to 100 feet across.
    - Growth: +100 feet per side per slot level above 4.
    - Area: cube of 5 to 100 feet on a side.

  @things:spell-cast
  Scenario: Produce Flame
    You hold a flame that gives 10 feet of bright light and 10 more of dim, and does not hurt you or your gear. As part
    of the casting, or with an action on a later turn, you can throw it at a creature up to 30 feet away: a ranged spell
    attack for 1d8 fire damage. Throwing it ends the spell, as does recasting or dismissing it with an action.

    - Targets: you, and then one creature within 30 feet if you hurl the flame.
    - Tiers: levels 5, 11 and 17.

    - How far can I throw it? You can hurl Produce Flame at a creature within 30 feet.
    - Does throwing it end the spell? Yes. Attacking with Produce Flame ends the spell.
    - Can I attack on the turn I cast it? Yes. You can hurl Produce Flame as part of casting it.
    - How much light does it give? Produce Flame gives bright light for 10 feet and dim light for 10 more.

  @things:spell-cast
  Scenario: Programmed Illusion
    You script an illusion with sound, up to 5 minutes long, and set its trigger, both as you cast. The trigger must be
    something visible or audible within 30 feet of the illusion's area. The illusion cannot be perceived until
    triggered. After playing, it vanishes and needs 10 minutes to reset. Things go through it, which exposes it. A
    creature can also spend its action on an Intelligence (Investigation) check against your save DC to spot the fake.
    To one that knows it is false, it is see-through and sounds hollow. You need jade dust worth 25 gp or more.

    - Targets: a point in range.
    - Area: up to a 30-foot cube.
    - Costly material: jade dust worth at least 25 gp, not consumed.

  @things:spell-cast
  Scenario: Project Image
    An intangible double of you appears in a place that you have seen before, whatever lies between. Any damage to it
    ends the spell. With an action, you move it as far as double your speed and direct its speech and behavior. A bonus
    action on your turn swaps between its sight and hearing and yours; while using the double's, you are blinded and
    deafened to what is around your body. Physical contact exposes it, as does an action and a successful Intelligence
    (Investigation) check against your save DC. To a creature that knows it is false, it is see-through and sounds
    hollow. You need a small replica of yourself, of materials worth 5 gp or more.

    - Targets: a place in range that you have seen at some time.
    - Costly material: a small replica of you worth at least 5 gp, not consumed.

  @things:spell-cast
  Scenario: Protection from Energy
    Pick one of acid, cold, fire, lightning or thunder, and touch a willing creature. It has resistance to that damage
    while the spell lasts.

    - Targets: one willing creature.

    - Which damage types can I choose? Protection from Energy gives resistance to one of acid, cold, fire, lightning, or
      thunder.
    - Can it cover necrotic, radiant, or other damage? No. Protection from Energy covers only acid, cold, fire,
      lightning, or thunder.
    - Can I cast it on someone else? Yes. You can cast Protection from Energy on any willing creature that you touch.

  @things:spell-cast
  Scenario: Protection from Evil and Good
    Touch one willing creature. Aberrations, celestials, elementals, fey, fiends and undead attack it with disadvantage,
    and cannot charm, frighten or possess it. Such an effect already on it does not end, but its further saves against
    that effect have advantage. The casting consumes holy water, or powdered silver and iron.

    - Targets: one willing creature.
    - Costly material: holy water, or silver and iron powder, with no stated price, consumed.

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
    Your touch neutralizes one poison in a poisoned creature. If it has several, that is one you know of or a random
    one. Poisoned or not, for the duration the creature has resistance to poison damage and saves with advantage against
    being poisoned.

    - Targets: one creature.

    - Does it end the poisoned condition? Yes. Protection from Poison neutralizes one poison that afflicts the target.
    - Does it give resistance to poison damage? Yes. Protection from Poison gives resistance to poison damage for 1
      hour.
    - Does it make me immune to poison? No. Protection from Poison gives resistance to poison damage and Advantage on
      saves against being poisoned, not immunity.

  @things:spell-cast
  Scenario: Purify Food and Drink
    Pick a point. Poison and disease vanish from all food and drink within 5 feet of it. Magical food and drink are
    unaffected.

    - Targets: nonmagical food and drink in the area.
    - Area: 5-foot-radius sphere.

  @things:spell-cast
  Scenario: Raise Dead
    Your touch revives, at 1 hit point, a creature dead for 10 days or less whose soul is willing and free. It does not
    work on undead. Mortal wounds close, and poisons and nonmagical diseases are cured, but curses, magical diseases and
    the like return unless lifted beforehand. Lost parts do not regrow, and the spell fails if a vital one is missing.
    The creature has -4 on attack rolls, saves and ability checks, easing by 1 per long rest. The casting consumes a
    diamond worth 500 gp or more.

    - Targets: one creature dead for 10 days at most, whose soul is willing and free.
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
    If you hit one creature with a ranged spell attack, the damage of its Strength-based weapon attacks is halved. There
    is no initial save. As each of its turns ends it can try a Constitution save, and success ends the spell.

    - Targets: one creature.
    - On a save: no initial save; an end-of-turn Constitution save ends the spell.
    - New save: each time its turn ends; it gets no save when the ray hits.

    - Does the target get to repeat the save? Yes. The target of Ray of Enfeeblement makes a Constitution save as each
      of its turns ends, and a success ends the spell.
    - How much does it weaken the target? Ray of Enfeeblement halves the target's damage with weapon attacks that use
      Strength.
    - Does it weaken spells and Dexterity attacks? No. Ray of Enfeeblement halves only the damage of weapon attacks that
      use Strength.

  @things:spell-cast
  Scenario: Ray of Frost
    If you hit one creature with a ranged spell attack, you deal 1d8 cold damage and cut 10 feet from its speed until
    your next turn starts.

    - Targets: one creature.
    - Tiers: levels 5, 11 and 17.

    - How much does it slow the target? A hit with Ray of Frost cuts the target's speed by 10 feet until your next turn
      starts.
    - Do two castings of it stack? No. Two hits with Ray of Frost still cut speed by only 10 feet, though both deal
      damage.

  @things:spell-cast
  Scenario: Regenerate (spell)
    Your touch heals a creature 4d8 + 15 hit points, then 1 more as each of its turns starts, or 10 a minute, while the
    spell lasts. Severed parts grow back after 2 minutes, or rejoin at once if you hold them to the stump.

    - Targets: one creature.
    - Healing: 4d8 + 15, then 1 at the start of each of its turns.

    - Does it restore missing body parts? Yes. Regenerate regrows severed body parts after 2 minutes.

  @things:spell-cast
  Scenario: Reincarnate
    Touch all or part of a humanoid dead for 10 days or less. If its soul is free and willing, it returns in a new adult
    body; otherwise the spell fails. The GM picks the race or rolls d100: 1-4 dragonborn, 5-21 dwarf, 22-42 elf, 43-52
    gnome, 53-56 half-elf, 57-60 half-orc, 61-76 halfling, 77-96 human, 97-100 tiefling. The table's subraces are not
    restated here. It keeps its memories and capabilities, but trades its old racial traits for the new ones. The
    casting consumes rare oils and unguents worth 1,000 gp or more.

    - Targets: one humanoid, or part of one, dead for 10 days at most, whose soul is willing and free.
    - Costly material: rare oils and unguents worth at least 1,000 gp, consumed.

  @things:spell-cast
  Scenario: Remove Curse
    You lift every curse from one creature or object that you touch. A cursed magic item is the exception: it stays
    cursed, but its owner is no longer attuned to it and can take it off or throw it away.

    - Targets: one creature or object.

    - Does it take the curse off an item? No. Remove Curse leaves a cursed magic item cursed. It ends the owner's
      attunement, so the item can be put aside.
    - Does it let me take off a cursed item? Yes. Remove Curse ends your attunement to a cursed item, so you can take it
      off or throw it away.
    - Do I have to roll for it? No. Remove Curse ends every curse on the creature that you touch, with no roll.
    - Does it restore hit points? No. Remove Curse restores no lost hit points.

  @things:spell-cast
  Scenario: Resilient Sphere
    You seal one creature or object, Large at most, in a close-fitting, weightless globe. An unwilling creature avoids
    it with a Dexterity save. Objects, energy, spell effects and damage cannot cross in either direction, but the
    occupant can breathe. The occupant can spend an action to roll the globe at up to half its own speed, and others can
    lift and carry it. No damage hurts the globe, but Disintegrate aimed at it destroys it and leaves the contents
    unhurt.

    - Targets: one creature or object, Large at most.
    - New save: never.

    - Can attacks or spells pass through it? No. Nothing passes into or out of a Resilient Sphere, whether objects,
      energy, or spell effects.
    - Can it be moved? Yes. The creature inside a Resilient Sphere can spend an action to roll it at half speed, and
      others can pick it up.
    - Does the target get to repeat the save? No. Resilient Sphere allows one Dexterity save when it is cast, and none
      after that.

  @things:spell-cast
  Scenario: Resistance (spell)
    One willing creature that you touch can add 1d4 to a single saving throw that it picks, rolling the d4 either before
    or after the save. Using the die ends the spell.

    - Targets: one willing creature.

    - Does it add to saving throws? Yes. The target of Resistance adds 1d4 to one saving throw, and then the spell ends.
    - Does it halve damage? No. The Resistance cantrip adds 1d4 to one saving throw. It does not reduce damage.

  @things:spell-cast
  Scenario: Resurrection (spell)
    A creature that you touch, dead a century at most, revives with full hit points, mortal wounds closed and lost body
    parts restored. Its soul must be free and willing, and it cannot be undead or have died of old age. Poisons and
    ordinary diseases are cured; magical diseases, curses and similar effects stay unless removed beforehand. It has -4
    on attacks, saves and ability checks, easing by 1 per long rest. If it was dead a year or more, you can cast no
    spells and have disadvantage on attacks, saves and ability checks until you complete a long rest. Consumes a diamond
    worth at least 1,000 gp.

    - Targets: one creature dead for 100 years at most, not of old age, whose soul is willing and free.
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
    Up becomes down in the cylinder as you cast. Only anchoring to the ground keeps a creature or object from falling to
    the top. A creature with a fixed object in reach can hold on with a Dexterity save. Hitting a ceiling or other solid
    object on the way counts as an ordinary fall. Whatever gets to the top unobstructed floats there. Everything drops
    again when the spell is over.

    - Targets: each creature and object in the area that is not anchored.
    - On a save: holds on to a fixed object in reach and does not fall.
    - Area: 50-foot-radius, 100-foot-high cylinder.
    - New save: never.

  @things:spell-cast
  Scenario: Revivify
    Your touch brings back a creature dead for a minute at most, at 1 hit point. Death from old age is beyond the spell,
    and lost body parts stay lost. Consumes diamonds worth 300 gp.

    - Targets: one creature dead for 1 minute at most, not of old age.
    - Healing: revives a dead creature with 1 hit point.
    - Costly material: diamonds worth 300 gp, consumed.

    - How long can the target have been dead? Revivify works on a creature that died no more than 1 minute ago, which is
      10 rounds.
    - How many hit points does the target come back with? Revivify brings the creature back with 1 hit point.
    - Does it restore missing body parts? No. Revivify doesn't give back missing body parts.
    - Does it use up the diamond? Yes. Revivify uses up its 300 gold pieces' worth of diamonds.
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
    A rope that you touch, 60 feet long at most, stands upright and leads to the invisible entrance of an
    extradimensional room. Up to eight creatures, Medium at most, can climb in, and they can draw the rope up out of
    sight. No attack or spell crosses the entrance either way, but occupants can look out through a 3-by-5-foot window.
    Staying inside past the spell's end means falling out, for objects too.

    - Targets: one rope, 60 feet long at most.

    - How many creatures can it affect? The space made by Rope Trick holds up to eight creatures of Medium size or
      smaller.
    - Can I attack out of it? No. Attacks and spells cannot pass into or out of Rope Trick.
    - Can we see out of it? Yes. Those inside Rope Trick can see out through a window of 3 by 5 feet.
    - What happens when it ends? When Rope Trick ends, everything inside drops out.

  @things:spell-cast
  Scenario: Sacred Flame
    One creature that you can see makes a Dexterity save against 1d8 radiant damage, and takes none on a success. Cover
    does not help with the save.

    - Targets: one creature.
    - Tiers: levels 5, 11 and 17.

    - Does it ignore cover? Yes. Cover adds nothing to the save against Sacred Flame, though you must still see the
      target.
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
    You protect one creature. Anyone who aims an attack or harmful spell at it makes a Wisdom save first, and on a
    failure either picks another target or wastes the attack or spell. Area effects get through as usual. The protection
    ends once the protected creature attacks, affects an enemy with a spell that it casts, or damages another creature.

    - Targets: one creature.
    - On a save: the attacker, who makes the save, may target the protected creature.
    - New save: an attacker saves each time it targets the warded creature.

    - Does it protect against area effects? No. Sanctuary gives no protection from area effects such as Fireball.
    - Does attacking end it? Yes. Sanctuary ends if the warded creature attacks, damages another creature or casts a
      spell that affects an enemy.
    - Does casting a helpful spell end it? No. Healing or aiding allies leaves Sanctuary in place. A spell ends it only
      by affecting an enemy or damaging another creature.
    - Does damage from an ongoing spell end it? Yes. Sanctuary ends when the warded creature deals damage to another
      creature, even with a spell cast earlier.
    - What happens if the attacker fails the save? An attacker that fails the Wisdom save against Sanctuary must pick
      another target or lose the attack or spell.
    - Does the attacker save for each attack? Yes. Sanctuary calls for a save each time a creature targets the warded
      creature with an attack.
    - Does it end when an attacker makes the save? No. A successful save lets that attack through, but Sanctuary goes
      on.
    - Does it work against targeted spells? Yes. A caster must pass the Wisdom save to target the warded creature of
      Sanctuary with a harmful spell.
    - Does it work against spells that deal no damage? Yes. Sanctuary covers any harmful spell that targets the warded
      creature, such as Hold Person.
    - Can I cast it on myself? Yes. You can ward yourself with Sanctuary.
    - Can I dodge or dash without ending it? Yes. Dodge, Dash, Disengage and Hide do not end Sanctuary.
    - Can an attacker that fails pick another target? Yes. An attacker that fails the save against Sanctuary picks a new
      target, or else loses the attack or spell.

  @things:spell-cast
  Scenario: Scorching Ray
    You shoot three rays, all at one target or split among several. Each needs its own ranged spell attack and deals 2d6
    fire damage if it hits.

    - Targets: up to three targets, one for each ray.

    - How many rays do I get? Scorching Ray makes three rays, plus one for each slot level above 2.
    - Can I split it between targets? Yes. You can aim the rays of Scorching Ray at one target or several.
    - Do I roll to hit for each ray? Yes. Each ray of Scorching Ray has its own attack roll.
    - Does one critical hit double all the rays? No. Each ray of Scorching Ray is its own attack, so a critical hit
      doubles only that ray's dice.
    - Do I add my modifier to the damage? No. Each ray of Scorching Ray deals 2d6 with no ability modifier, unless a
      feature adds one.
    - Can it all go at one target? Yes. You can aim all of Scorching Ray at one target, or split it among several.

  @things:spell-cast
  Scenario: Scrying
    You spy on one creature on your plane unless it passes a Wisdom save, which it may choose to fail if it knows of the
    casting. The save is at +5 if you have only heard of it, +0 if you have met, or -5 if you know it well; also -2 if
    you have a likeness, -4 a possession or garment, or -10 a body part, hair or nail. Success bars you from scrying it
    for 24 hours. On a failure, you watch and listen through an invisible sensor that follows within 10 feet of it.
    Those who see the invisible see a fist-sized glowing orb. You can instead put a stationary sensor in a place that
    you have seen. Needs a focus worth at least 1,000 gp.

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
  Scenario: Secret Chest
    Touch a chest worth at least 5,000 gp and its Tiny replica worth at least 50 gp to send the chest, with up to 12
    cubic feet of nonliving contents, to the Ethereal Plane. An action touching the replica returns it to free ground
    within 5 feet of you; an action touching both sends it away again. Past 60 days, each day adds 5 percent to the
    daily chance that the spell ends. It also ends if you recast it or spend an action to dismiss it, or if the replica
    is destroyed. A chest still on the Ethereal Plane is then lost forever.

    - Targets: one chest and its replica.
    - Costly material: a chest worth at least 5,000 gp, plus its Tiny replica worth at least 50 gp, not consumed.

  @things:spell-cast
  Scenario: See Invisibility
    Invisibility hides no creature or object from you. Neither does being on the Ethereal Plane, though anything there
    looks like a ghost.

    - Targets: you.

    - Does it let my allies see too? No. See Invisibility works only for you.
    - Does it see through darkness or fog? No. See Invisibility shows invisible and ethereal things. It does not pierce
      darkness, fog or illusions.
    - Does it show the Ethereal Plane? Yes. See Invisibility lets you see into the Ethereal Plane, where things look
      ghostly.

  @things:spell-cast
  Scenario: Seeming (spell)
    You disguise as many creatures as you like among those that you can see, gear included. An unwilling one resists
    with a Charisma save. Each can look 1 foot taller or shorter, and fatter or thinner, but keeps its body type and
    layout of limbs. Touch gives the illusion away. An observer who spends an action inspecting a target detects the
    disguise with an Intelligence (Investigation) check that meets your save DC. You can dismiss the spell as an action.

    - Targets: any number of creatures.
    - New save: never.

  @things:spell-cast
  Scenario: Sending (spell)
    A creature familiar to you mentally hears up to 25 words from you, and can reply at once in the same way. If it
    knows you, it knows who is speaking. It understands you if its Intelligence is 1 or more. Distance does not matter,
    but a message to another plane is lost 5 percent of the time.

    - Targets: one creature that you are familiar with.

    - How many words can I send? Sending carries a message of up to 25 words, and the target can reply the same way.
    - Does it reach another plane? Yes. Sending reaches other planes, but the message has a 5 percent chance of being
      lost.
    - Can the target reply? Yes. The target of Sending can answer at once, in up to 25 words.

  @things:spell-cast
  Scenario: Sequester
    An object or willing creature that you touch turns invisible. Divination spells cannot target it, and their scrying
    sensors miss it. A creature is held in suspended animation, outside time and unaging. Any damage to the target ends
    the spell, as does a trigger that you may set, which has to happen or be visible no more than 1 mile from it.
    Consumes gem dust worth at least 5,000 gp.

    - Targets: one willing creature or one object.
    - Costly material: diamond, emerald, ruby, and sapphire dust worth at least 5,000 gp, consumed.

  @things:spell-cast
  Scenario: Shapechange
    You become an average specimen of a kind of creature you have seen, with challenge rating up to your level: no
    construct or undead, and no class levels, Spellcasting trait, legendary actions or lair actions. You use its
    statistics but keep your alignment, Intelligence, Wisdom and Charisma. You have both sets of skill and save
    proficiencies, using the higher bonus. Your own features work if the body allows; your special senses and speech
    work only if the form has them. You take its hit points and Hit Dice, and regain your earlier hit points on
    reverting. Dropping to 0 reverts you, with leftover damage carried over; you stay conscious unless that also takes
    you to 0. You choose whether gear drops, merges and stops working, or is worn if the GM finds that practical; it
    does not resize. An action switches you to another eligible form, but cannot raise your current hit points. You must
    don a jade circlet (1,500 gp or more) before casting.

    - Targets: you.
    - Costly material: a jade circlet worth at least 1,500 gp, not consumed.

  @things:spell-cast
  Scenario: Shatter
    Noise blasts from a point that you pick. Everyone in the sphere makes a Constitution save against 3d8 thunder
    damage, halved on a success. Creatures of stone, crystal, metal or other inorganic matter save at disadvantage.
    Nonmagical objects there are damaged too, unless worn or carried.

    - Targets: each creature in the area, and each nonmagical object there that nobody wears or carries.
    - Area: 10-foot-radius sphere.

    - Does it damage objects? Yes. Shatter damages nonmagical objects in its area that nobody is wearing or carrying.
    - Does it damage worn or carried gear? No. Shatter does not harm objects that are worn or carried.
    - Do constructs have Disadvantage on the save? Yes. A construct saves against Shatter with Disadvantage if it is
      made of something inorganic, such as stone, crystal or metal.
    - Does metal armor give Disadvantage on the save? No. Shatter cares what a creature is made of, not what it wears.
    - Does it affect my allies too? Yes. Shatter hits every creature in its sphere, allies included.

  @things:spell-cast
  Scenario: Shield (spell)
    Cast as a reaction when an attack hits you or Magic Missile targets you. Your AC rises by 5 until your next turn
    starts, which counts against that attack too. Magic Missile cannot damage you in that time.

    - Targets: you.
    - Trigger: an attack hits you, or Magic Missile targets you.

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
    - Can I cast it on my own turn? Yes. You can cast Shield on your own turn, unless you cast a bonus action spell that
      turn.
    - When does it end? The Shield spell ends when your next turn starts.

  @things:spell-cast
  Scenario: Shield of Faith
    One creature that you pick has +2 AC while the spell lasts.

    - Targets: one creature.

    - How much AC does it give? Shield of Faith adds 2 to the target's AC.
    - Does it stack with armor and a shield? Yes. The +2 from Shield of Faith adds to armor, a shield and bonuses from
      other spells.
    - Do two castings of it stack? No. Two castings of Shield of Faith give only +2 in all.
    - Can I cast it on myself? Yes. You can choose yourself for Shield of Faith.
    - Can I cast it on someone else? Yes. Shield of Faith can go on any creature within 60 feet.
    - Does it apply to saving throws? No. Shield of Faith adds only to AC.

  @things:spell-cast
  Scenario: Shillelagh
    A club or quarterstaff in your hand counts as magical and rolls a d8 for damage. Your melee attacks with it may use
    your spellcasting ability in place of Strength, both to hit and for damage. Letting go of it or recasting ends the
    spell.

    - Targets: one club or quarterstaff that you hold.
    - Damage: 1d8 + spellcasting or Strength modifier per hit with the weapon.

    - Which weapons does it work on? Shillelagh works only on a club or quarterstaff that you are holding.
    - Does it work on other weapons? No. Shillelagh works only on a club or quarterstaff.
    - Does it use my spellcasting ability? Yes. Shillelagh lets you use your spellcasting ability in place of Strength
      for melee attack and damage rolls with that weapon.
    - Does it end if I let go? Yes. Shillelagh ends if you let go of the weapon, so you cannot hand it to someone else.
    - Does it work with Extra Attack? Yes. Shillelagh applies to every melee attack that you make with the weapon while
      it lasts.
    - Can I attack on the turn I cast it? Yes. Shillelagh takes a bonus action, so your action is free to attack.
    - Does it make the weapon magical? Yes. Shillelagh makes the weapon magical while it lasts.
    - What damage die does it use? Shillelagh makes the weapon's damage die a d8, at every level.

  @things:spell-cast
  Scenario: Shocking Grasp
    You try to touch one creature with a melee spell attack, at advantage if it wears metal armor. A hit deals 1d8
    lightning damage and denies it reactions until its next turn starts.

    - Targets: one creature.
    - Tiers: levels 5, 11 and 17.

    - Does it have Advantage against metal armor? Yes. Shocking Grasp has Advantage against a target in metal armor.
    - Does it stop opportunity attacks? Yes. A creature hit by Shocking Grasp can take no reactions, and so no
      opportunity attacks, until its next turn starts.
    - Does it stop all reactions? Yes. A creature hit by Shocking Grasp can take no reactions until its next turn
      starts.
    - Does it stop legendary actions? No. Legendary actions are not reactions, so Shocking Grasp does not stop them.

  @things:spell-cast
  Scenario: Silence (spell)
    You pick a point, and the sphere around it goes utterly quiet. That blocks sound from crossing it, and stops anyone
    there from casting spells with verbal components. Creatures wholly inside are deafened, and thunder damage cannot
    harm creatures or objects wholly inside.

    - Targets: each creature and object wholly inside the area.
    - Area: 20-foot-radius sphere.

    - Does it stop spells with a verbal component? Yes. Nobody inside Silence can cast a spell that has a verbal
      component.
    - Can spells with no verbal component be cast in it? Yes. Silence stops only spells with a verbal component. Others
      can be cast there as usual.
    - Does it block thunder damage? Yes. Anything entirely inside Silence is immune to thunder damage.
    - Does it deafen those inside? Yes. A creature is deafened while it is entirely inside Silence.
    - Can I move it? No. Silence is fixed on a point. It cannot be moved or attached to a creature or object.
    - Does it break concentration? No. Silence stops new spells with a verbal component. It does not end spells already
      cast.
    - Can a creature walk out of it? Yes. Silence stays where it was cast and holds nobody in, so a creature can leave
      it.

  @things:spell-cast
  Scenario: Silent Image
    You make an illusion of a creature, object or other sight that fits in a 15-foot cube. It fools the eyes only. With
    an action you can shift it anywhere in range and make the motion look natural. Things pass through it, so contact
    exposes it. So does an action spent examining it, with an Intelligence (Investigation) check that meets your save
    DC. Whoever has found it out can see through it.

    - Targets: a point in range.
    - Area: up to a 15-foot cube.

    - Can it make sound? No. Silent Image is purely visual, with no sound or smell.
    - Can it move? Yes. You can use an action to move Silent Image anywhere within range, and make the movement look
      natural.
    - Can it be a creature? Yes. Silent Image can show an object, a creature or any other sight that fits a 15-foot
      cube.
    - How does someone see through it? To see through Silent Image, a creature spends an action and passes Intelligence
      (Investigation) against your spell save DC. Touching it also exposes it.
    - How big can it be? Silent Image must fit in a 15-foot cube.

  @things:spell-cast
  Scenario: Simulacrum
    From snow or ice and a piece of its body, you copy one beast or humanoid that stays in range throughout the casting.
    The copy has the original's looks and statistics, but is a construct with half the hit point maximum and no gear. It
    is friendly to you and those you name, follows your spoken orders and acts on your turn. It never learns, grows
    stronger or recovers spell slots. Repairs take an alchemical laboratory and 100 gp per hit point. It melts at 0 hit
    points, and recasting destroys it. Consumes powdered ruby worth 1,500 gp.

    - Targets: one beast or humanoid that stays within touch throughout the casting.
    - Costly material: ruby powder worth 1,500 gp, consumed.

    - Does it regain spell slots? No. A Simulacrum never gets spent spell slots back.
    - How many hit points does it have? A Simulacrum has half the hit point maximum of the original.
    - Can I have two? No. Casting Simulacrum again destroys the one that you made before.

  @things:spell-cast
  Scenario: Sleep (spell)
    Roll 5d8 as a pool. Go through the creatures within 20 feet of your chosen point, friends included, from fewest
    current hit points to most. Each whose hit points fit in what is left of the pool uses up that much and falls
    unconscious, with no save. Skip undead, creatures immune to being charmed and those already unconscious. A sleeper
    wakes on taking damage, or when someone spends an action to rouse it.

    - Targets: conscious creatures in the area, lowest hit points first, up to 5d8 hit points in all, except those that
      can't be charmed.
    - Growth: +2d8 to the hit point pool per slot level above 1.
    - Area: 20-foot radius.

    - How many hit points does it affect? Sleep affects 5d8 hit points of creatures, lowest current hit points first.
      Each slot level above 1 adds 2d8.
    - Does it go by current hit points? Yes. Sleep goes by current hit points, not the maximum, starting with the
      lowest.
    - Does it work on elves? No. Magic cannot put an elf to sleep, so Sleep does not affect one.
    - Does it work on undead? No. Sleep does not affect undead, or creatures immune to being charmed.
    - Who is immune to it? Sleep does not affect undead, creatures immune to being charmed, or elves.
    - Does it affect my allies too? Yes. Sleep takes creatures in the area by lowest hit points first, allies included.
    - Does damage wake the target? Yes. Any damage ends Sleep on that creature.
    - How do I wake someone from it? A creature wakes from Sleep if it takes damage, or if someone spends an action to
      shake or slap it.
    - Does noise wake the target? No. Noise does not end Sleep. It takes damage, or an action spent shaking the sleeper.
    - Does the target fall asleep at once? Yes. A creature affected by Sleep falls unconscious at once.
    - Are hits on a sleeper critical hits? Yes. A creature put under by Sleep is unconscious, so a hit from within 5
      feet is a critical hit. It then wakes.
    - Does it take the weakest creature first? Yes. Sleep works upward from the creature with the fewest current hit
      points.
    - Do I roll 5d8 for it? Yes. A level 1 Sleep affects 5d8 hit points of creatures.
    - Can someone use an action to wake the target? Yes. Anyone can spend an action to shake or slap a creature out of
      Sleep.
    - Does it work on a creature that is immune to being charmed? No. Sleep does not affect a creature that is immune to
      being charmed.

  @things:spell-cast
  Scenario: Sleet Storm
    Sleet heavily obscures the cylinder, puts out exposed flames and makes the ground difficult terrain. A creature
    makes a Dexterity save or falls prone on starting its turn inside, or on its first entry in a turn. One that starts
    its turn inside while concentrating on a spell also makes a Constitution save at your save DC, and loses
    concentration on a failure.

    - Targets: each creature in the area.
    - Save: Dexterity or Constitution.
    - On a save: stays standing (Dexterity), keeps concentration (Constitution).
    - Area: 40-foot-radius, 20-foot-high cylinder.
    - New save: when it first enters the area on a turn or starts a turn there.

    - Does it break concentration? Yes. A concentrating creature that starts its turn in Sleet Storm loses concentration
      unless it passes a Constitution save against your spell save DC.
    - Does it block sight? Yes. The area of Sleet Storm is heavily obscured.
    - Is its area difficult terrain? Yes. The ground within Sleet Storm is difficult terrain.
    - Can I choose who it affects? No. Sleet Storm doesn't let you pick among the creatures in its cylinder, so allies
      there are at risk too.
    - Does it hit my allies too? Yes. Sleet Storm makes no exception for your allies in its area.

  @things:spell-cast
  Scenario: Slow (spell)
    Pick up to six creatures in the cube. Each that fails a Wisdom save has half speed, -2 to AC and Dexterity saves,
    and no reactions. Its turn allows an action or a bonus action but not both, and one attack at most, whatever its
    abilities or items. When it casts a 1-action spell, roll a d20: on 11 or more, the spell waits until its next turn
    and needs that turn's action too, or is lost. A target saves again as each of its turns ends, and a success frees
    it.

    - Targets: up to six creatures in the area.
    - Area: 40-foot cube.
    - New save: each time its turn ends.

    - Does the target get to repeat the save? Yes. A target of Slow repeats the Wisdom save as each of its turns ends.
    - Can the target take reactions? No. A creature under Slow can't take reactions, so it makes no opportunity attacks.
    - Can the target make more than one attack? No. A creature under Slow makes at most one attack on its turn, whatever
      its features.
    - Can the target take both an action and a bonus action? No. A creature under Slow must choose between its action
      and its bonus action each turn.
    - What does it do to spellcasting? Under Slow, a one-action spell needs a d20 roll. On 11 or more, it is delayed a
      turn and takes that turn's action too.
    - What is its penalty to AC and saves? Slow gives -2 to AC and to Dexterity saves, and halves speed.
    - Does it hit my allies too? No. Slow affects only the creatures that you choose in its cube, up to six.
    - Does it halve speed? Yes. Slow halves the speed of each target that fails its save.

  @things:spell-cast
  Scenario: Spare the Dying
    Your touch stabilizes one living creature at 0 hit points. Constructs and undead are unaffected.

    - Targets: one living creature at 0 hit points.

    - Does it heal or wake the target? No. Spare the Dying only makes the creature stable. It stays unconscious at 0 hit
      points.
    - Does it stop death saves? Yes. Spare the Dying makes the creature stable, so it makes no more death saves unless
      it takes damage.
    - Does it bring back the dead? No. Spare the Dying works only on a creature that is still alive at 0 hit points.

  @things:spell-cast
  Scenario: Speak with Animals
    You can talk with beasts and understand them. Their intelligence limits what they know, but they can at least tell
    of places and monsters nearby, including what they have noticed in the last day. The GM decides whether you can talk
    one into a small favor.

    - Targets: you.

    - Do the animals have to obey me? No. Speak with Animals only lets you talk with beasts. Any favor takes persuading.

  @things:spell-cast
  Scenario: Speak with Dead
    One corpse answers up to five of your questions. It needs a mouth, must not be undead, and must not have been
    targeted by this spell in the past 10 days. It has only the knowledge and languages of its life, and tends to be
    terse, cryptic or repetitive. It may lie if you are hostile or it knows you for an enemy. Its soul does not return,
    so it cannot learn, grasp events since its death or guess at the future.

    - Targets: one corpse that has a mouth and has not been this spell's target for 10 days.

    - How many questions can I ask? Speak with Dead lets you ask up to five questions.
    - Can the corpse lie? Yes. Under Speak with Dead, a corpse may lie when you treat it with hostility, or when it
      knows you for an enemy.
    - Can I use it on the same corpse again? No. Speak with Dead fails on a corpse that it targeted in the last 10 days.

  @things:spell-cast
  Scenario: Speak with Plants
    Plants within 30 feet can talk with you, obey simple orders and report what happened in the area over the last day.
    While the spell lasts, you can make plant-caused difficult terrain ordinary, or make ground with plants difficult.
    They can move their limbs but stay rooted; other tasks are up to the GM. You can converse with plant creatures
    there, but have no magical sway over them. You can also make the plants of an Entangle spell free a restrained
    creature.

    - Targets: the plants within 30 feet.
    - Area: 30-foot radius.

  @things:spell-cast
  Scenario: Spider Climb
    Walls and ceilings become hands-free footing for one willing creature that you touch. Its walking speed also serves
    as a climbing speed.

    - Targets: one willing creature.

    - Can I walk on the ceiling? Yes. The Spider Climb spell lets you move along walls and ceilings with your hands
      free.
    - Are my hands free? Yes. The Spider Climb spell leaves your hands free while you climb.

  @things:spell-cast
  Scenario: Spike Growth
    Spikes make the ground in the area difficult terrain. Each 5 feet that a creature moves into or inside it deals 2d4
    piercing damage, with no save. The ground looks natural: anyone unable to see it during the casting spots the danger
    before entering only with a Wisdom (Perception) check that meets your save DC.

    - Targets: the ground around a point in range.
    - Damage: 2d4 per 5 feet moved.
    - Area: 20-foot radius.

    - How much damage does it deal per square? Spike Growth deals 2d4 piercing damage for each 5 feet that a creature
      moves into or within it.
    - Does it hurt a creature that stands still? No. Spike Growth deals damage only for moving into or within the area.
    - Does it affect my allies too? Yes. Spike Growth hurts anyone who moves through it, you and your allies included.
    - Is its area difficult terrain? Yes. The area of Spike Growth is difficult terrain.
    - Does teleporting out cause the damage? No. A creature that teleports does not travel through Spike Growth, so
      leaving that way costs no damage.
    - How does a creature notice it? A creature that did not see Spike Growth cast spots the danger only if its
      Wisdom (Perception) check meets your spell save DC.

  @things:spell-cast
  Scenario: Spirit Guardians
    Spirits circle you out to 15 feet. As you cast, you may exempt any creatures that you can see. All others have half
    speed in the area, and make a Wisdom save on starting a turn inside or on their first entry in a turn. They take 3d8
    damage, halved on a success. It is necrotic if you are evil, and radiant if you are good or neutral.

    - Targets: each creature within 15 feet of you, except those that you see and exempt as you cast it.
    - Damage type: radiant or necrotic.
    - Area: 15-foot radius around you.
    - New save: when it first enters the area on a turn or starts a turn there.

    - When does it deal damage? A creature saves against Spirit Guardians when it starts its turn in the area, or first
      enters it on a turn.
    - Does moving it onto a creature deal damage? No. Spirit Guardians forces a save when a creature enters the area or
      starts its turn there, not when you move the area onto it.
    - Does a creature save at the start of its turn? Yes. A creature that starts its turn within Spirit Guardians saves
      then.
    - Does a creature save at the end of its turn? No. Spirit Guardians forces a save when a creature starts its turn in
      the area or first enters it on a turn.
    - Can I spare my allies? Yes. When you cast Spirit Guardians, you can name any creatures that you see to be
      unaffected.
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
    - Does pushing a creature into it deal damage? Yes. A creature must save on its first entry into Spirit Guardians
      each turn, and the spell makes no exception for being pushed.
    - Can I attack or cast other spells while it lasts? Yes. Spirit Guardians leaves your actions free, but starting
      another concentration spell ends it.

  @things:spell-cast
  Scenario: Spiritual Weapon
    A ghostly weapon floats where you place it, and can at once strike a creature within 5 feet of itself. This is your
    melee spell attack, for 1d8 + your spellcasting modifier in force damage. With a bonus action on your turn, you move
    it as far as 20 feet and strike again. Recasting ends the spell.

    - Targets: a point in range, and then one creature no more than 5 feet from the weapon.
    - Growth: +1d8 per two slot levels above 2.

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
    - Can I cast other spells on later turns while using it? Yes. Attacking with Spiritual Weapon on a later turn is not
      casting a spell, so you can cast any spell with your action.
    - Can I cast a leveled spell on the turn I cast it? No. On the turn that you cast Spiritual Weapon, your only other
      spell can be a cantrip that takes one action.
    - Can I keep it up with a concentration spell? Yes. Spiritual Weapon needs no concentration, so it can run alongside
      Spirit Guardians or Bless.
    - Do I add my modifier to the damage? Yes. Spiritual Weapon deals 1d8 force damage plus your spellcasting modifier.
    - Does it have to stay near me? No. Once cast, Spiritual Weapon can move beyond the spell's 60-foot range.
    - Does it disappear if I go down? No. Spiritual Weapon needs no concentration and stays for its minute, but you
      cannot use it while unconscious.
    - Can it score a critical hit? Yes. Spiritual Weapon makes a melee spell attack, so it can score a critical hit.
    - Does Extra Attack apply to it? No. Spiritual Weapon makes one attack for each bonus action.
    - Can it move and attack with one bonus action? Yes. One bonus action moves Spiritual Weapon up to 20 feet and then
      attacks with it.
    - Does it attack by itself? No. After it appears, Spiritual Weapon attacks only when you spend a bonus action on it.
    - Does attacking with it take a bonus action? Yes. Each attack with Spiritual Weapon after the first takes a bonus
      action.

  @things:spell-cast
  Scenario: Stinking Cloud
    Foul gas heavily obscures the sphere and reaches around corners. A creature that starts its turn wholly inside makes
    a Constitution save against poison, and loses that turn's action on a failure. It passes automatically if it is
    immune to poison or has no need to breathe. Wind of at least 10 miles per hour clears the gas in 4 rounds, and wind
    of at least 20 in 1 round.

    - Targets: each creature wholly inside the cloud as its turn starts, though one that needs no air or is immune to
      poison saves automatically.
    - Area: 20-foot-radius sphere.
    - New save: whenever it starts a turn wholly inside the cloud.

    - What does a failed save do? A creature that fails against Stinking Cloud loses its action for that turn. It can
      still move.
    - Can a creature that fails still move? Yes. Stinking Cloud takes away the creature's action, not its movement.
    - Does it block sight? Yes. The area of Stinking Cloud is heavily obscured.
    - Does it work on creatures immune to poison? No. A creature that is immune to poison, or doesn't need to breathe,
      passes the save against Stinking Cloud automatically.
    - Can I choose who it affects? No. Stinking Cloud doesn't let you pick among the creatures in its sphere, so allies
      there are at risk too.
    - Does it hit my allies too? Yes. Stinking Cloud makes no exception for your allies in its area.
    - Does it deal damage? No. Stinking Cloud deals no damage.

  @things:spell-cast
  Scenario: Stone Shape
    By touch, you remold a stone object, Medium at most, or a piece of stone up to 5 feet each way. You might make a
    weapon, seal a stone door, or open a small passage in a wall under 5 feet thick. Two hinges and a latch are the most
    mechanism that the result can have.

    - Targets: one stone object, Medium at most, or up to 5 feet of stone each way.

  @things:spell-cast
  Scenario: Stoneskin
    A willing creature that you touch gains resistance to bludgeoning, piercing and slashing, but only when the damage
    is nonmagical. Consumes diamond dust worth 100 gp.

    - Targets: one willing creature.
    - Costly material: diamond dust worth 100 gp, consumed.

    - Does it work against magic weapons? No. Stoneskin resists only nonmagical bludgeoning, piercing, and slashing
      damage.
    - Does it stack with Rage? No. Two resistances to the same damage halve it only once, so Stoneskin adds nothing
      where Rage already applies.
    - Can I cast it on someone else? Yes. You can cast Stoneskin on any willing creature that you touch.

  @things:spell-cast
  Scenario: Storm of Vengeance
    A storm gathers around a point that you can see. Every creature up to 5,000 feet below it at that moment makes a
    Constitution save, or takes 2d6 thunder damage and is deafened for 5 minutes. Later effects come on your turn. Round
    2: 1d6 acid to all creatures and objects below. Round 3: bolts hit six different creatures or objects that you pick
    there for 10d6 lightning, which a creature halves with a Dexterity save. Round 4: 2d6 bludgeoning to all creatures
    below. Rounds 5 to 10: 1d6 cold to all creatures below, and the area is heavily obscured difficult terrain where
    nobody can make ranged weapon attacks. In those rounds the weather is a severe distraction to concentration, and
    strong wind clears fog and mist, even if magical. The acid, bludgeoning and cold allow no save.

    - Targets: each creature under the cloud; you must see its center.
    - Save: Constitution or Dexterity.
    - On a save: no thunder or deafness (Constitution), half lightning (Dexterity).
    - Damage: 2d6, 1d6, 10d6 per bolt and 2d6 in rounds 1 to 4, then 1d6 a round.
    - Damage type: thunder, acid, lightning, bludgeoning, then cold.
    - Area: 360-foot radius, to 5,000 feet below the cloud.
    - New save: never.

  @things:spell-cast
  Scenario: Suggestion
    In a sentence or two, you propose something reasonable-sounding to one creature that you can see. It must hear and
    understand you, and is immune if it cannot be charmed. If it fails a Wisdom save, it does its best to comply. You
    may tie the task to a trigger, which has to occur before the spell runs out. The spell ends if you ask for an
    obviously harmful act such as stabbing itself, if the task is finished, or if you or a companion damage it.

    - Targets: one creature that hears and understands you and is not immune to being charmed.
    - New save: never.

    - Can I make the target hurt itself? No. An obviously harmful request ends Suggestion.
    - Does it have to sound reasonable? Yes. Suggestion must be worded so that the course of action sounds reasonable.
    - Does it end if we damage the target? Yes. Suggestion ends if you or a companion damages the target.
    - Does the target have to understand me? Yes. The target of Suggestion must be able to hear and understand you.
    - How long can the suggestion be? A Suggestion can be a sentence or two.
    - Does immunity to being charmed stop it? Yes. A creature that cannot be charmed is immune to Suggestion.
    - Does the target get to repeat the save? No. The target saves once against Suggestion, when you cast it.
    - Does it end when the task is done? Yes. Suggestion ends once the target finishes what you asked.
    - Can I pick a target that I cannot see? No. You can cast Suggestion only on a creature that you can see.

  @things:spell-cast
  Scenario: Sunbeam
    Everyone in the line makes a Constitution save, undead and oozes at disadvantage. Failure means 6d8 radiant damage
    and blindness until your next turn; success means half damage and no blindness. While the spell lasts, you can fire
    another line as an action on any turn, and a mote in your hand gives sunlight, bright for 30 feet and dim for 30
    more.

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
    Sunlight flares around a point that you pick. Everyone in the area makes a Constitution save, undead and oozes with
    disadvantage. Failure means 12d6 radiant damage and being blinded for 1 minute; success means half damage and no
    blindness. A blinded creature repeats the save as each of its turns ends, and sees again on a success. Spell-made
    darkness in the area is dispelled.

    - Targets: each creature in the area.
    - On a save: half damage, not blinded.
    - Area: 60-foot radius.
    - New save: each time its turn ends.

    - Is its light sunlight? Yes. The light of Sunburst is sunlight.
    - Does it hit my allies too? Yes. Sunburst makes no exception for your allies in its area.

  @things:spell-cast
  Scenario: Symbol (spell)
    You hide a glyph on a surface (10 feet across at most) or in a closable object, consuming at least 1,000 gp of
    mercury, phosphorus, diamond and opal. Moving the object over 10 feet ends the spell harmlessly. Finding the glyph
    takes Intelligence (Investigation) against your save DC. You set its trigger, any exemptions and one effect. Once
    triggered, it dimly lights a 60-foot-radius sphere for 10 minutes, targeting whoever is inside then, first enters on
    a turn, or ends a turn inside. Each effect allows a save, and on a failure lasts 1 minute unless noted. Death
    (Constitution): 10d10 necrotic damage, halved on a success. Discord (Constitution): no meaningful communication,
    disadvantage on attacks and ability checks. Fear (Wisdom): frightened, drops what it holds, flees at least 30 feet
    from the glyph each turn if able. Hopelessness (Charisma): cannot attack or target creatures with anything harmful.
    Insanity (Intelligence): cannot take actions, read, understand speech or talk sense; the GM moves it. Pain
    (Constitution): incapacitated. Sleep (Wisdom): unconscious for 10 minutes, or until damaged or woken with an action.
    Stunning (Wisdom): stunned.

    - Targets: a surface, or an object that can be closed, and later each creature within 60 feet of the glyph.
    - Save: Constitution, Intelligence, Wisdom or Charisma.
    - On a save: half damage (Death), otherwise no effect.
    - Damage: 10d10 (Death only).
    - Damage type: necrotic (death only).
    - Area: 60-foot-radius sphere.
    - Costly material: mercury, phosphorus, and diamond and opal powder worth at least 1,000 gp in all, consumed.
    - New save: when it first enters the area on a turn or ends a turn there, but a success ends no effect that it
      already has.

  @things:spell-cast
  Scenario: Telekinesis
    On casting, and with your action in later rounds, you try to move one creature or object you can see up to 30 feet
    any way, staying in range. A new target frees the old one. A creature must be Huge or smaller, and your spellcasting
    ability check must beat its Strength check. It is then restrained, aloft if lifted, until your next turn ends;
    holding it takes another action and contest. An object can weigh up to 1,000 pounds and moves automatically, unless
    worn or carried, which takes the same contest against its bearer. You can also handle objects finely, such as
    opening a door.

    - Targets: one creature, Huge at most, or one object of at most 1,000 pounds.

    - How much can it lift? Telekinesis moves an object of up to 1,000 pounds, or a Huge or smaller creature.
    - Can it pull a weapon from someone's hand? Yes. Telekinesis pulls away a carried object if your spellcasting
      ability check beats the holder's Strength check.
    - Is a creature that it holds restrained? Yes. A creature gripped by Telekinesis is restrained until your next turn
      ends.

  @things:spell-cast
  Scenario: Telepathic Bond
    As many as eight willing creatures that you pick can all talk with one another mind to mind, with no shared language
    needed. Distance does not matter, but the link does not reach between planes. It does nothing for a creature whose
    Intelligence is 2 or lower.

    - Targets: up to eight willing creatures with Intelligence 3 or more.

  @things:spell-cast
  Scenario: Teleport (spell)
    You send either yourself and as many as eight willing creatures you can see, or one object you can see, to a place
    you know on your plane. The object must fit a 10-foot cube, and no unwilling creature can be holding or carrying it.
    A permanent circle whose sigils you know, or having an object taken from the place within six months, guarantees
    arrival. Otherwise the GM rolls d100. Often visited, carefully studied or in sight: mishap 1-5, similar area 6-13,
    off target 14-24, on target 25 and up. Seen more than once but not well known, in the same order: 1-33, 34-43,
    44-53, 54 and up. Seen once or described: 1-43, 44-53, 54-73, 74 and up. Nonexistent place: mishap 1-50, otherwise
    similar area. A mishap deals 3d10 force damage to each traveler or the object and forces a reroll, and can recur. A
    similar area is usually the nearest place like the destination. Off target misses in a random direction by 1d10 x
    1d10 percent of the trip.

    - Targets: you and as many as eight willing creatures, or one object that fits in a 10-foot cube and that no
      unwilling creature holds or carries.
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
    You draw a portal on the ground, consuming 50 gp of chalks and inks. It leads to a permanent circle on your plane
    whose sigils you know, and closes when your next turn ends. Whoever enters arrives within 5 feet of that circle, or
    in the closest free space. You start out knowing two Material Plane circles that the GM picks, and memorizing
    another takes 1 minute of study. Casting daily in one spot for a year makes a permanent circle.

    - Targets: a circle that you draw on the ground.
    - Area: 10-foot-diameter circle.
    - Costly material: rare chalks and gem-infused inks worth 50 gp, consumed.

  @things:spell-cast
  Scenario: Thaumaturgy
    Pick one small wonder. Four last 1 minute: your voice is up to three times louder, your eyes look different, the
    ground shakes harmlessly, or flames waver or change brightness or color. Two are instant: a sound comes from a point
    you pick, or an unlocked door or window bangs open or shut. Up to three of the lasting effects can run at once, and
    dismissing one takes an action.

    - Targets: you, or a point, flame, door, or window in range.

    - Does it give Advantage on Intimidation? No. Thaumaturgy can make your voice boom, but grants no Advantage by
      itself.
    - Can it open a locked door? No. Thaumaturgy opens or slams only a door or window that is unlocked.
    - How many effects can I keep going? You can keep up to three 1-minute effects of Thaumaturgy going at once.

  @things:spell-cast
  Scenario: Thunderwave
    Thunder blasts through a cube that extends from you. Everyone in it makes a Constitution save. Failure means 2d8
    thunder damage and a 10-foot push away from you; success means half damage and no push. Loose objects wholly inside
    the cube are also shoved back 10 feet. The boom carries 300 feet.

    - Targets: each creature in the cube, and each loose object wholly inside it.
    - On a save: half damage, not pushed.
    - Area: 15-foot cube.

    - How far does it push? Thunderwave pushes a creature 10 feet away from you if it fails the save.
    - Does it push on a successful save? No. A creature that saves against Thunderwave takes half damage and is not
      pushed.
    - Is it centered on me? No. The cube of Thunderwave starts from you, with you on one of its faces, not at its
      center.
    - Does it affect my allies too? Yes. Thunderwave hits every creature in the cube, allies included.
    - Does it knock creatures prone? No. Thunderwave pushes creatures but does not knock them prone.
    - Does the push provoke opportunity attacks? No. A creature pushed by Thunderwave is not using its own movement, so
      it provokes nothing.
    - How loud is it? The boom of Thunderwave can be heard 300 feet away.
    - Does it push objects? Yes. Thunderwave pushes loose objects 10 feet, if they are entirely inside the cube.

  @things:spell-cast
  Scenario: Time Stop
    Time freezes for everyone else, and you get 1d4 + 1 consecutive turns, acting and moving as usual. Other creatures,
    and whatever they wear or carry, are off limits: affect one, by an action or by an effect made during those turns,
    and time restarts. Going over 1,000 feet from the casting spot also ends it.

    - Targets: you.

    - How many turns do I get? Time Stop gives you 1d4 + 1 turns in a row.
    - Does affecting another creature end it? Yes. Time Stop ends if anything you do affects another creature, or
      something that another creature wears or carries.

  @things:spell-cast
  Scenario: Tiny Hut
    A fixed dome of force covers you. It has room for you and nine creatures up to Medium size. Anyone bigger in the
    area, or a count of over nine creatures, makes the casting fail. Creatures and objects inside at the casting come
    and go freely; no others can pass, and spells and other magic cannot cross it. The inside stays dry and comfortable,
    and is dim or dark at your command. Those inside can see out, but nobody can see in. It ends if you leave.

    - Targets: a dome 10 feet around you, with room for nine creatures, Medium at most.
    - Area: 10-foot-radius dome.

    - Can the caster leave it? No. The caster can't leave Tiny Hut without ending the spell.
    - Can my allies go in and out? Yes. Anyone who was inside when you cast Tiny Hut can pass in and out freely. The
      spell ends if you leave.
    - Can enemies get in? No. Tiny Hut keeps out every creature and object that wasn't inside when it was cast.
    - Can spells be cast through it? No. No spell or other magical effect passes through Tiny Hut, in either direction.
    - Which spells does it block? Tiny Hut blocks every spell and magical effect, in both directions.
    - Does it block spells of level 4 and higher? Yes. Tiny Hut blocks spells of every level.
    - How many creatures fit inside? Tiny Hut holds you and nine Medium or smaller creatures. It fails if there are
      more, or a larger one.
    - Can we see out of it? Yes. Tiny Hut is transparent from inside, though opaque from outside.
    - Can those outside see in? No. Tiny Hut is opaque from outside.

  @things:spell-cast
  Scenario: Tongues
    One creature you touch understands all speech that it hears, in any language. Its own speech is understood by every
    listener that knows a language.

    - Targets: one creature.

  @things:spell-cast
  Scenario: Transport via Plants
    A plant in range becomes a doorway that any creature can use, at a cost of 5 feet of movement. It has to be
    inanimate and at least Large. The exit is a second plant, which can be anywhere on your plane, but only one that you
    have already seen or touched.

    - Targets: one inanimate plant, Large or bigger, and another on your plane that you have seen or touched.

  @things:spell-cast
  Scenario: Tree Stride
    Once per round, you can step into a tree and out of another of its kind up to 500 feet away. Both must be alive and
    no smaller than you. Entering costs 5 feet of movement and tells you where all such trees in that distance are.
    Leaving costs 5 more, and puts you where you choose within 5 feet of either tree. With no movement left, you emerge
    within 5 feet of the first. You cannot end a turn inside a tree.

    - Targets: you.

  @things:spell-cast
  Scenario: True Polymorph
    You transform one creature or nonmagical object you can see. Unwilling creatures resist with a Wisdom save;
    shapechangers and creatures at 0 hit points are immune. Dropping to 0 hit points or dying ends the change.
    Concentrating the full hour makes it last until dispelled. Creature to creature: the form's challenge rating cannot
    exceed the target's (or its level, if it has none). It takes all the form's statistics and hit points, keeping
    alignment and personality. Reverting restores its former hit points, less any overflow damage. It can act, speak and
    cast only as the form allows; gear melds in, unusable. Object to creature: the object cannot be worn or carried by
    another creature. The result is no larger, challenge rating 9 at most, friendly to your party, and acts on your
    turns as you direct. Control ends if the spell becomes permanent. Creature to object: it and its gear become a
    nonmagical object no larger than itself, with that object's statistics, and it remembers nothing of that time.

    - Targets: one creature that has at least 1 hit point and is not a shapechanger, or one nonmagical object that
      nobody else wears or carries.
    - New save: never.

    - Can it become permanent? Yes. If you concentrate for the full hour, True Polymorph lasts until it is dispelled.
    - What is the highest challenge rating it can make? True Polymorph turns a creature into one of up to its own
      challenge rating or level. An object can become a creature no larger than itself, up to rating 9.

  @things:spell-cast
  Scenario: True Resurrection
    A creature you touch, dead 200 years or less and not of old age, revives at full hit points if its soul is willing
    and free. Wounds, poison, diseases and the curses it had at death are gone, organs and limbs are restored, and an
    undead returns to its non-undead form. If no body remains, you say its name and it appears in a new one, in a free
    space you pick within 10 feet. The spell consumes at least 25,000 gp of diamonds, plus holy water.

    - Targets: one creature dead for 200 years at most, not of old age, whose soul is willing and free.
    - Healing: all hit points.
    - Costly material: holy water and diamonds worth at least 25,000 gp, consumed.

    - How long can the target have been dead? True Resurrection works on a creature that has been dead for up to 200
      years.
    - Does it need a body? No. True Resurrection can make a new body if the old one no longer exists. You must say the
      creature's name.

  @things:spell-cast
  Scenario: True Seeing
    You touch a willing creature. Out to 120 feet, it gains truesight, spots magically hidden secret doors, and sees
    into the Ethereal Plane. The spell consumes an eye ointment costing 25 gp.

    - Targets: one willing creature.
    - Costly material: an eye ointment worth 25 gp, consumed.

    - Does it reveal invisible creatures and illusions? Yes. True Seeing gives truesight to 120 feet, which sees
      invisible creatures, through visual illusions, and in magical darkness.
    - Does it see through walls? No. The truesight from True Seeing doesn't see through solid things.

  @things:spell-cast
  Scenario: True Strike
    You point at one target in range. The first attack roll that you make against it during your next turn has
    advantage, if the spell is still running then. It does not help an attack on the turn you cast it.

    - Targets: one target.

    - Does it give Advantage? Yes. On your next turn, True Strike gives your first attack at that target Advantage, if
      you keep concentrating.
    - Does it help on the turn I cast it? No. The Advantage from True Strike comes only on your next turn.
    - Does it work with Extra Attack? No. True Strike gives Advantage on only your first attack roll against the target.
    - Does it work with a ranged weapon? Yes. True Strike gives Advantage on any kind of attack roll, though the target
      must be within 30 feet when you cast it.
    - Does it work with Sneak Attack? Yes. The Advantage from True Strike allows Sneak Attack with a finesse or ranged
      weapon.
    - How much extra damage does it add? True Strike adds no damage.

  @things:spell-cast
  Scenario: Unseen Servant
    An invisible, mindless Medium helper appears in a free space on the ground. It cannot attack, and has Strength 2, AC
    10 and 1 hit point. With a bonus action, once per turn of yours, you silently order it to go as far as 15 feet and
    handle an object. It does simple chores that a human servant could, keeping at one until done. The spell ends if it
    falls to 0 hit points, or if you give it a task that would take it over 60 feet from you.

    - Targets: an unoccupied space on the ground.

    - Can it attack? No. An Unseen Servant cannot attack.
    - How tough is it? An Unseen Servant has AC 10, 1 hit point and Strength 2. The spell ends if it drops to 0.
    - How do I command it? Once a turn, a bonus action has the Unseen Servant move up to 15 feet and handle an object.
      It must stay within 60 feet.

  @things:spell-cast
  Scenario: Vampiric Touch
    You drain one creature in reach with a melee spell attack. A hit deals 3d6 necrotic damage and heals you for half
    the necrotic damage dealt. While the spell lasts, you can spend an action on each of your turns to attack this way
    again.

    - Targets: you, and then one creature in reach each turn.
    - Healing: half the necrotic damage dealt, to you.

    - How much does it heal me? Vampiric Touch heals you for half the necrotic damage that it deals.
    - Can I attack with it again on later turns? Yes. While Vampiric Touch lasts, you can use your action each turn to
      attack again, with no new slot.
    - Does it heal me? Yes. On a hit, Vampiric Touch heals you for half the necrotic damage dealt.

  @things:spell-cast
  Scenario: Vicious Mockery
    You insult one creature you can see. It has to hear you, but need not understand. If it fails a Wisdom save, it
    takes 1d4 psychic damage, and its next attack roll has disadvantage if made before its next turn ends.

    - Targets: one creature that can hear you.
    - Tiers: levels 5, 11 and 17.
    - New save: never.

    - Does the target have to understand me? No. The target of Vicious Mockery must hear you, but need not understand
      you.
    - Does the target have to hear me? Yes. Vicious Mockery works only if the target can hear you.
    - Do I have to see the target? Yes. You must see the target of Vicious Mockery.
    - Does it give Disadvantage? Yes. A target that fails against Vicious Mockery rolls its next attack with
      Disadvantage, if that comes before its next turn ends.
    - Does the Disadvantage cover every attack? No. Vicious Mockery spoils only the target's next attack roll.
    - Does it affect saves or checks? No. The Disadvantage from Vicious Mockery applies only to an attack roll.

  @things:spell-cast
  Scenario: Wall of Fire
    Opaque flames rise from a solid surface, 1 foot thick and up to 20 feet high, as a wall up to 60 feet long or a ring
    up to 20 feet across. Anyone in them as they appear makes a Dexterity save against 5d8 fire damage, halved on a
    success. Pick one hot side when casting. A creature takes 5d8 fire damage, with no save, on first entering the wall
    on a turn, or on ending its turn in the wall or within 10 feet of the hot side. The far side is harmless.

    - Targets: a solid surface, and each creature in the wall or within 10 feet of its burning side.
    - On a save: half damage (save only when the wall appears).
    - Area: wall up to 60 by 20 feet, or ring up to 20 feet across.

    - Does it hurt creatures on both sides? No. Wall of Fire burns out to 10 feet on only the side that you choose.
      Entering the wall hurts from either side.
    - Is there a save for walking through it? No. Wall of Fire allows a save only as it appears. Entering it, or ending
      a turn in it or within 10 feet of its hot side, deals full damage.
    - Can a creature walk through it? Yes. Wall of Fire doesn't stop movement, but a creature takes 5d8 fire damage the
      first time it enters on a turn.
    - Does it block sight? Yes. Wall of Fire is opaque, so nobody sees through it.
    - Does it hit my allies too? Yes. Wall of Fire burns any creature in it or near its hot side, your allies included.
    - How big can it be? Wall of Fire can be 60 feet long, or a ring 20 feet across. Either way it is up to 20 feet high
      and 1 foot thick.
    - Can I move it after casting it? No. Wall of Fire stays where you put it.
    - Can it be a ring? Yes. Wall of Fire can be a ring up to 20 feet across, 20 feet high, and 1 foot thick.

  @things:spell-cast
  Scenario: Wall of Force
    You make an invisible barrier a quarter inch thick, at any angle, supported or floating. It is a dome or sphere of
    up to 10-foot radius, or a flat sheet of ten adjoining 10-foot squares. A creature whose space it crosses is pushed
    to the side you pick. It stops all physical passage and ethereal travel. No damage harms it and Dispel Magic does
    not work on it, but Disintegrate destroys it at once.

    - Targets: a point in range.
    - Area: ten 10-foot-square panels, or dome or sphere up to 10-foot radius.

    - Does Dispel Magic end it? No. Dispel Magic can't end Wall of Force. Disintegrate destroys it.
    - Does Disintegrate destroy it? Yes. Disintegrate destroys a Wall of Force at once.
    - Can it be broken by damage? No. Wall of Force is immune to all damage. Disintegrate destroys it, though.
    - Can attacks pass through it? No. Nothing physical gets through a Wall of Force, whether a creature, a weapon, or
      an arrow.
    - Does the target get a save against being trapped? No. Wall of Force allows no save. A creature whose space the
      wall cuts through is pushed to the side that you choose.
    - What shapes can it take? Wall of Force can be a dome or sphere of up to 10 feet in radius, or a flat surface of
      ten joined 10-foot square panels.
    - Can I see through it? Yes. A Wall of Force is invisible, so it doesn't block sight.
    - Does it block ethereal creatures? Yes. Wall of Force reaches into the Ethereal Plane, so ethereal travel can't
      pass it.
    - Can it be a dome or sphere? Yes. Wall of Force can be a dome or sphere, at most 10 feet in radius.
    - Can it float in the air? Yes. Wall of Force can float free or rest on a surface, at any angle.
    - Can I move it after casting it? No. Wall of Force stays where you put it.

  @things:spell-cast
  Scenario: Wall of Ice
    Ice 1 foot thick forms on a solid surface, as a dome or sphere of up to 10-foot radius or a flat sheet of ten
    adjoining 10-foot squares. A creature whose space it crosses is pushed to one side, with a Dexterity save against
    10d6 cold damage. Each 10-foot section has AC 12, 30 hit points and vulnerability to fire. A destroyed section
    leaves freezing air: a creature's first move through it on a turn forces a Constitution save against 5d6 cold
    damage. Either save halves the damage on a success.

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
    as far as its speed. A panel has AC 15, with 30 hit points for each inch thick; the GM may have a destroyed one
    bring down its neighbors. The wall vanishes with the spell unless you concentrate the whole time, which makes it
    permanent and impossible to dispel.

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
    save against 7d8 slashing damage. Success halves either damage, and a higher slot raises both.

    - Targets: a solid surface, and each creature in the wall.
    - Damage: 7d8 piercing as it appears; 7d8 slashing to enter or end a turn in it.
    - Damage type: piercing when it appears, slashing later.
    - Growth: +1d8 per slot level above 6.
    - Area: wall up to 60 by 10 feet, or ring 20 feet across.
    - New save: when it first moves into the wall during a turn or ends a turn there.

  @things:spell-cast
  Scenario: Warding Bond
    A willing creature you touch gets resistance to all damage and +1 to its AC and saves, but whatever damage it takes,
    you take as well. Each of you must wear a platinum ring worth at least 50 gp throughout. The bond breaks if you fall
    to 0 hit points, the two of you are over 60 feet apart, either of you receives this spell again, or you spend an
    action to dismiss it.

    - Targets: one willing creature.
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

  @things:spell-cast
  Scenario: Water Breathing
    As many as ten willing creatures that you can see gain underwater breathing on top of their usual kind.

    - Targets: up to ten willing creatures.

    - Can the targets still breathe air? Yes. Targets of Water Breathing go on breathing as they normally do, too.
    - Does it give a swim speed? No. Water Breathing only lets its targets breathe underwater.

  @things:spell-cast
  Scenario: Water Walk
    As many as ten willing creatures that you can see treat liquid surfaces as safe, firm ground. That includes acid,
    mud, snow, quicksand and lava, though lava's heat can still hurt them. A target that is submerged when you cast
    rises 60 feet a round until it surfaces.

    - Targets: up to ten willing creatures.

    - Does it work on lava or acid? Yes. Water Walk works on any liquid, lava and acid included, but lava's heat can
      still deal damage.

  @things:spell-cast
  Scenario: Web
    Webs fill a cube, making it lightly obscured difficult terrain. They must hang between two solid masses or coat a
    floor, wall or ceiling (5 feet deep), or else the spell ends as your next turn starts. A creature makes a Dexterity
    save on starting its turn in them or entering them on its own turn. Failure leaves it restrained while in the webs;
    breaking free takes its action and a Strength check against your save DC. Fire burns off a 5-foot cube in 1 round,
    and anyone starting a turn in the flames takes 2d4 fire damage.

    - Targets: each creature in the area.
    - On a save: not restrained.
    - Damage: 2d4, only from burning webs.
    - Damage type: fire, only from burning webs.
    - Area: 20-foot cube.
    - New save: when it enters the webs on its turn or starts a turn there, but breaking free takes an action and a
      Strength check.

    - How does a creature break free? To escape Web, a creature spends its action and passes a Strength check against
      your spell save DC.
    - When does a creature have to save? A creature saves against Web when it starts its turn in the webs, or enters
      them during its turn.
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
    - Does a creature pushed into it have to save at once? No. Web calls for a save on entering only during the
      creature's own turn. Pushed in, it saves when its turn starts.
    - Does it block sight? No. Web only lightly obscures its area.
    - Does breaking free take an action? Yes. Breaking out of Web takes an action and a Strength check against the spell
      save DC.
    - Can a creature try to break free? Yes. A creature restrained by Web can spend its action on a Strength check
      against the spell save DC.
    - Does it deal damage by itself? No. Web deals no damage by itself.

  @things:spell-cast
  Scenario: Weird (spell)
    Everyone in a sphere around a point you pick, friends included, makes a Wisdom save or is frightened by nightmares
    that only they see. A frightened creature repeats the save as each of its turns ends: failure deals 4d10 psychic
    damage, and success frees it from the spell. The first save deals no damage.

    - Targets: each creature in the area.
    - On a save: no effect (a later success ends the spell on that creature).
    - Damage: 4d10 per failed end-of-turn save.
    - Area: 30-foot-radius sphere.
    - New save: each time its turn ends.

  @things:spell-cast
  Scenario: Wind Walk
    You and as many as ten willing creatures you can see become clouds, with a 300-foot flying speed and resistance to
    nonmagical weapon damage. A cloud's only actions are to Dash or to change back. Changing back takes 1 minute, spent
    incapacitated and unable to move. The same 1-minute change makes it a cloud again while the spell lasts. A cloud in
    flight when the spell ends sinks 60 feet a round for up to 1 minute, landing safely, or else falls the rest of the
    way.

    - Targets: you and as many as ten willing creatures.

  @things:spell-cast
  Scenario: Wind Wall
    Wind rises along one unbroken path of any shape on the ground. Anyone in it as it appears makes a Strength save
    against 3d8 bludgeoning damage, halved on a success. It stops fog, smoke and other gases, gaseous creatures, and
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
    object, at most 25,000 gp and 300 feet each way, on free ground you can see; fully heal up to twenty creatures you
    can see, ending effects that Greater Restoration covers; give up to ten you can see resistance to one damage type;
    make up to ten you can see immune to one spell or magical effect for 8 hours; or have a roll from the last round
    rerolled, with advantage or disadvantage if you like, keeping either result. The GM rules on other wishes, which may
    fail or go wrong. Anything but copying a spell strains you. Until you finish a long rest, each spell you cast deals
    you 1d10 necrotic damage per spell level, which nothing reduces or prevents. Your Strength falls to 3, if higher,
    for 2d4 days; each day of rest, with light activity at most, cuts 2 days from what remains. You also have a 33
    percent chance of losing Wish forever.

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
    there, in a place dedicated or strongly tied to your deity. Trying to set one elsewhere, or to teleport without one,
    does nothing.

    - Targets: you and as many as five willing creatures within 5 feet.

  @things:spell-cast
  Scenario: Zone of Truth
    You ward a sphere against lies. A creature makes a Charisma save on first entering it on a turn, or on starting its
    turn inside, and you learn the result. One that fails cannot knowingly speak a lie while in the sphere. It knows
    about the spell, and may refuse to answer or dodge a question, so long as what it says is true.

    - Targets: each creature in the area.
    - Area: 15-foot-radius sphere.
    - New save: when it first enters the area on a turn or starts a turn there, but the text doesn't say that a later
      success frees it.

    - Does it force anyone to answer? No. Zone of Truth only stops deliberate lies. A creature can stay silent or be
      evasive.
    - Do I know who failed the save? Yes. You know whether each creature passed or failed its save against Zone of
      Truth.
    - Does the target know about it? Yes. A creature affected by Zone of Truth is aware of the spell.
    - Does a creature that saved have to save again? Yes. A creature saves against Zone of Truth each time it starts its
      turn there, or first enters on a turn.
    - Can a creature say something false that it believes? Yes. Zone of Truth stops only deliberate lies, so a creature
      can still be mistaken.
    - Does it affect my allies too? Yes. Everyone in Zone of Truth must save, you and your allies included.
