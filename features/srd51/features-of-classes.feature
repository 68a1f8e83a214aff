Feature: Class features
  Source: Classes

  @things:feats
  Scenario: Action Surge
    Source: Classes > Fighter
    Also called: action surged, action surging
    Matters in: turn

    You get one more action on your own turn. It gives no extra bonus action. You have one use per short or long rest.
    From level 17 you have two, but can't spend both in one turn.

    - Kind: class feature.
    - Gained: Fighter 2.
    - Takes: no action.
    - Uses: 1 from level 2; 2 from level 17.
    - Recharge: short or long rest.

    - Can I cast a spell with the extra action? Yes. Action Surge gives a full action, which can cast a spell. A bonus
      action spell that turn still limits you to cantrips.
    - Can I cast two leveled spells with it? Yes. Action Surge lets you cast two leveled spells that each take an
      action, as long as you cast no bonus action spell that turn.
    - Can I cast a spell first and attack with the extra action? Yes. You can cast a spell with your normal action and
      take the Attack action with Action Surge.
    - Does it give another bonus action? No. Action Surge gives one more action and nothing else. You still have only
      one bonus action.
    - Does it give more movement? No. Action Surge gives no extra movement, though you can spend the extra action to
      Dash.
    - Can I Dash or Dodge with it? Yes. The extra action from Action Surge can be used to Dash, Dodge, Disengage, Help,
      or Hide.
    - Do I get Extra Attack with it? Yes. If you take the Attack action with Action Surge, you get all the attacks that
      the action normally gives you.
    - Can I use it twice in one turn? No. Even with two uses, from level 17, you can use Action Surge only once on a
      turn.
    - Does it come back on a short rest? Yes. Action Surge comes back on a short or a long rest.
    - Can I use it on someone else's turn? No. You can use Action Surge only on your own turn.
    - Does it stack with Haste? Yes. Action Surge and Haste each give their own extra action, so you can use both on one
      turn.
    - Can I use Second Wind on the same turn? Yes. Action Surge costs no bonus action, so you can also use Second Wind
      on that turn.

  @things:feats
  Scenario: Additional Fighting Style
    Source: Classes > Fighter
    Matters in: nothing

    You pick a second fighting style, different from your first.

    - Kind: subclass feature.
    - Gained: Champion 10.
    - Takes: always on.

  @things:feats
  Scenario: Additional Magical Secrets
    Source: Classes > Bard
    Matters in: nothing

    You learn two spells from any class, each a cantrip or of a level that the Bard table lets you cast. They are bard
    spells for you, on top of your spells known.

    - Kind: subclass feature.
    - Gained: College of Lore 6.
    - Takes: always on.

  @things:feats
  Scenario: Arcane Recovery
    Source: Classes > Wizard
    Matters in: rest

    Once per day, at the end of a short rest, you can get back spent spell slots. Their levels can add up to your wizard
    level halved, rounded up. No slot can be above level 5.

    - Kind: class feature.
    - Gained: Wizard 1.
    - Takes: no action.
    - Uses: once per day.

    - How many slots does it bring back? Arcane Recovery restores slots whose levels total up to half your wizard level,
      rounded up, with none of level 6 or higher.
    - Can I use it on every short rest? No. Arcane Recovery works only once per day, at the end of a short rest.
    - Can it restore a slot of level 6 or higher? No. Arcane Recovery cannot restore a slot of level 6 or higher.
    - Do I need a short rest? Yes. Arcane Recovery works only when you finish a short rest.

  @things:feats
  Scenario: Archdruid
    Source: Classes > Druid
    Also called: Evergreen Wild Shape, Nature Magician
    Matters in: cast

    Your Wild Shape has no limit on uses. In your own form or a beast's, your druid spells need no verbal or somatic
    components, and no material ones unless those have a cost or are used up.

    - Kind: class feature.
    - Gained: Druid 20.
    - Takes: always on.

  @things:feats
  Scenario: Aura of Courage
    Source: Classes > Paladin
    Matters in: save

    While you are conscious, neither you nor any friendly creature within 10 feet can be frightened. From paladin level
    18 this reaches 30 feet.

    - Kind: class feature.
    - Gained: Paladin 10.
    - Takes: always on.
    - Range: 10 feet from level 10; 30 feet from level 18.

    - Does it work while the paladin is unconscious? No. Aura of Courage works only while the paladin is conscious.

  @things:feats
  Scenario: Aura of Devotion
    Source: Classes > Paladin
    Matters in: save

    While you are conscious, neither you nor any friendly creature within 10 feet can be charmed. From paladin level 18
    this reaches 30 feet.

    - Kind: subclass feature.
    - Gained: Oath of Devotion 7.
    - Takes: always on.
    - Range: 10 feet from level 7; 30 feet from level 18.

  @things:feats
  Scenario: Aura of Protection
    Source: Classes > Paladin
    Matters in: save, death-save, concentration

    You and every friendly creature within 10 feet add your Charisma modifier, at least +1, to all saving throws. It
    works only while you are conscious. From paladin level 18 it reaches 30 feet.

    - Kind: class feature.
    - Gained: Paladin 6.
    - Takes: always on.
    - Bonus: your Charisma modifier, at least +1.
    - Range: 10 feet from level 6; 30 feet from level 18.

    - Can I use it on myself? Yes. Aura of Protection adds to the paladin's own saves too.
    - Does it work on a death save? Yes. A dying ally in Aura of Protection adds it to death saves. A dying paladin gets
      nothing from their own aura.
    - Does it work while the paladin is unconscious? No. Aura of Protection works only while the paladin is conscious.
    - Does it work while the paladin is stunned? Yes. Aura of Protection needs the paladin only to be conscious, so it
      works while stunned or paralyzed.
    - Does it work on a concentration save? Yes. Aura of Protection adds to every saving throw, including those to keep
      concentration.
    - Does it add to AC? No. Aura of Protection adds only to saving throws.
    - Does it work on an ability check? No. Aura of Protection adds only to saving throws.

  @things:feats
  Scenario: Bardic Inspiration
    Source: Classes > Bard
    Also called: bardic die, bardic inspiration die, bardic
    Matters in: attack, save, skill, initiative, death-save, concentration

    With a bonus action on your turn, you give a die to another creature that is within 60 feet and can hear you. Within
    10 minutes, it may add the die to one attack roll, ability check, or save of its own. It can see its d20 first, but
    has to choose before the GM gives the outcome. The die is spent once rolled, and nobody can hold two. It is a d6,
    then a d8 from level 5, a d10 from level 10, and a d12 from level 15. Your uses equal your Charisma modifier, with
    at least one. A long rest gives them all back, and from level 5 so does a short rest.

    - Kind: class feature.
    - Gained: Bard 1.
    - Takes: bonus action.
    - Uses: as many times as your Charisma modifier, at least once.
    - Recharge: long rest, or a short or long rest once you are level 5.
    - Die: d6 from level 1; d8 from level 5; d10 from level 10; d12 from level 15.
    - Range: 60 feet.
    - Duration: 10 minutes.

    - Can I use it on myself? No. Bardic Inspiration can be given only to a creature other than you.
    - Can I use it after I see the roll? Yes. You can add Bardic Inspiration after seeing the d20, but before the GM
      says whether the roll succeeds.
    - Can I use it after I learn that the roll failed? No. You must decide on Bardic Inspiration before the GM says
      whether the roll succeeds or fails.
    - Does it add to damage? No. Bardic Inspiration adds to an attack roll, ability check, or saving throw, never to
      damage.
    - Does it work on a death save? Yes. A death save is a saving throw, so you can add a Bardic Inspiration die that
      you already hold.
    - Does it work on a saving throw? Yes. Bardic Inspiration can be added to a saving throw, an attack roll, or an
      ability check.
    - Does it work on an attack roll? Yes. Bardic Inspiration works on attack rolls, as well as on ability checks and
      saves.
    - Does it apply to initiative? Yes. Initiative is a Dexterity check, so you can add Bardic Inspiration to it.
    - Can someone hold two dice at once? No. A creature can hold only one Bardic Inspiration die at a time.
    - Does it stack with Bless or Guidance? Yes. Bardic Inspiration is a separate effect from Bless and Guidance, so it
      can add to the same roll.
    - Does the target have to hear me? Yes. Bardic Inspiration works only on a creature that can hear you.
    - Does it turn a natural 1 into a hit? No. A natural 1 on an attack roll misses whatever you add, even Bardic
      Inspiration.
    - Can it make a critical hit? No. A critical hit depends on the d20 itself, so reaching 20 with Bardic Inspiration
      is not one.
    - Does using the die cost an action or a reaction? No. Rolling a Bardic Inspiration die that you hold takes no
      action or reaction. Only giving one costs the bard a bonus action.
    - Is the die spent if the roll still fails? Yes. A Bardic Inspiration die is spent once you roll it, whether or not
      it helps.
    - When do I get it back? Bardic Inspiration comes back on a long rest. From bard level 5, a short rest also brings
      back every use.
    - Does it need concentration? No. Bardic Inspiration needs no concentration, and several allies can each hold a die
      at once.

  @things:feats
  Scenario: Beast Spells
    Source: Classes > Druid
    Matters in: cast

    You can cast druid spells while in Wild Shape. The beast form can supply their verbal and somatic components, but
    not material ones.

    - Kind: class feature.
    - Gained: Druid 18.
    - Takes: always on.

  @things:feats
  Scenario: Blessed Healer
    Source: Classes > Cleric
    Matters in: heal

    Casting a spell that heals someone else also heals you by 2 + the spell's level. Cantrips don't count.

    - Kind: subclass feature.
    - Gained: Life Domain 6.
    - Takes: always on.
    - Healing: 2 + the spell's level.

    - Does it trigger when I heal only myself? No. Blessed Healer triggers only when your spell heals someone other than
      you.

  @things:feats
  Scenario: Blindsense
    Source: Classes > Rogue
    Matters in: spot, hide

    As long as you can hear, you know where every hidden or invisible creature within 10 feet is. The feature tells you
    only its location.

    - Kind: class feature.
    - Gained: Rogue 14.
    - Takes: always on.
    - Range: 10 feet.

    - Does it remove Disadvantage against invisible creatures? No. Blindsense tells you where a hidden or invisible
      creature within 10 feet is, but you still cannot see it.

  @things:feats
  Scenario: Bonus Cantrip
    Source: Classes > Druid
    Matters in: nothing

    You know one more druid cantrip, which you pick.

    - Kind: subclass feature.
    - Gained: Circle of the Land 2.
    - Takes: always on.

  @things:feats
  Scenario: Brutal Critical
    Source: Classes > Barbarian
    Also called: brutal crit
    Matters in: damage-roll

    On a critical hit with a melee attack, you roll one more of the weapon's damage dice on top of the usual extra dice.
    It is two more from level 13 and three more from level 17.

    - Kind: class feature.
    - Gained: Barbarian 9.
    - Takes: always on.
    - Damage: 1 extra weapon die from level 9; 2 extra weapon dice from level 13; 3 extra weapon dice from level 17.

    - Does a greatsword add one die or two? Brutal Critical adds single weapon dice: one, then two from level 13 and
      three from level 17. For a greatsword or maul, each is one d6.
    - Does it work with a bow or crossbow? No. Brutal Critical works only on a critical hit with a melee attack.

  @things:feats
  Scenario: Channel Divinity
    Source: Classes > Cleric
    Matters in: nothing

    Each use powers one Channel Divinity effect that you know, and the effect says what action it takes. A cleric has
    Turn Undead and their domain's effects, with one use, two from cleric level 6, and three from cleric level 18. A
    paladin has their oath's effects and one use. All uses come back on a short or long rest. Any save is against the
    spell save DC of the class that gave the effect. Having both classes gives you the effects of both, but no added
    use.

    - Kind: class feature.
    - Gained: Cleric 2, Paladin 3.
    - Takes: always on.
    - Uses: 1 (a cleric has 2 at cleric level 6 and 3 at cleric level 18).
    - Recharge: short or long rest.
    - Dc: your spell save DC for the class that gave the effect.

    - Does it come back on a short rest? Yes. A short rest gives back every use of Channel Divinity.
    - Does a short rest bring back every use? Yes. A short rest gives back every use of Channel Divinity.
    - Can it be counterspelled? No. Channel Divinity is not a spell, so Counterspell cannot stop it.
    - Does a second class give me more uses? No. Gaining Channel Divinity from a second class adds its effects but no
      extra use.

  @things:feats
  Scenario: Circle Spells
    Source: Classes > Druid
    Also called: Circle of the Land Spells
    Matters in: nothing

    You pick the land where you became a druid: arctic, coast, desert, forest, grassland, mountain, or swamp. It gives
    you two spells at each of druid levels 3, 5, 7, and 9, which are druid spells for you and are always prepared, on
    top of your usual number.

    - Kind: subclass feature.
    - Gained: Circle of the Land 3.
    - Takes: always on.

  @things:feats
  Scenario: Cleansing Touch
    Source: Classes > Paladin
    Matters in: nothing

    As an action, you end one spell that is affecting you, or one affecting a willing creature you touch. Your uses per
    long rest equal your Charisma modifier, at least one.

    - Kind: class feature.
    - Gained: Paladin 14.
    - Takes: action.
    - Uses: your Charisma modifier times per long rest, at least once.
    - Range: touch.

  @things:feats
  Scenario: Colossus Slayer
    Source: Classes > Ranger
    Matters in: damage-roll

    Once per turn, your hit with a weapon attack deals 1d8 extra damage to a creature that has fewer hit points than its
    maximum. A Hunter has this only if it is the option picked for Hunter's Prey.

    - Kind: subclass feature.
    - Gained: Hunter 3.
    - Takes: always on.
    - Uses: once per turn.
    - Damage: 1d8.

    - Can I use it more than once in a turn? No. Colossus Slayer adds its d8 only once per turn.
    - Does it work on a target at full health? No. Colossus Slayer works only on a target that is already missing hit
      points.
    - Does the target have to be large? No. Colossus Slayer works on a creature of any size that is missing hit points.
    - Does it work on an opportunity attack? Yes. Colossus Slayer works once per turn, on anyone's turn, so it can add
      to an opportunity attack with a weapon.
    - Are its dice doubled on a critical hit? Yes. The d8 from Colossus Slayer is rolled twice on a critical hit.
    - Does it stack with Hunter's Mark? Yes. Colossus Slayer and Hunter's Mark can both add to the same hit.

  @things:feats
  Scenario: Countercharm
    Source: Classes > Bard
    Matters in: save

    You use an action to perform until your next turn ends. Meanwhile, saves against being charmed or frightened have
    Advantage for you and for friendly creatures within 30 feet. Only those who can hear you benefit. It stops if you
    are incapacitated or silenced, and you may stop it yourself with no action.

    - Kind: class feature.
    - Gained: Bard 6.
    - Takes: action.
    - Range: 30 feet.
    - Duration: until your next turn ends.

    - Does it end a charm or fear that is already in effect? No. Countercharm only gives Advantage on saves against
      being charmed or frightened. It does not end either one.

  @things:feats
  Scenario: Cunning Action
    Source: Classes > Rogue
    Matters in: turn, move, hide, retreat

    On each turn of yours in combat, you can spend your bonus action to Dash, Disengage, or Hide.

    - Kind: class feature.
    - Gained: Rogue 2.
    - Takes: bonus action.

    - Can I Dash twice with it? Yes. You can Dash with your action and again with Cunning Action, gaining your speed
      each time.
    - Can I Dodge or Help with it? No. Cunning Action allows only Dash, Disengage, or Hide.
    - Can I hide after attacking? Yes. Cunning Action lets you try to Hide after attacking, if you have somewhere to
      hide.
    - Can I use it twice in one turn? No. Cunning Action takes your bonus action, and you have only one each turn.
    - Can I use it and an off-hand attack together? No. Cunning Action and an off-hand attack each take your bonus
      action, so you get one or the other.
    - Is there a limit on how often I can use it? No. You can use Cunning Action on every one of your turns.

  @things:feats
  Scenario: Cutting Words
    Source: Classes > Bard
    Matters in: attack, skill, initiative, damage, damage-roll

    You spend your reaction and one use of Bardic Inspiration to subtract your Bardic Inspiration die from a creature's
    attack roll, ability check, or damage roll. It must be within 60 feet, and you must see it. You may wait for its
    roll, but must choose before the GM gives the outcome or the damage is dealt. It doesn't work on saves, on a
    creature that can't hear you, or on one that can't be charmed.

    - Kind: subclass feature.
    - Gained: College of Lore 3.
    - Takes: reaction.
    - Die: d6 from level 3; d8 from level 5; d10 from level 10; d12 from level 15.
    - Range: 60 feet.
    - Cost: one use of Bardic Inspiration.

    - Does it work on a saving throw? No. Cutting Words affects attack rolls, ability checks, and damage rolls, but
      never saving throws.
    - Does it work on a damage roll? Yes. Cutting Words can lower the damage roll of a creature that you see within 60
      feet, unless it cannot hear you or is immune to being charmed.
    - Can it cancel a critical hit? No. A natural 20 hits and is critical whatever Cutting Words subtracts, though you
      can lower the damage roll instead.
    - Does it apply to initiative? Yes. Initiative is a Dexterity check, so Cutting Words can lower it, provided that
      you are able to take a reaction.
    - Does it work on a creature that is immune to charm or cannot hear me? No. Cutting Words fails against a creature
      that cannot hear you or is immune to being charmed.
    - Can I use it after I know the attack hits? No. You use Cutting Words after the roll but before the GM says whether
      it succeeds.
    - Does it spend a Bardic Inspiration? Yes. Cutting Words costs your reaction and one use of Bardic Inspiration.

  @things:feats
  Scenario: Danger Sense
    Source: Classes > Barbarian
    Matters in: save

    Your Dexterity saves have Advantage if you can see the effect, such as a trap or a spell. It doesn't work while you
    are blinded, deafened, or incapacitated.

    - Kind: class feature.
    - Gained: Barbarian 2.
    - Takes: always on.

    - Do I have to see the danger? Yes. Danger Sense works only against effects that you can see, and not while you are
      blinded, deafened, or incapacitated.
    - Does it work while I am blinded or deafened? No. Danger Sense does not work while you are blinded or deafened.
    - Does it work while I am incapacitated? No. Danger Sense does not work while you are incapacitated, as when
      stunned, paralyzed, or unconscious.
    - Does it work against a fireball? Yes. Danger Sense gives Advantage on the Dexterity save against a spell that you
      can see, unless you are blinded, deafened, or incapacitated.

  @things:feats
  Scenario: Dark One's Blessing
    Source: Classes > Warlock
    Matters in: damage

    Dropping a hostile creature to 0 hit points gives you temporary hit points. The amount is your warlock level + your
    Charisma modifier, at least 1.

    - Kind: subclass feature.
    - Gained: Fiend Patron 1.
    - Takes: always on.
    - Temporary hit points: your warlock level + your Charisma modifier, at least 1.

    - Does it stack with each kill? No. Temporary hit points from Dark One's Blessing do not add together. You keep the
      old ones or take the new.
    - Does it trigger when an ally gets the kill? No. Dark One's Blessing triggers only when you yourself drop a hostile
      creature to 0 hit points.

  @things:feats
  Scenario: Dark One's Own Luck
    Source: Classes > Warlock
    Matters in: skill, save, death-save, concentration, initiative

    You can add 1d10 to one of your ability checks or saves. You can decide after you see the roll, so long as it hasn't
    yet taken effect. It doesn't work on attack rolls. You get one use per short or long rest.

    - Kind: subclass feature.
    - Gained: Fiend Patron 6.
    - Takes: no action.
    - Uses: once per short or long rest.
    - Die: d10.
    - Bonus: 1d10.

    - Does it work on an attack roll? No. Dark One's Own Luck adds only to an ability check or a saving throw.
    - Does it work on a saving throw? Yes. Dark One's Own Luck adds a d10 to a saving throw or an ability check, after
      you see the roll.
    - Does it come back on a short rest? Yes. Dark One's Own Luck comes back on a short or long rest.

  @things:feats
  Scenario: Defensive Tactics
    Source: Classes > Ranger
    Matters in: nothing

    You have just one of three options. Escape the Horde gives Disadvantage to opportunity attacks on you. Multiattack
    Defense gives you +4 AC against a creature for the rest of a turn in which it hits you. Steel Will gives Advantage
    when you save against being frightened.

    - Kind: subclass feature.
    - Gained: Hunter 7.
    - Takes: always on.

  @things:feats
  Scenario: Deflect Missiles
    Source: Classes > Monk
    Also called: deflect missile
    Matters in: damage

    Whenever a ranged weapon attack hits you, your reaction takes 1d10 + your Dexterity modifier + your monk level off
    its damage. If that leaves none, you may catch the missile, provided that you have a free hand and it fits in one.
    For 1 ki point, the same reaction then lets you make a ranged attack with it. You are proficient, it counts as a
    monk weapon, and its range is 20 feet, or 60 at long range.

    - Kind: class feature.
    - Gained: Monk 3.
    - Takes: reaction.
    - Reduction: 1d10 + your Dexterity modifier + your monk level.
    - Cost: nothing to deflect, and 1 ki point to throw the missile.
    - Range: 20 feet, or 60 at long range, to throw the missile.

    - Does it work against a spell attack? No. Deflect Missiles works only against ranged weapon attacks, not spell
      attacks.
    - Does it work against Magic Missile? No. Deflect Missiles works only when a ranged weapon attack hits you.
    - Does it work on a giant's boulder? Yes. Deflect Missiles reduces the damage of any ranged weapon attack. You can
      catch the missile only if it fits in one hand.
    - Do I need a free hand? No. Reducing the damage with Deflect Missiles needs no free hand. Catching the missile
      does.
    - Does it work on melee attacks? No. Deflect Missiles works only against ranged weapon attacks.
    - Can I use it after I have spent my reaction? No. Deflect Missiles takes your reaction, so it covers one attack
      until your next turn starts.
    - Does throwing the missile back cost ki? Yes. Throwing back a missile caught with Deflect Missiles costs 1 ki
      point. Reducing the damage costs none.

  @things:feats
  Scenario: Destroy Undead
    Source: Classes > Cleric
    Matters in: save

    A weak undead that fails its save against your Turn Undead is destroyed on the spot. Its challenge rating can be up
    to 1/2, then up to 1 from level 8, 2 from level 11, 3 from level 14, and 4 from level 17.

    - Kind: class feature.
    - Gained: Cleric 5.
    - Takes: always on.
    - Max CR: 1/2 from level 5; 1 from level 8; 2 from level 11; 3 from level 14; 4 from level 17.

    - What CR does it destroy? Destroy Undead destroys CR 1/2 or lower at cleric level 5, CR 1 at 8, CR 2 at 11, CR 3 at
      14, and CR 4 at 17.

  @things:feats
  Scenario: Diamond Soul
    Source: Classes > Monk
    Matters in: save, death-save, concentration

    You are proficient in every save. After you fail one, you may spend 1 ki point to roll it again, and the second roll
    stands.

    - Kind: class feature.
    - Gained: Monk 14.
    - Takes: always on.
    - Cost: 1 ki point to reroll.

    - Does it work on a death save? Yes. Diamond Soul makes you proficient in all saves, including death saves.

  @things:feats
  Scenario: Disciple of Life
    Source: Classes > Cleric
    Matters in: heal

    A creature that you heal with a spell gets 2 + the spell's level in extra hit points. Cantrips don't count.

    - Kind: subclass feature.
    - Gained: Life Domain 1.
    - Takes: always on.
    - Healing: an extra 2 + the spell's level.

    - Does it work on a potion? No. Disciple of Life adds only to healing from spells.
    - Does it add to Lay on Hands or Preserve Life? No. Disciple of Life adds only to healing from spells, not from
      features.
    - Does it add for each creature healed? Yes. Disciple of Life adds its bonus for each creature that the spell heals.
    - Does it add to Healing Word or Cure Wounds? Yes. Disciple of Life adds 2 plus the spell's level to the healing of
      a spell of level 1 or higher.

  @things:feats
  Scenario: Divine Health
    Source: Classes > Paladin
    Matters in: save

    No disease can affect you.

    - Kind: class feature.
    - Gained: Paladin 3.
    - Takes: always on.

  @things:feats
  Scenario: Divine Intervention
    Source: Classes > Cleric
    Matters in: nothing

    As an action, you say what help you want from your deity and roll d100. Help comes if the roll is no higher than
    your cleric level, and at level 20 it comes with no roll. The GM decides its form, and any cleric or domain spell's
    effect would suit. If help comes, you must wait 7 days to ask again. If not, you can try again after a long rest.

    - Kind: class feature.
    - Gained: Cleric 10.
    - Takes: action.
    - Uses: once per long rest, but not for 7 days after it works.
    - Die: d100.

    - Do I have to roll for it? Yes. Divine Intervention works only if a d100 roll is no higher than your cleric level,
      until level 20, when it is automatic.

  @things:feats
  Scenario: Divine Sense
    Source: Classes > Paladin
    Matters in: spot

    As an action, you sense where each celestial, fiend, and undead within 60 feet is, unless it has total cover. You
    learn which of those types it is, but not who it is. This lasts until your next turn ends. You also notice
    consecrated or desecrated places and objects in that range, such as the work of Hallow. Your uses per long rest are
    1 + your Charisma modifier.

    - Kind: class feature.
    - Gained: Paladin 1.
    - Takes: action.
    - Uses: 1 + your Charisma modifier times per long rest.
    - Range: 60 feet.
    - Duration: until your next turn ends.

    - Does it work through walls? No. Divine Sense does not detect a creature behind total cover.
    - Does it detect evil alignment? No. Divine Sense finds celestials, fiends, and undead, and consecrated or
      desecrated places and objects. It does not read alignment.
    - Does it find an invisible or disguised fiend? Yes. Divine Sense gives the location and type of any celestial,
      fiend, or undead within 60 feet that is not behind total cover.

  @things:feats
  Scenario: Divine Smite
    Source: Classes > Paladin
    Also called: smite
    Matters in: damage-roll

    After your melee weapon attack hits a creature, you can spend one spell slot to add radiant damage to the weapon's.
    It takes no action, and the feature sets no limit per turn. A level 1 slot adds 2d8, and each slot level above that
    adds 1d8 more, up to 5d8. An undead or a fiend takes a further 1d8, up to 6d8 in all.

    - Kind: class feature.
    - Gained: Paladin 2.
    - Takes: no action.
    - Damage: 2d8 with a level 1 slot, plus 1d8 per higher slot level, up to 5d8; 1d8 more against an undead or a fiend.
    - Damage type: radiant.
    - Cost: one spell slot.

    - Can I decide after I know that I hit? Yes. You choose to use Divine Smite when the attack hits, so you already
      know the roll.
    - Is its damage doubled on a critical hit? Yes. The dice of Divine Smite are part of the attack's damage, so a
      critical hit rolls them twice.
    - Does it work with a ranged weapon? No. Divine Smite needs a melee weapon attack.
    - Does it work with a thrown weapon? No. Throwing a weapon is a ranged attack, and Divine Smite needs a melee weapon
      attack.
    - Can I use it more than once in a turn? Yes. You can use Divine Smite on every melee weapon hit, spending a slot
      each time.
    - Can I use it on an opportunity attack? Yes. Divine Smite works on any melee weapon hit, including an opportunity
      attack.
    - Is it a spell? No. Divine Smite is a class feature. It spends a spell slot, but you do not cast it.
    - Can it be counterspelled? No. Divine Smite is not a spell, so Counterspell cannot stop it.
    - Can I use it while raging? Yes. Divine Smite is not a spell, so Rage does not prevent it.
    - Can I use it in magical silence? Yes. Divine Smite needs no words, so silence does not stop it.
    - What is the most damage it can deal? Divine Smite tops out at 5d8 with a level 4 slot, or 6d8 against a fiend or
      undead.
    - Does it deal more to undead and fiends? Yes. Divine Smite deals an extra 1d8 to a fiend or an undead.
    - Can I use another class's slots? Yes. Divine Smite accepts any spell slot, including a warlock's.
    - Do I lose the slot if I miss? No. You use Divine Smite only after a hit, so a miss costs no slot.
    - Can I combine it with another smite spell? Yes. Divine Smite is a feature, so it can add to a hit that also
      carries a smite spell.
    - Can I spend two slots on one hit? No. Divine Smite takes one spell slot for a hit.
    - Does it work on a spell attack? No. Divine Smite needs a hit with a melee weapon attack, so a spell attack does
      not qualify.

  @things:feats
  Scenario: Divine Strike
    Source: Classes > Cleric
    Matters in: damage-roll

    You may add 1d8 radiant damage to a weapon attack that hits a creature, or 2d8 from level 14. It works only on your
    own turn, and once in each.

    - Kind: subclass feature.
    - Gained: Life Domain 8.
    - Takes: no action.
    - Uses: once on each of your turns.
    - Damage: 1d8 from level 8; 2d8 from level 14.
    - Damage type: radiant.

    - Can I use it more than once in a turn? No. Divine Strike adds its damage only once on each of your turns.
    - Does it work on an opportunity attack? No. Divine Strike works only on your own turn, so not on an opportunity
      attack during someone else's.
    - Does it work with a bow or crossbow? Yes. Divine Strike works with any weapon, melee or ranged, once on each of
      your turns.
    - Are its dice doubled on a critical hit? Yes. The dice from Divine Strike are rolled twice on a critical hit.

  @things:feats
  Scenario: Draconic Presence
    Source: Classes > Sorcerer
    Matters in: save

    As an action, you pay 5 sorcery points and pick awe or fear for an aura that reaches 60 feet. It lasts up to 1
    minute and needs concentration, as a spell would. A hostile creature whose turn begins inside makes a Wisdom save.
    On a failure, awe charms it or fear frightens it for as long as the aura lasts. On a success, the aura can't affect
    it for 24 hours. The feature gives no DC of its own.

    - Kind: subclass feature.
    - Gained: Draconic Sorcerer 18.
    - Takes: action.
    - Cost: 5 sorcery points.
    - Save: Wisdom.
    - On a save: no effect, and immune to the aura for 24 hours.
    - Range: 60 feet.
    - Duration: up to 1 minute.
    - Concentration: yes.

  @things:feats
  Scenario: Draconic Resilience
    Source: Classes > Sorcerer
    Matters in: armor-class

    With no armor on, you have an AC of 13 + your Dexterity modifier. Your maximum hit points are also higher by 1 per
    sorcerer level.

    - Kind: subclass feature.
    - Gained: Draconic Sorcerer 1.
    - Takes: always on.
    - Ac: 13 + your Dexterity modifier.

    - Does it stack with Mage Armor? No. Draconic Resilience and Mage Armor are different ways to work out your AC, so
      you use just one.
    - Does it work with a shield? Yes. The AC from Draconic Resilience needs only that you wear no armor, so a shield
      that you are trained with adds to it.

  @things:feats
  Scenario: Dragon Ancestor
    Source: Classes > Sorcerer
    Matters in: nothing

    You pick a kind of dragon, which sets the damage type for Elemental Affinity. Black and copper give acid. Blue and
    bronze give lightning. Brass, gold, and red give fire. Green gives poison. Silver and white give cold. You know
    Draconic. On Charisma checks to deal with dragons, your proficiency bonus counts double if it applies at all.

    - Kind: subclass feature.
    - Gained: Draconic Sorcerer 1.
    - Takes: always on.

  @things:feats
  Scenario: Dragon Wings
    Source: Classes > Sorcerer
    Matters in: speed, move

    With a bonus action, you grow wings that let you fly at your current speed. They stay until you spend another bonus
    action to put them away. You can't grow them in armor that wasn't made for them, and they may ruin clothes that
    weren't.

    - Kind: subclass feature.
    - Gained: Draconic Sorcerer 14.
    - Takes: bonus action.
    - Speed: fly speed equal to your current speed.
    - Duration: until you dismiss them.

  @things:feats
  Scenario: Druidic
    Source: Classes > Druid
    Matters in: nothing

    You speak the druids' secret language and can leave hidden messages in it, which anyone who knows it always notices.
    Anyone else needs a DC 15 Wisdom (Perception) check to notice one, and magic to read it.

    - Kind: class feature.
    - Gained: Druid 1.
    - Takes: always on.

  @things:feats
  Scenario: Eldritch Invocations
    Source: Classes > Warlock
    Also called: Eldritch Invocation
    Matters in: nothing

    You know two invocations at warlock level 2, and gain one more at each of levels 5, 7, 9, 12, 15, and 18. You must
    meet an invocation's prerequisites to learn it, and a level there means warlock level. At each new warlock level,
    you can swap one for another that you qualify for.

    - Kind: class feature.
    - Gained: Warlock 2.
    - Takes: always on.

  @things:feats
  Scenario: Eldritch Master
    Source: Classes > Warlock
    Matters in: nothing

    Once per long rest, 1 minute of pleading with your patron gives back all your spent Pact Magic slots.

    - Kind: class feature.
    - Gained: Warlock 20.
    - Takes: 1 minute.
    - Uses: once per long rest.

  @things:feats
  Scenario: Elemental Affinity
    Source: Classes > Sorcerer
    Matters in: damage-roll, damage

    If a spell of yours deals your dragon ancestor's damage type, one of its damage rolls can gain your Charisma
    modifier. As you cast such a spell, you can also pay 1 sorcery point for 1 hour of resistance to that type.

    - Kind: subclass feature.
    - Gained: Draconic Sorcerer 6.
    - Takes: no action.
    - Bonus: your Charisma modifier.
    - Cost: 1 sorcery point, for the resistance.
    - Duration: 1 hour, for the resistance.

    - Does it add to every ray? No. Elemental Affinity adds your Charisma modifier to just one damage roll of the spell.
    - Does it work on a cantrip? Yes. Elemental Affinity adds to any spell that deals your damage type, including a
      cantrip.

  @things:feats
  Scenario: Elusive (feature)
    Source: Classes > Rogue
    Matters in: attack

    Attacks on you never get Advantage, unless you are incapacitated.

    - Kind: class feature.
    - Gained: Rogue 18.
    - Takes: always on.

    - Does it work while I am incapacitated? No. Elusive does not work while you are incapacitated.
    - Does it stop Advantage from an invisible attacker? Yes. With Elusive, no attack roll has Advantage against you for
      any reason, unless you are incapacitated.

  @things:feats
  Scenario: Empowered Evocation
    Source: Classes > Wizard
    Matters in: damage-roll

    Each time you cast a wizard evocation spell, one of its damage rolls can gain your Intelligence modifier.

    - Kind: subclass feature.
    - Gained: Evoker 10.
    - Takes: always on.
    - Bonus: your Intelligence modifier.

    - Does it add to every ray? No. Empowered Evocation adds your Intelligence modifier to just one damage roll of the
      spell.
    - Does it work on a cantrip? Yes. Empowered Evocation adds to any wizard evocation spell, including a cantrip.

  @things:feats
  Scenario: Empty Body
    Source: Classes > Monk
    Matters in: attack, damage, hide

    For an action and 4 ki points, you spend 1 minute invisible, with resistance to every damage type except force. For
    8 ki points, you can also cast Astral Projection on yourself alone, with no material components.

    - Kind: class feature.
    - Gained: Monk 18.
    - Takes: action.
    - Cost: 4 ki points, or 8 for Astral Projection.
    - Duration: 1 minute.

  @things:feats
  Scenario: Escape the Horde
    Source: Classes > Ranger
    Matters in: retreat, attack

    Anyone who makes an opportunity attack on you rolls it with Disadvantage. A Hunter has this only if it is the option
    picked for Defensive Tactics.

    - Kind: subclass feature.
    - Gained: Hunter 7.
    - Takes: always on.

  @things:feats
  Scenario: Evasion
    Source: Classes > Monk
    Matters in: save, damage

    If an effect lets you make a Dexterity save for half damage, a success means no damage and a failure means half. A
    Hunter has it only by picking it as their Superior Hunter's Defense.

    - Kind: class feature.
    - Gained: Monk 7, Rogue 7, Hunter 15.
    - Takes: always on.
    - On a save: no damage on a successful Dexterity save for half, and half on a failure.

    - Does it work on saves other than Dexterity? No. Evasion works only on a Dexterity save for half damage.
    - Do I take half damage if I fail? Yes. With Evasion, a failed Dexterity save for half damage deals you only half,
      and a success deals none.
    - Does it work against a fireball? Yes. Against a Dexterity save for half damage, Evasion means no damage on a
      success and half on a failure.
    - Does it work while I am incapacitated? Yes. Evasion still works while you are incapacitated. If you fail the
      Dexterity save automatically, you take half damage.
    - Does it work against attack rolls? No. Evasion works only on Dexterity saves for half damage, not against attacks.
    - Does it work when a save would avoid all the damage? No. Evasion applies only when a successful Dexterity save
      would halve the damage, so not to Sacred Flame or Disintegrate.
    - Does it use my reaction? No. Evasion is always on and takes no reaction.
    - Does it work while I am restrained or prone? Yes. Evasion works while you are restrained, grappled, or prone,
      though being restrained gives Disadvantage on the save.

  @things:feats
  Scenario: Evocation Savant
    Source: Classes > Wizard
    Matters in: nothing

    Copying an evocation spell into your spellbook takes half the usual gold and time.

    - Kind: subclass feature.
    - Gained: Evoker 2.
    - Takes: always on.

  @things:feats
  Scenario: Expertise
    Source: Classes > Bard
    Matters in: skill

    You pick two skills that you are proficient in, and ability checks with them get double your proficiency bonus. A
    bard picks two more at level 10, and a rogue two more at level 6. A rogue may pick their thieves' tools proficiency
    in place of a skill.

    - Kind: class feature.
    - Gained: Bard 3, Rogue 1.
    - Takes: always on.
    - Bonus: double your proficiency bonus.

    - Does it stack with itself? No. Expertise doubles your proficiency bonus only once, even if two features would
      double it.
    - Does it work on an attack roll? No. Expertise doubles your proficiency bonus only on ability checks.
    - Does it work on a saving throw? No. Expertise doubles your proficiency bonus only on ability checks, not on saves.
    - Do I have to be proficient first? Yes. Expertise can be taken only in something that you are already proficient
      in.

  @things:feats
  Scenario: Extra Attack
    Source: Classes > Barbarian
    Matters in: turn

    Whenever you use the Attack action on your own turn, you get two attacks rather than one. A fighter gets three from
    fighter level 11 and four from fighter level 20. Having it from two classes adds nothing, and neither does Thirsting
    Blade.

    - Kind: class feature.
    - Gained: Barbarian 5, Fighter 5, Monk 5, Paladin 5, Ranger 5.
    - Takes: always on.
    - Attacks: 2 (a fighter has 3 at fighter level 11 and 4 at fighter level 20).

    - Does it stack from two classes? No. Extra Attack from several classes does not add together.
    - Can I move between the attacks? Yes. With Extra Attack you can split your movement before, between, and after the
      attacks.
    - Can I attack different targets? Yes. Each attack you make with Extra Attack can have its own target.
    - Does it work on a readied action? No. Extra Attack works only on your own turn, so an attack readied for someone
      else's turn is a single attack.
    - Can I replace one of the attacks with a cantrip? No. Extra Attack gives more attacks within the Attack action. It
      does not let you cast a spell in place of one.
    - Can I replace one of the attacks with a grapple or shove? Yes. With Extra Attack, a grapple or a shove takes the
      place of just one attack, and you keep the rest.
    - Does it give me a second off-hand attack? No. Extra Attack adds attacks only to the Attack action. The extra
      attack with your other weapon is still a single attack.
    - Does it use my bonus action? No. Extra Attack is part of the Attack action, so your bonus action stays free.
    - Can I use a different weapon for each attack? Yes. Extra Attack does not tie you to one weapon. You can use any
      weapon that you have in hand for each attack.
    - Does it work with the action from Haste? No. The extra action from Haste allows only one attack, even if you have
      Extra Attack.
    - Can I fire a crossbow twice with it? No. A weapon with the loading property, such as a crossbow, fires only once
      per action, even with Extra Attack.
    - How many attacks does it give? Extra Attack gives two attacks per Attack action. A fighter gets three at level 11
      and four at level 20.
    - Does it work on an opportunity attack? No. Extra Attack works only with the Attack action on your own turn, so an
      opportunity attack is a single attack.

  @things:feats
  Scenario: Fast Hands
    Source: Classes > Rogue
    Matters in: turn

    Your Cunning Action bonus action has three more uses: a Dexterity (Sleight of Hand) check, opening a lock or
    disarming a trap with thieves' tools, and the Use an Object action. Activating a magic item that takes an action
    doesn't count as Use an Object.

    - Kind: subclass feature.
    - Gained: Thief 3.
    - Takes: bonus action.

    - Can I use a magic item with it? No. Fast Hands cannot activate a magic item that takes an action, because that is
      not the Use an Object action.
    - Can I use a healer's kit or caltrops with it? Yes. Fast Hands lets you use an ordinary object, such as a healer's
      kit or caltrops, as a bonus action.

  @things:feats
  Scenario: Fast Movement
    Source: Classes > Barbarian
    Matters in: speed, move

    You have 10 feet more speed, except in heavy armor.

    - Kind: class feature.
    - Gained: Barbarian 5.
    - Takes: always on.
    - Speed: +10 feet.

    - Does it work in heavy armor? No. Fast Movement adds 10 feet of speed only while you are not wearing heavy armor.

  @things:feats
  Scenario: Favored Enemy
    Source: Classes > Ranger
    Matters in: skill

    Pick one creature type other than humanoid, or else two humanoid races. You get Advantage when you track them with
    Wisdom (Survival) or recall facts about them with Intelligence. You also learn one of their languages, if they have
    any. You pick again at ranger levels 6 and 14, adding to the list. This feature adds nothing to attacks or damage.

    - Kind: class feature.
    - Gained: Ranger 1.
    - Takes: always on.

    - Does it give a bonus to damage? No. Favored Enemy gives Advantage on tracking and recalling lore, and a language.
      It adds no damage.

  @things:feats
  Scenario: Feral Instinct
    Source: Classes > Barbarian
    Matters in: initiative, turn

    You roll initiative with Advantage. If a fight starts with you surprised but not incapacitated, you can still take
    your first turn as normal, provided that the first thing you do on it is start a rage.

    - Kind: class feature.
    - Gained: Barbarian 7.
    - Takes: always on.

    - Can I act when surprised? Yes. With Feral Instinct you act normally when surprised, if you are not incapacitated
      and start your rage before anything else on that turn.

  @things:feats
  Scenario: Feral Senses
    Source: Classes > Ranger
    Matters in: attack, spot

    Being unable to see a creature gives you no Disadvantage when you attack it. You also know where every invisible
    creature within 30 feet is. That second part fails if the creature is hidden from you, or if you are blinded or
    deafened.

    - Kind: class feature.
    - Gained: Ranger 18.
    - Takes: always on.
    - Range: 30 feet, for locating invisible creatures.

  @things:feats
  Scenario: Fiend Spells
    Source: Classes > Warlock
    Also called: Expanded Spell List
    Matters in: nothing

    These spells join the warlock list for you, but you still have to pick them as spells known. Spell level 1 adds
    Burning Hands and Command. Level 2 adds Blindness/Deafness and Scorching Ray. Level 3 adds Fireball and Stinking
    Cloud. Level 4 adds Fire Shield and Wall of Fire. Level 5 adds Flame Strike and Hallow.

    - Kind: subclass feature.
    - Gained: Fiend Patron 1.
    - Takes: always on.

  @things:feats
  Scenario: Fiendish Resilience
    Source: Classes > Warlock
    Matters in: damage

    As a short or long rest ends, you can pick a damage type. You resist it until you pick another. Magical weapons and
    silver weapons get past this resistance.

    - Kind: subclass feature.
    - Gained: Fiend Patron 10.
    - Takes: always on.

    - Do magic or silver weapons get past it? Yes. Damage from magic or silver weapons ignores the resistance from
      Fiendish Resilience.

  @things:feats
  Scenario: Fighting Style (feature)
    Source: Classes > Fighter
    Matters in: nothing

    You pick one style. A fighter picks from Archery, Defense, Dueling, Great Weapon Fighting, Protection, and
    Two-Weapon Fighting. A paladin picks from Defense, Dueling, Great Weapon Fighting, and Protection. A ranger picks
    from Archery, Defense, Dueling, and Two-Weapon Fighting. You can never take the same style twice.

    - Kind: class feature.
    - Gained: Fighter 1, Paladin 2, Ranger 2.
    - Takes: always on.

  @things:feats
  Scenario: Flurry of Blows
    Source: Classes > Monk
    Matters in: turn

    For 1 ki point, a bonus action gives you two unarmed strikes. It has to come right after your Attack action, on your
    own turn.

    - Kind: class feature.
    - Gained: Monk 2.
    - Takes: bonus action.
    - Attacks: 2 unarmed strikes.
    - Cost: 1 ki point.

    - Do I have to take the Attack action first? Yes. Flurry of Blows must directly follow your Attack action.
    - Can I use a weapon for it? No. Flurry of Blows gives only unarmed strikes, though you can kick or headbutt while
      holding a weapon.
    - Do I add my modifier to its damage? Yes. Each strike from Flurry of Blows adds your ability modifier to its damage
      as usual.
    - Can I split it between targets? Yes. Each strike from Flurry of Blows can have its own target.
    - Can I grapple or shove with it? No. Grapples and shoves replace attacks of the Attack action only, so not those
      from Flurry of Blows.
    - How many strikes does it give? Flurry of Blows gives two unarmed strikes.
    - Can I use it twice in one turn? No. Flurry of Blows takes your bonus action, and you have only one each turn.

  @things:feats
  Scenario: Foe Slayer
    Source: Classes > Ranger
    Matters in: attack, damage-roll

    Once during each turn of yours, an attack on a favored enemy can gain your Wisdom modifier on either its attack roll
    or its damage roll. You can decide after rolling, so long as the roll hasn't yet taken effect.

    - Kind: class feature.
    - Gained: Ranger 20.
    - Takes: no action.
    - Uses: once on each of your turns.
    - Bonus: your Wisdom modifier.

  @things:feats
  Scenario: Font of Inspiration
    Source: Classes > Bard
    Matters in: rest

    A short rest now gives back all your Bardic Inspiration, just as a long rest does.

    - Kind: class feature.
    - Gained: Bard 5.
    - Takes: always on.

    - Can I trade a spell slot for Bardic Inspiration? No. Font of Inspiration only makes Bardic Inspiration return on a
      short rest as well as a long one.

  @things:feats
  Scenario: Font of Magic
    Source: Classes > Sorcerer
    Also called: sorcery points, sorcery point, Flexible Casting
    Matters in: nothing

    You have as many sorcery points as your sorcerer level and can never hold more. A long rest restores them all. As a
    bonus action, you can buy one spell slot with points: 2 for a level 1 slot, 3 for level 2, 5 for level 3, 6 for
    level 4, or 7 for level 5. No higher slot can be made, and a bought slot is lost when a long rest ends. A bonus
    action can instead turn one spell slot into as many points as its level.

    - Kind: class feature.
    - Gained: Sorcerer 2.
    - Takes: bonus action.
    - Recharge: long rest.
    - Points: 1 for each level.
    - Cost: 2, 3, 5, 6, or 7 sorcery points for a slot of level 1, 2, 3, 4, or 5.

    - Do sorcery points come back on a short rest? No. Sorcery points from Font of Magic return on a long rest. Only at
      level 20 does a short rest restore 4.
    - How many sorcery points do I have? Font of Magic gives you as many sorcery points as your sorcerer level, starting
      at level 2.
    - What does it cost to create a slot? With Font of Magic, a level 1 slot costs 2 sorcery points, level 2 costs 3,
      level 3 costs 5, level 4 costs 6, and level 5 costs 7.
    - How many points does a slot give? With Font of Magic, giving up a slot gains you sorcery points equal to its
      level, up to your maximum.
    - Can I hold more points than my level? No. Font of Magic never lets you hold more sorcery points than your sorcerer
      level.
    - Can I create a slot above level 5? No. Font of Magic cannot create a slot above level 5.
    - Do created slots last through a long rest? No. A slot that you create with Font of Magic vanishes when you finish
      a long rest.
    - Does turning a slot into points take a bonus action? Yes. With Font of Magic, turning a slot into sorcery points
      takes a bonus action.
    - Can I trade slots for sorcery points and back? Yes. Font of Magic turns a slot into as many sorcery points as its
      level, or points into a slot of up to level 5, as a bonus action.

  @things:feats
  Scenario: Frenzy (feature)
    Source: Classes > Barbarian
    Matters in: turn

    As you start a rage, you may make it a frenzy. On each later turn of that rage, a bonus action then gives you one
    melee weapon attack. You don't get that attack on the turn the rage starts. You gain one level of exhaustion once
    the rage is over.

    - Kind: subclass feature.
    - Gained: Berserker 3.
    - Takes: no action.
    - Attacks: one melee weapon attack as a bonus action, starting on your next turn.
    - Cost: one level of exhaustion when the rage ends.
    - Duration: as long as the rage.

    - Does it cause exhaustion? Yes. You gain one level of exhaustion when a rage with Frenzy ends.
    - Does it give a bonus action attack? Yes. Frenzy gives one melee weapon attack as a bonus action on each turn after
      the one when the rage began.
    - Can I make its attack on the turn I start raging? No. The bonus action attack from Frenzy begins on the turn after
      you start the rage.

  @things:feats
  Scenario: Giant Killer
    Source: Classes > Ranger
    Matters in: nothing

    Right after a creature of at least Large size attacks you from within 5 feet, hit or miss, you can attack it with
    your reaction. You must be able to see it. A Hunter has this only if it is the option picked for Hunter's Prey.

    - Kind: subclass feature.
    - Gained: Hunter 3.
    - Takes: reaction.
    - Range: 5 feet.

  @things:feats
  Scenario: Hide in Plain Sight
    Source: Classes > Ranger
    Matters in: hide, skill

    You take 1 minute to camouflage yourself, which needs natural materials such as fresh mud, dirt, plants, and soot.
    You can then try to hide flat against a solid surface that is no shorter or narrower than you. Your Dexterity
    (Stealth) checks get +10 while you stay there. Moving, or taking an action or a reaction, ends the bonus until you
    camouflage yourself again.

    - Kind: class feature.
    - Gained: Ranger 10.
    - Takes: 1 minute.
    - Bonus: +10 to Dexterity (Stealth) checks.

  @things:feats
  Scenario: Holy Nimbus
    Source: Classes > Paladin
    Matters in: save

    As an action, once per long rest, you shine with sunlight for 1 minute. The light is bright for 30 feet and dim for
    30 more. An enemy takes 10 radiant damage each time its turn begins in the bright light. You also save with
    Advantage against the spells of fiends and undead.

    - Kind: subclass feature.
    - Gained: Oath of Devotion 20.
    - Takes: action.
    - Uses: once per long rest.
    - Damage: 10.
    - Damage type: radiant.
    - Area: 30-foot radius.
    - Duration: 1 minute.

  @things:feats
  Scenario: Horde Breaker
    Source: Classes > Ranger
    Matters in: turn

    Once during each turn of yours, an attack with a weapon lets you make one more with that weapon at a second
    creature. That creature must be in the weapon's range and no more than 5 feet from the first target. The first
    attack doesn't have to hit. A Hunter has this only if it is the option picked for Hunter's Prey.

    - Kind: subclass feature.
    - Gained: Hunter 3.
    - Takes: no action.
    - Uses: once on each of your turns.
    - Attacks: one extra.

    - Can I attack the same target with it? No. The attack from Horde Breaker must be against a different creature
      within 5 feet of the first.
    - Does the first attack have to hit? No. Horde Breaker needs only that you make a weapon attack, hit or miss.
    - Does it work with a bow or crossbow? Yes. Horde Breaker works with a ranged weapon, if the second target is in
      range and within 5 feet of the first.
    - Can I use it more than once in a turn? No. Horde Breaker gives one extra attack on each of your turns.

  @things:feats
  Scenario: Hunter's Prey
    Source: Classes > Ranger
    Matters in: nothing

    You have just one of three options. Colossus Slayer adds 1d8 to a weapon hit on a wounded creature once per turn.
    Giant Killer lets your reaction strike back at a Large or larger attacker that you see within 5 feet. Horde Breaker
    gives one more attack with the same weapon, once on your turn, at a second creature within 5 feet of your target.

    - Kind: subclass feature.
    - Gained: Hunter 3.
    - Takes: always on.

  @things:feats
  Scenario: Hurl Through Hell
    Source: Classes > Warlock
    Matters in: damage-roll

    Once per long rest, after your attack hits a creature, you can make it vanish into the lower planes, with no save.
    It comes back as your next turn ends, in the space it left or the closest free one. It then takes 10d10 psychic
    damage, unless it is a fiend.

    - Kind: subclass feature.
    - Gained: Fiend Patron 14.
    - Takes: no action.
    - Uses: once per long rest.
    - Damage: 10d10.
    - Damage type: psychic.
    - Duration: until your next turn ends.

    - Does the target get a save? No. Hurl Through Hell allows no save once your attack hits.

  @things:feats
  Scenario: Improved Critical
    Source: Classes > Fighter
    Also called: improved crit
    Matters in: attack

    A 19 or 20 on the d20 is a critical hit for your weapon attacks. From level 15, Superior Critical adds 18.

    - Kind: subclass feature.
    - Gained: Champion 3.
    - Takes: always on.
    - Critical range: 19 or 20 from level 3; 18 to 20 from level 15.

    - Does it work with a spell attack? No. Improved Critical applies only to weapon attacks.
    - Does it work with a bow or crossbow? Yes. Improved Critical applies to ranged weapon attacks as well as melee
      ones.
    - Does it work with an unarmed strike? Yes. Improved Critical applies to unarmed strikes.
    - Does a total of 19 count? No. Improved Critical needs a 19 or 20 on the d20 itself, before modifiers.

  @things:feats
  Scenario: Improved Divine Smite
    Source: Classes > Paladin
    Matters in: damage-roll

    Every hit that you land on a creature with a melee weapon deals 1d8 extra radiant damage. It costs nothing, and it
    comes on top of any Divine Smite on the same hit.

    - Kind: class feature.
    - Gained: Paladin 11.
    - Takes: always on.
    - Damage: 1d8.
    - Damage type: radiant.

    - Does it cost a spell slot? No. Improved Divine Smite adds 1d8 radiant damage to every melee weapon hit at no cost.
    - Are its dice doubled on a critical hit? Yes. The d8 from Improved Divine Smite is rolled twice on a critical hit.
    - Can I use it more than once in a turn? Yes. Improved Divine Smite adds its d8 to every hit with a melee weapon.

  @things:feats
  Scenario: Indomitable
    Source: Classes > Fighter
    Matters in: save, death-save, concentration

    After you fail a save, you may roll it again. The second roll stands. You have one use per long rest, two from level
    13, and three from level 17.

    - Kind: class feature.
    - Gained: Fighter 9.
    - Takes: no action.
    - Uses: 1 from level 9; 2 from level 13; 3 from level 17.
    - Recharge: long rest.

    - Does it work on a death save? Yes. A death save is a saving throw, so Indomitable can reroll one that you fail.
    - Does it come back on a short rest? No. Uses of Indomitable come back only on a long rest.
    - Can I keep the first roll? No. With Indomitable you must use the new roll.
    - Do I add my level to the reroll? No. Indomitable is a plain reroll of the failed save.
    - Does it work on an ability check? No. Indomitable rerolls only a failed saving throw.
    - Does it work on a concentration save? Yes. Indomitable can reroll any failed save, including one to keep
      concentration.

  @things:feats
  Scenario: Indomitable Might
    Source: Classes > Barbarian
    Matters in: skill, grapple, shove, escape

    Whenever a Strength check of yours totals below your Strength score, you may count the score as the result.

    - Kind: class feature.
    - Gained: Barbarian 18.
    - Takes: always on.

  @things:feats
  Scenario: Intimidating Presence
    Source: Classes > Barbarian
    Matters in: save

    As an action, you menace one creature within 30 feet that you can see. It has to see or hear you. It makes a Wisdom
    save, and the DC is 8 + your proficiency bonus + your Charisma modifier. On a failure it is frightened of you until
    your next turn ends, and an action on each later turn keeps that going through your following turn. The fear stops
    if it finishes its turn over 60 feet from you or out of your line of sight. A creature that makes the save is safe
    from your use of this for 24 hours.

    - Kind: subclass feature.
    - Gained: Berserker 10.
    - Takes: action.
    - Save: Wisdom.
    - Dc: 8 + your proficiency bonus + your Charisma modifier.
    - On a save: no effect, and you cannot use it on that creature for 24 hours.
    - Range: 30 feet.
    - Duration: until your next turn ends, and an action extends it.

  @things:feats
  Scenario: Jack of All Trades
    Source: Classes > Bard
    Matters in: skill, initiative

    Any ability check of yours that doesn't have your proficiency bonus in it gets half that bonus, rounded down.

    - Kind: class feature.
    - Gained: Bard 2.
    - Takes: always on.
    - Bonus: half your proficiency bonus, rounded down.

    - Does it apply to initiative? Yes. Initiative is a Dexterity check, so Jack of All Trades adds half your
      proficiency bonus to it.
    - Does it work on a saving throw? No. Jack of All Trades applies only to ability checks, not to saves or attack
      rolls.
    - Does it work on an attack roll? No. Jack of All Trades applies only to ability checks, not to attack rolls or
      saves.
    - Does it apply to Dispel Magic checks? Yes. Jack of All Trades adds to any ability check that lacks your
      proficiency bonus, including those for Counterspell and Dispel Magic.
    - Does it add to skills that I am proficient in? No. Jack of All Trades never adds to a check that already includes
      your proficiency bonus.

  @things:feats
  Scenario: Ki
    Source: Classes > Monk
    Also called: ki point, ki points
    Matters in: rest

    From level 2, you have as many ki points as your monk level. They pay for Flurry of Blows, Patient Defense, Step of
    the Wind, and later features. A short or long rest gives them all back, provided that you meditate for at least 30
    minutes of it. The DC for a ki feature's save is 8 + your proficiency bonus + your Wisdom modifier.

    - Kind: class feature.
    - Gained: Monk 2.
    - Takes: always on.
    - Recharge: short or long rest, with 30 minutes of it spent meditating.
    - Points: 1 for each level.
    - Dc: 8 + your proficiency bonus + your Wisdom modifier.

    - Does it come back on a short rest? Yes. All your ki points come back on a short or long rest, if you meditate for
      at least 30 minutes of it.
    - Does a short rest bring back every use? Yes. All your ki points come back on a short rest, if you meditate for at
      least 30 minutes of it.
    - How many points do I have? You have as many ki points as your monk level, starting at level 2.
    - Is there a limit on points per turn? No. Ki has no limit per turn beyond the points that you have and the actions
      that each feature takes.

  @things:feats
  Scenario: Ki-Empowered Strikes
    Source: Classes > Monk
    Matters in: damage, damage-roll

    Resistance or immunity to nonmagical attacks and damage doesn't work against your unarmed strikes, which count as
    magical for that.

    - Kind: class feature.
    - Gained: Monk 6.
    - Takes: always on.

    - Does it make my weapons magical? No. Ki-Empowered Strikes makes only your unarmed strikes count as magical.

  @things:feats
  Scenario: Land's Stride
    Source: Classes > Druid
    Matters in: move, save

    Difficult terrain doesn't cost you extra movement unless it is magical. Nonmagical plants don't slow you, and their
    thorns, spines, and the like don't damage you. You have Advantage on saves against plants that magic has made or
    controls to hinder movement, as with Entangle.

    - Kind: subclass feature.
    - Gained: Circle of the Land 6, Ranger 8.
    - Takes: always on.

    - Does it ignore magical difficult terrain? No. Land's Stride ignores only nonmagical difficult terrain. Against
      magical plants that hinder movement, it gives Advantage on saves.

  @things:feats
  Scenario: Lay on Hands
    Source: Classes > Paladin
    Also called: LoH, laying on hands
    Matters in: heal

    You have a pool of 5 hit points per paladin level, which a long rest refills. As an action, you touch a creature and
    heal it by as much of what is left as you choose. You can instead spend 5 points to cure one disease or neutralize
    one poison, and one touch can treat several at 5 points each. It does nothing for undead or constructs.

    - Kind: class feature.
    - Gained: Paladin 1.
    - Takes: action.
    - Uses: until the pool is empty; a long rest refills it.
    - Healing: up to what is left in a pool of 5 times your paladin level.
    - Points: 5 for each level.
    - Range: touch.

    - Can I use it on myself? Yes. You can use Lay on Hands on yourself.
    - Does it cure poison? Yes. Spending 5 points of Lay on Hands neutralizes one poison, and those points heal nothing.
    - Does it cure disease? Yes. Spending 5 points of Lay on Hands cures one disease.
    - Does it work on undead or constructs? No. Lay on Hands has no effect on undead or constructs.
    - Does it damage undead? No. Lay on Hands never deals damage.
    - Can I spend just 1 point? Yes. With Lay on Hands you choose how many points to spend, from 1 up to all that remain
      in the pool.
    - Does it wake someone at 0 hit points? Yes. Even 1 point of Lay on Hands brings a dying creature back to
      consciousness.
    - Does it come back on a short rest? No. The pool for Lay on Hands refills only on a long rest.
    - Can I heal several creatures with one use? No. Each use of Lay on Hands touches one creature.
    - Is it a spell? No. Lay on Hands is not a spell. It uses no slot and cannot be counterspelled.
    - Does it cure paralysis, blindness, or fear? No. Beyond healing, Lay on Hands only cures poisons and diseases.

  @things:feats
  Scenario: Life Domain Spells
    Source: Classes > Cleric
    Matters in: nothing

    These spells are always prepared, on top of your usual number: Bless and Cure Wounds from cleric level 1, Lesser
    Restoration and Spiritual Weapon from 3, Beacon of Hope and Revivify from 5, Death Ward and Guardian of Faith from
    7, and Mass Cure Wounds and Raise Dead from 9.

    - Kind: subclass feature.
    - Gained: Life Domain 1.
    - Takes: always on.

  @things:feats
  Scenario: Magical Secrets
    Source: Classes > Bard
    Matters in: nothing

    At each of levels 10, 14, and 18, you learn two spells from any class, each a cantrip or of a level that the Bard
    table lets you cast. They are bard spells for you and count toward your spells known.

    - Kind: class feature.
    - Gained: Bard 10.
    - Takes: always on.

  @things:feats
  Scenario: Martial Arts
    Source: Classes > Monk
    Also called: martial arts die
    Matters in: attack, damage-roll, turn

    This works only while you have no armor or shield and wield nothing but monk weapons, or no weapon. Monk weapons are
    shortswords, and simple melee weapons that are neither two-handed nor heavy. Your unarmed strikes and monk weapons
    may use Dexterity rather than Strength to hit and for damage. They may also deal your Martial Arts die in place of
    their own damage: a d4, then a d6 from level 5, a d8 from level 11, and a d10 from level 17. If your Attack action
    on your turn uses either one, a bonus action gives you one unarmed strike.

    - Kind: class feature.
    - Gained: Monk 1.
    - Takes: always on.
    - Die: d4 from level 1; d6 from level 5; d8 from level 11; d10 from level 17.
    - Damage: 1d4 from level 1; 1d6 from level 5; 1d8 from level 11; 1d10 from level 17.
    - Attacks: one unarmed strike as a bonus action, when your Attack action uses an unarmed strike or monk weapon.

    - Does it work in armor? No. Martial Arts works only while you wear no armor and wield no shield.
    - Does it work with a shield? No. Martial Arts works only while you wield no shield and wear no armor.
    - Do I have to attack first to get its bonus strike? Yes. The bonus unarmed strike from Martial Arts comes only
      after you take the Attack action, unarmed or with a monk weapon.
    - Do I add my modifier to the bonus strike? Yes. The bonus unarmed strike from Martial Arts adds your ability
      modifier to its damage as usual.
    - Can I use Dexterity to grapple or shove? No. Martial Arts lets you use Dexterity for attack and damage rolls only.
      Grappling and shoving still use Strength (Athletics).
    - What counts as a monk weapon? For Martial Arts, monk weapons are shortswords and simple melee weapons that are
      neither two-handed nor heavy.
    - Can I use its die with a monk weapon? Yes. You can roll your Martial Arts die in place of a monk weapon's own
      damage die.
    - Does it work with a bow or crossbow? No. Martial Arts does not work with ranged weapons. It covers only unarmed
      strikes and monk weapons, which are melee weapons, though a thrown one still counts.
    - Can I use its bonus strike and Flurry of Blows together? No. The bonus strike from Martial Arts and Flurry of
      Blows each take your bonus action, so you get one or the other.

  @things:feats
  Scenario: Metamagic
    Source: Classes > Sorcerer
    Matters in: nothing

    You spend sorcery points to change a spell with the Metamagic options you know. You know two, then three at sorcerer
    level 10 and four at 17. A spell can take only one option, except that Empowered Spell can be added to another.

    - Kind: class feature.
    - Gained: Sorcerer 3.
    - Takes: no action.

    - Can I use two options on one spell? No. Metamagic allows one option per spell, except that Empowered Spell can
      join another.
    - Does it work on a cantrip? Yes. Metamagic works on cantrips, if the cantrip meets the option's own conditions.
    - Does it work on spells from another class? Yes. Metamagic works on any spell that you cast, not only sorcerer
      spells.
    - How many options do I know? Metamagic gives two options at level 3, a third at level 10, and a fourth at level 17.

  @things:feats
  Scenario: Mindless Rage
    Source: Classes > Barbarian
    Matters in: save

    Nothing can charm or frighten you during a rage. An effect that already has you charmed or frightened is only put on
    hold until the rage is over.

    - Kind: subclass feature.
    - Gained: Berserker 6.
    - Takes: always on.

    - Does it end a charm or fear that is already on me? No. Mindless Rage only suspends a charm or fear while you rage.
      It returns afterward if it has time left.

  @things:feats
  Scenario: Multiattack (Hunter)
    Source: Classes > Ranger
    Also called: Hunter's Multiattack
    Matters in: nothing

    You have just one of two options, and each takes your action. Volley makes a ranged attack on each creature you pick
    within 10 feet of a point that you see in your weapon's range. Whirlwind Attack makes a melee attack on each
    creature you pick within 5 feet.

    - Kind: subclass feature.
    - Gained: Hunter 11.
    - Takes: always on.

  @things:feats
  Scenario: Multiattack Defense
    Source: Classes > Ranger
    Matters in: attack

    Once a creature's attack hits you, your AC is 4 higher against that creature's later attacks until the turn ends. A
    Hunter has this only if it is the option picked for Defensive Tactics.

    - Kind: subclass feature.
    - Gained: Hunter 7.
    - Takes: always on.
    - Bonus: +4 to AC.
    - Ac: +4 against that creature.
    - Duration: the rest of the turn.

    - Does it apply against other attackers? No. Multiattack Defense helps only against the creature that hit you, for
      the rest of that turn.

  @things:feats
  Scenario: Mystic Arcanum
    Source: Classes > Warlock
    Matters in: nothing

    You pick one level 6 warlock spell, which you can cast once per long rest with no spell slot. You add a level 7
    spell at warlock level 13, a level 8 spell at 15, and a level 9 spell at 17. Each has its own single use and takes
    its usual casting time.

    - Kind: class feature.
    - Gained: Warlock 11.
    - Takes: always on.
    - Uses: once per long rest for each spell.

    - Does it cost a spell slot? No. Each Mystic Arcanum spell is cast once per long rest with no slot.
    - Does it come back on a short rest? No. Mystic Arcanum comes back only on a long rest.
    - Can I upcast with it? No. Mystic Arcanum casts only the chosen spell, at its own level, and is not a slot.

  @things:feats
  Scenario: Natural Explorer
    Source: Classes > Ranger
    Matters in: skill

    Pick a favored terrain from arctic, coast, desert, forest, grassland, mountain, and swamp, and add another at ranger
    levels 6 and 10. Intelligence and Wisdom checks about that terrain get double your proficiency bonus if they use a
    skill you are proficient in. The rest applies only on journeys of at least an hour there. Your group isn't slowed by
    difficult terrain, and only magic can get it lost. You stay alert to danger while busy with other tasks, you forage
    double the food, and when alone you can sneak at a normal pace. Tracks tell you exactly how many creatures passed,
    their sizes, and when.

    - Kind: class feature.
    - Gained: Ranger 1.
    - Takes: always on.

  @things:feats
  Scenario: Natural Recovery
    Source: Classes > Druid
    Matters in: rest

    Once per long rest, during a short rest, you may get back spent spell slots whose levels add up to no more than half
    your druid level, rounded up. No slot can be above level 5.

    - Kind: subclass feature.
    - Gained: Circle of the Land 2.
    - Takes: no action.
    - Uses: once per long rest.

    - How many slots does it bring back? Natural Recovery restores slots whose levels total up to half your druid level,
      rounded up, with none of level 6 or higher.

  @things:feats
  Scenario: Nature's Sanctuary
    Source: Classes > Druid
    Matters in: attack

    A beast or plant creature that attacks you makes a Wisdom save, and the DC is that of your druid spells. If it
    fails, it has to pick another target or else miss. If it succeeds, this can't affect it for 24 hours. It knows all
    this before it attacks.

    - Kind: subclass feature.
    - Gained: Circle of the Land 14.
    - Takes: always on.
    - Save: Wisdom.
    - Dc: your druid spell save DC.
    - On a save: it attacks as normal and is immune to this for 24 hours.

  @things:feats
  Scenario: Nature's Ward
    Source: Classes > Druid
    Matters in: save, damage

    Poison and disease can't affect you. Elementals and fey can't charm or frighten you.

    - Kind: subclass feature.
    - Gained: Circle of the Land 10.
    - Takes: always on.

  @things:feats
  Scenario: Oath of Devotion Spells
    Source: Classes > Paladin
    Also called: oath spells
    Matters in: nothing

    These spells are always prepared for you and don't use up your number of prepared spells. Paladin level 3 gives
    Protection from Evil and Good and Sanctuary. Level 5 gives Lesser Restoration and Zone of Truth. Level 9 gives
    Beacon of Hope and Dispel Magic. Level 13 gives Freedom of Movement and Guardian of Faith. Level 17 gives Commune
    and Flame Strike.

    - Kind: subclass feature.
    - Gained: Oath of Devotion 3.
    - Takes: always on.

  @things:feats
  Scenario: Open Hand Technique
    Source: Classes > Monk
    Matters in: save, retreat

    Each hit on a creature with your Flurry of Blows may add one of three effects. You knock it prone unless it makes a
    Dexterity save. Or you push it as far as 15 feet away unless it makes a Strength save. Or, with no save, it has no
    reactions until your next turn ends. The DC is 8 + your proficiency bonus + your Wisdom modifier.

    - Kind: subclass feature.
    - Gained: Open Hand 3.
    - Takes: no action.
    - Save: Dexterity against being knocked prone, or Strength against the push.
    - Dc: 8 + your proficiency bonus + your Wisdom modifier.
    - On a save: no effect.

    - Does it work on my normal attacks? No. Open Hand Technique works only on hits from Flurry of Blows.
    - Can I use it more than once in a turn? Yes. Open Hand Technique can add one effect to each hit from Flurry of
      Blows.
    - Is there a size limit? No. Open Hand Technique can push or topple a creature of any size that fails its save.

  @things:feats
  Scenario: Overchannel
    Source: Classes > Wizard
    Matters in: damage-roll, cast

    As you cast a damaging wizard spell of level 1 to 5, you can have it deal its maximum damage. Cantrips don't
    qualify. The first use after a long rest is safe. The second deals you 2d12 necrotic damage per spell level right
    after the casting, and each further use adds 1d12 more per level. Resistance and immunity don't reduce that damage.

    - Kind: subclass feature.
    - Gained: Evoker 14.
    - Takes: no action.
    - Damage: the spell's maximum.
    - Cost: nothing the first time after a long rest; then 2d12 necrotic damage per spell level, rising by 1d12 per
      level with each further use.

    - Does it work on a cantrip? No. Overchannel works only on wizard spells of levels 1 to 5.
    - Can resistance reduce its damage to me? No. The necrotic damage that you take from Overchannel ignores resistance
      and immunity.

  @things:feats
  Scenario: Pact Boon
    Source: Classes > Warlock
    Matters in: nothing

    Your patron gives you just one of three gifts: Pact of the Blade for a weapon, Pact of the Chain for a familiar, or
    Pact of the Tome for extra cantrips.

    - Kind: class feature.
    - Gained: Warlock 3.
    - Takes: always on.

  @things:feats
  Scenario: Pact Magic
    Source: Classes > Warlock
    Also called: warlock spell slots
    Matters in: cast, rest

    You cast warlock spells with Charisma, and a short or long rest restores all your Pact Magic slots. You have one
    slot at warlock level 1, two from level 2, three from level 11, and four from level 17. The slots all share one
    level: 1 at first, 2 from warlock level 3, 3 from level 5, 4 from level 7, and 5 from level 9. A lower spell cast
    with one is cast at the slot's level. An arcane focus can be your spellcasting focus.

    - Kind: class feature.
    - Gained: Warlock 1.
    - Takes: always on.
    - Uses: 1 from level 1; 2 from level 2; 3 from level 11; 4 from level 17.
    - Recharge: short or long rest.
    - Dc: 8 + your proficiency bonus + your Charisma modifier.

    - Does it come back on a short rest? Yes. All your Pact Magic slots come back on a short or long rest.
    - Are my spells always cast at the slot's level? Yes. All Pact Magic slots are the same level, and a spell cast with
      one is cast at that level.
    - How many slots do I have? Pact Magic gives 1 slot at warlock level 1, 2 from level 2, 3 from level 11, and 4 from
      level 17.

  @things:feats
  Scenario: Pact of the Blade
    Source: Classes > Warlock
    Also called: pact weapon, blade pact
    Matters in: damage

    As an action, you make a melee weapon appear in your empty hand, picking its form each time. You are proficient with
    it, and it gets past resistance and immunity to nonmagical attacks and damage. It vanishes if you make another,
    dismiss it with no action, die, or are over 5 feet from it for a full minute. A 1-hour ritual while you hold a magic
    weapon makes that your pact weapon, to be dismissed and called back the same way. The ritual fits in a short rest,
    and doesn't work on an artifact or a sentient weapon. That bond ends if you die, bond another weapon, or spend a
    1-hour ritual to break it, and a dismissed weapon then lands at your feet. A warlock has this only if it is the
    option picked for Pact Boon.

    - Kind: class feature.
    - Gained: Warlock 3.
    - Takes: action.

    - Can I attack with Charisma? No. Pact of the Blade does not change the ability that you attack with, so you use
      Strength or Dexterity as usual.
    - Can I conjure a bow? No. Pact of the Blade can conjure only a melee weapon.
    - Am I proficient with the weapon? Yes. Pact of the Blade makes you proficient with your pact weapon.
    - Does the weapon count as magical? Yes. A weapon from Pact of the Blade counts as magical against resistance and
      immunity to nonmagical attacks.
    - Can it be my spellcasting focus? No. Pact of the Blade does not make the weapon a spellcasting focus.
    - Can I have two pact weapons? No. Pact of the Blade gives one pact weapon at a time. Using it again ends the
      earlier one.

  @things:feats
  Scenario: Pact of the Chain
    Source: Classes > Warlock
    Also called: chain pact
    Matters in: nothing

    You know Find Familiar on top of your other spells, and can cast it as a ritual. Besides the usual forms, the
    familiar can be an imp, a pseudodragon, a quasit, or a sprite. During your Attack action, you can give up one attack
    so that the familiar makes one, which takes its reaction. A warlock has this only if it is the option picked for
    Pact Boon.

    - Kind: class feature.
    - Gained: Warlock 3.
    - Takes: always on.

    - Can my familiar attack? Yes. With Pact of the Chain, you can give up one attack of your Attack action so that your
      familiar attacks once with its reaction.
    - What forms can the familiar take? Pact of the Chain adds imp, pseudodragon, quasit, and sprite to the usual forms.

  @things:feats
  Scenario: Pact of the Tome
    Source: Classes > Warlock
    Also called: Book of Shadows, tome pact
    Matters in: nothing

    You get a Book of Shadows with three cantrips picked from any classes' lists. While you carry it, you can cast them
    at will as warlock spells, on top of your other cantrips. A 1-hour ceremony, which fits in a rest, replaces a lost
    book and destroys the old one. Your death turns the book to ash. A warlock has this only if it is the option picked
    for Pact Boon.

    - Kind: class feature.
    - Gained: Warlock 3.
    - Takes: always on.

  @things:feats
  Scenario: Patient Defense
    Source: Classes > Monk
    Also called: patient defence
    Matters in: turn, attack, save

    For 1 ki point, you Dodge with a bonus action on your turn.

    - Kind: class feature.
    - Gained: Monk 2.
    - Takes: bonus action.
    - Cost: 1 ki point.

    - Can I use it without spending a point? No. Patient Defense costs 1 ki point to Dodge as a bonus action.
    - Does it also let me Disengage? No. Patient Defense gives only the Dodge action.

  @things:feats
  Scenario: Peerless Skill
    Source: Classes > Bard
    Matters in: skill, initiative

    You may spend one use of Bardic Inspiration to add its die to your own ability check. You can see your d20 first,
    but have to choose before the GM gives the outcome.

    - Kind: subclass feature.
    - Gained: College of Lore 14.
    - Takes: no action.
    - Die: d10 from level 14; d12 from level 15.
    - Cost: one use of Bardic Inspiration.

  @things:feats
  Scenario: Perfect Self
    Source: Classes > Monk
    Matters in: nothing

    Rolling initiative gives you back 4 ki points, but only if you have none.

    - Kind: class feature.
    - Gained: Monk 20.
    - Takes: always on.
    - Points: 4.

  @things:feats
  Scenario: Persistent Rage
    Source: Classes > Barbarian
    Matters in: nothing

    You no longer have to attack or take damage to keep raging. Only falling unconscious or your own choice stops the
    rage before its minute is up.

    - Kind: class feature.
    - Gained: Barbarian 15.
    - Takes: always on.

  @things:feats
  Scenario: Potent Cantrip
    Source: Classes > Wizard
    Matters in: damage, save

    A creature that passes its save against a cantrip of yours still takes half of any damage, but none of the other
    effects. It does nothing for a missed attack roll.

    - Kind: subclass feature.
    - Gained: Evoker 6.
    - Takes: always on.

    - Does it deal half damage on a miss? No. Potent Cantrip gives half damage only when the target succeeds on a save,
      not when an attack misses.

  @things:feats
  Scenario: Preserve Life
    Source: Classes > Cleric
    Matters in: heal

    You spend an action and one use of Channel Divinity, showing your holy symbol. You share out five times your cleric
    level in healing among any creatures within 30 feet. It can't bring anyone above half their maximum hit points, and
    it doesn't work on undead or constructs.

    - Kind: subclass feature.
    - Gained: Life Domain 2.
    - Takes: action.
    - Healing: 5 times your cleric level, shared out, and nobody goes above half their maximum.
    - Range: 30 feet.
    - Cost: one use of Channel Divinity.

    - Can it heal someone above half? No. Preserve Life cannot raise a creature above half its hit point maximum.
    - Can I use it on myself? Yes. Preserve Life can heal you, but only up to half your hit point maximum.
    - Does it work on undead or constructs? No. Preserve Life does not work on undead or constructs.

  @things:feats
  Scenario: Primal Champion
    Source: Classes > Barbarian
    Matters in: nothing

    You add 4 to both Strength and Constitution, and each can now go as high as 24.

    - Kind: class feature.
    - Gained: Barbarian 20.
    - Takes: always on.

  @things:feats
  Scenario: Primeval Awareness
    Source: Classes > Ranger
    Matters in: nothing

    As an action, you spend a ranger spell slot to sense whether any aberrations, celestials, dragons, elementals, fey,
    fiends, or undead are within 1 mile, or 6 miles in your favored terrain. It lasts 1 minute for each level of the
    slot. You don't learn where they are or how many.

    - Kind: class feature.
    - Gained: Ranger 3.
    - Takes: action.
    - Range: 1 mile, or 6 miles in your favored terrain.
    - Duration: 1 minute per slot level.
    - Cost: one ranger spell slot.

  @things:feats
  Scenario: Purity of Body
    Source: Classes > Monk
    Matters in: save, damage

    Poison and disease can't affect you.

    - Kind: class feature.
    - Gained: Monk 10.
    - Takes: always on.

  @things:feats
  Scenario: Purity of Spirit
    Source: Classes > Paladin
    Matters in: attack, save

    Protection from Evil and Good is on you at all times. Aberrations, celestials, elementals, fey, fiends, and undead
    attack you with Disadvantage, and they can't charm, frighten, or possess you. If one already has, you make any new
    save against that effect with Advantage.

    - Kind: subclass feature.
    - Gained: Oath of Devotion 15.
    - Takes: always on.

  @things:feats
  Scenario: Quivering Palm
    Source: Classes > Monk
    Matters in: save, damage-roll

    Whenever your unarmed strike hits a creature, you may spend 3 ki points to plant unnoticeable vibrations that last
    for your monk level in days. They do nothing until you set them off with an action, and you must both be on the same
    plane. It then makes a Constitution save, and the DC is 8 + your proficiency bonus + your Wisdom modifier. A failure
    drops it to 0 hit points, and a success deals it 10d10 necrotic damage. Only one creature can carry them at once,
    and you may let them fade harmlessly with no action.

    - Kind: subclass feature.
    - Gained: Open Hand 17.
    - Takes: action.
    - Damage: 10d10 on a successful save, while a failure drops it to 0 hit points.
    - Damage type: necrotic.
    - Save: Constitution.
    - Dc: 8 + your proficiency bonus + your Wisdom modifier.
    - Duration: your monk level in days.
    - On a save: 10d10 necrotic damage.
    - Cost: 3 ki points.

    - Does a failed save drop the target to 0? Yes. A creature that fails its save against Quivering Palm drops to 0 hit
      points. On a success it takes 10d10 necrotic damage.

  @things:feats
  Scenario: Rage
    Source: Classes > Barbarian
    Also called: raging
    Matters in: damage, damage-roll, save, skill, grapple, shove, escape, concentration, cast

    You start a rage with a bonus action on your turn. Unless you wear heavy armor, it gives you three things:
    resistance to bludgeoning, piercing, and slashing damage; Advantage on Strength checks and Strength saves; and bonus
    damage on melee weapon attacks that use Strength. The bonus is +2, then +3 from level 9 and +4 from level 16. While
    raging, you can neither cast spells nor concentrate on them. The rage lasts 1 minute. It stops sooner if you fall
    unconscious, or if you end your turn having neither attacked a hostile creature nor taken damage since your last
    turn. A bonus action on your turn also stops it. From level 15, you no longer need to attack or take damage. You
    have 2 rages per long rest, 3 from level 3, 4 from level 6, 5 from level 12, 6 from level 17, and no limit at level
    20.

    - Kind: class feature.
    - Gained: Barbarian 1.
    - Takes: bonus action.
    - Uses: 2 from level 1; 3 from level 3; 4 from level 6; 5 from level 12; 6 from level 17; unlimited from level 20.
    - Recharge: long rest.
    - Damage: +2 from level 1; +3 from level 9; +4 from level 16.
    - Duration: 1 minute.

    - Can I cast spells during it? No. You cannot cast spells while you rage.
    - Can I concentrate during it? No. You cannot concentrate while you rage, so starting a rage ends a spell that you
      were concentrating on.
    - Does it work in heavy armor? No. In heavy armor, Rage gives none of its Advantage, bonus damage, or resistance.
    - Does it work in medium armor or with a shield? Yes. Only heavy armor interferes with Rage. Light armor, medium
      armor, and shields are fine.
    - Does taking damage keep it going? Yes. Rage keeps going if you have taken damage since your last turn, even if you
      attacked nobody.
    - Does a missed attack keep it going? Yes. An attack on an enemy keeps Rage going whether it hits or misses.
    - Can I keep it going with a bonus action? No. A bonus action does not sustain Rage. You must attack a hostile
      creature or take damage.
    - Does it end if I do not attack? Yes. Before level 15, Rage ends at the end of your turn if you have neither
      attacked a hostile creature nor taken damage since your last turn.
    - Does being stunned or paralyzed end it? No. Being stunned or paralyzed does not itself end Rage, but the rage can
      lapse if you go a turn without attacking or taking damage.
    - Does it end if I fall unconscious? Yes. Rage ends when you fall unconscious.
    - Does it halve fire and other damage types? No. Rage gives resistance only to bludgeoning, piercing, and slashing
      damage.
    - Does it halve damage from magic weapons? Yes. Rage resists bludgeoning, piercing, and slashing damage from any
      source, magical or not.
    - Does it work on falling damage? Yes. Falling deals bludgeoning damage, so Rage halves it if the rage is still
      going when you land.
    - Does it work with a thrown weapon? No. The damage bonus of Rage needs a melee weapon attack, and throwing a weapon
      is a ranged attack.
    - Does its damage bonus apply to attacks with Dexterity? No. The damage bonus of Rage applies only to attacks that
      use Strength, so not to bows or to finesse attacks made with Dexterity.
    - Does it work with an unarmed strike? Yes. Rage adds its damage bonus to an unarmed strike that uses Strength.
    - Does it give Advantage on attacks? No. Rage gives Advantage on Strength checks and Strength saves, not on attack
      rolls.
    - Does it give Advantage on grappling? Yes. Grappling and shoving are Strength checks, so Rage gives you Advantage
      on them.
    - Is its damage bonus doubled on a critical hit? No. A critical hit doubles only dice, so the flat bonus from Rage
      is added once.
    - Does its damage bonus apply to every hit? Yes. Rage adds its bonus to every melee weapon hit that uses Strength,
      including off-hand and opportunity attacks.
    - Does it come back on a short rest? No. Uses of Rage come back only on a long rest.
    - How many rages do I get? You have 2 rages, 3 from barbarian level 3, 4 from level 6, 5 from level 12, 6 from level
      17, and unlimited rages at level 20.
    - How do I keep it going? To keep Rage going, attack a hostile creature or take damage between the end of one turn
      and the end of your next. From level 15, you need neither.
    - What ends it early? Rage ends if you fall unconscious, dismiss it with a bonus action, or, before level 15, go a
      turn without attacking an enemy or taking damage.
    - Does it end if I neither attack nor take damage? Yes. Rage ends when your turn ends if you have neither attacked a
      hostile creature nor taken damage since your last turn.
    - Does it last if I took damage but did not attack? Yes. Taking damage since your last turn keeps Rage going even
      without an attack.
    - Can I end it on purpose? Yes. You can end Rage on your own turn with a bonus action.
    - Does it give Advantage on Strength checks and saves? Yes. Rage gives Advantage on Strength checks and Strength
      saves, unless you wear heavy armor.
    - Does it give Advantage on other saves? No. Rage itself gives Advantage on Strength saves, not on other saves.
    - Does it end a concentration spell that I have up? Yes. You cannot concentrate during Rage, so a concentration
      spell of yours ends when you start raging.
    - Do I need it for Reckless Attack? No. Reckless Attack works whether or not you are in a Rage.

  @things:feats
  Scenario: Reckless Attack
    Source: Classes > Barbarian
    Also called: recklessly, reckless attacking
    Matters in: attack

    You choose this as you make the first attack of your turn. For that turn only, your melee weapon attacks that use
    Strength have Advantage. In return, all attack rolls against you get Advantage until your next turn.

    - Kind: class feature.
    - Gained: Barbarian 2.
    - Takes: no action.
    - Duration: your Advantage lasts this turn, and the Advantage against you lasts until your next turn.

    - Does it apply to all my attacks? Yes. Reckless Attack gives Advantage on every melee weapon attack that you make
      with Strength during that turn.
    - Can I start it after my first attack? No. You must choose Reckless Attack as you make the first attack of your
      turn.
    - Does it help my opportunity attacks? No. The Advantage from Reckless Attack lasts only for your own turn, so it
      does not help an opportunity attack on another turn.
    - Do I have to be raging? No. Reckless Attack works whether or not you are raging, and it costs no rage.
    - Does it work with a thrown weapon? No. Reckless Attack helps only melee weapon attacks that use Strength, and a
      throw is a ranged attack.
    - Does it work with Dexterity attacks? No. Reckless Attack gives Advantage only on attacks that use Strength, so not
      with a bow or a finesse attack made with Dexterity.
    - Do ranged and spell attacks against me get Advantage too? Yes. After Reckless Attack, every attack roll against
      you has Advantage until your next turn, including ranged and spell attacks.
    - Is there a limit on how often I can use it? No. You can use Reckless Attack on every one of your turns, and it
      costs nothing but the Advantage that enemies get.
    - Can it set up Sneak Attack? Yes. Advantage from Reckless Attack enables Sneak Attack if you attack in melee with a
      finesse weapon, using Strength.

  @things:feats
  Scenario: Relentless Rage
    Source: Classes > Barbarian
    Matters in: damage

    Whenever you fall to 0 hit points during a rage and aren't killed outright, you may try a Constitution save. A
    success leaves you with 1 hit point. The DC starts at 10 and goes up by 5 with each use, and a short or long rest
    puts it back to 10.

    - Kind: class feature.
    - Gained: Barbarian 11.
    - Takes: no action.
    - Save: Constitution.
    - Dc: 10, plus 5 for each earlier use since your last short or long rest.
    - On a save: you have 1 hit point.

    - How many hit points does it leave me with? A successful Relentless Rage save leaves you at 1 hit point.
    - Does the DC go up each time? Yes. The DC of Relentless Rage starts at 10 and rises by 5 with each use, until a
      short or long rest resets it.
    - Does it stop instant death? No. Relentless Rage does not work if the damage kills you outright.

  @things:feats
  Scenario: Reliable Talent
    Source: Classes > Rogue
    Matters in: skill, hide, spot, grapple, shove, escape

    On any ability check that gets your proficiency bonus, you can count a d20 roll below 10 as a 10. It doesn't apply
    to attack rolls or saves.

    - Kind: class feature.
    - Gained: Rogue 11.
    - Takes: always on.

    - Does it work on an attack roll? No. Reliable Talent applies only to ability checks.
    - Does it work on a saving throw? No. Reliable Talent applies only to ability checks.
    - Does it apply to a natural 1? Yes. On a check that Reliable Talent covers, any d20 roll of 9 or lower counts as
      10, including a 1.
    - Does it apply to skills that I am not proficient in? No. Reliable Talent applies only to checks that add your
      proficiency bonus.

  @things:feats
  Scenario: Remarkable Athlete
    Source: Classes > Fighter
    Matters in: skill, initiative, jump, grapple, shove, escape, hide

    Any Strength, Dexterity, or Constitution check of yours that doesn't have your proficiency bonus in it gets half
    that bonus, rounded up. Your running long jump also goes farther by your Strength modifier in feet.

    - Kind: subclass feature.
    - Gained: Champion 7.
    - Takes: always on.
    - Bonus: half your proficiency bonus, rounded up.

    - Does it apply to initiative? Yes. Initiative is a Dexterity check, so Remarkable Athlete adds half your
      proficiency bonus, rounded up.

  @things:feats
  Scenario: Retaliation (feature)
    Source: Classes > Barbarian
    Matters in: nothing

    If a creature damages you while no more than 5 feet away, your reaction lets you hit back with one melee weapon
    attack.

    - Kind: subclass feature.
    - Gained: Berserker 14.
    - Takes: reaction.
    - Range: 5 feet.

    - Does it work with a bow or crossbow? No. Retaliation gives one melee attack, against a creature within 5 feet that
      damaged you.
    - Does it trigger on a miss? No. Retaliation triggers only if a creature within 5 feet actually damages you.

  @things:feats
  Scenario: Sacred Weapon
    Source: Classes > Paladin
    Matters in: attack, damage

    As an action, you spend your Channel Divinity on one weapon in your hands. For 1 minute, your attack rolls with it
    gain your Charisma modifier, at least +1, and it is magical if it wasn't already. It sheds bright light for 20 feet
    and dim light for 20 more. The effect ends if you fall unconscious or stop both holding and carrying the weapon. On
    your turn, you can also end it along with any other action.

    - Kind: subclass feature.
    - Gained: Oath of Devotion 3.
    - Takes: action.
    - Uses: spends one use of Channel Divinity.
    - Bonus: your Charisma modifier to attack rolls, at least +1.
    - Duration: 1 minute.
    - Cost: one use of Channel Divinity.

    - Does it add Charisma to damage? No. Sacred Weapon adds your Charisma modifier to attack rolls only.
    - Does it work with a bow or crossbow? Yes. Sacred Weapon works on any one weapon that you hold.

  @things:feats
  Scenario: Sculpt Spells
    Source: Classes > Wizard
    Matters in: save, damage, cast

    As you cast an evocation spell, you can spare some of the other creatures that it affects, as long as you see them.
    The number you pick is the spell's level + 1. They pass their saves against it automatically. If a success would
    mean half damage, they take none.

    - Kind: subclass feature.
    - Gained: Evoker 2.
    - Takes: no action.

    - Can I use it on myself? No. Sculpt Spells protects only other creatures that you can see.
    - How many creatures can it protect? Sculpt Spells protects a number of creatures equal to 1 + the spell's level, so
      four in a level 3 Fireball.
    - Do the protected creatures still take half damage? No. With Sculpt Spells, a protected creature succeeds on the
      save and takes no damage where it would take half.
    - Does it work on spells of other schools? No. Sculpt Spells works only on evocation spells.
    - Do I have to see the creatures? Yes. Sculpt Spells protects only creatures that you can see.
    - Can I protect an ally from my Fireball? Yes. Sculpt Spells lets 1 plus the spell's level other creatures that you
      can see pass the save against your evocation and avoid its half damage.

  @things:feats
  Scenario: Second Wind
    Source: Classes > Fighter
    Matters in: heal

    A bonus action on your turn heals you by 1d10 + your fighter level. You can do this once per short or long rest.

    - Kind: class feature.
    - Gained: Fighter 1.
    - Takes: bonus action.
    - Uses: once per short or long rest.
    - Healing: 1d10 + your fighter level.

    - Does it come back on a short rest? Yes. Second Wind comes back on a short or a long rest.
    - Can I use it at 0 hit points? No. Second Wind takes a bonus action, which you cannot take while unconscious at 0
      hit points.
    - Can I use it on someone else? No. Second Wind heals only you.
    - Do I add my Constitution modifier? No. Second Wind heals 1d10 + your fighter level, with no ability modifier.
    - Does it use my total character level? No. Second Wind adds only your fighter level.
    - Can I use it outside combat? Yes. Second Wind works in or out of combat.

  @things:feats
  Scenario: Second-Story Work
    Source: Classes > Rogue
    Matters in: move, jump

    You climb with no extra cost in movement. Your running jumps also go farther, by 1 foot per point of your Dexterity
    modifier.

    - Kind: subclass feature.
    - Gained: Thief 3.
    - Takes: always on.

  @things:feats
  Scenario: Signature Spells
    Source: Classes > Wizard
    Matters in: nothing

    Pick two level 3 wizard spells from your spellbook. They are always prepared, on top of your other prepared spells.
    Each can be cast at level 3 with no spell slot once per short or long rest. Casting one higher takes a slot as
    usual.

    - Kind: class feature.
    - Gained: Wizard 20.
    - Takes: always on.
    - Uses: once per short or long rest for each spell.

  @things:feats
  Scenario: Slippery Mind
    Source: Classes > Rogue
    Matters in: save

    You are proficient in Wisdom saves.

    - Kind: class feature.
    - Gained: Rogue 15.
    - Takes: always on.

  @things:feats
  Scenario: Slow Fall
    Source: Classes > Monk
    Matters in: fall, damage

    As you fall, your reaction takes five times your monk level off the falling damage.

    - Kind: class feature.
    - Gained: Monk 4.
    - Takes: reaction.
    - Reduction: 5 for each level.

    - Do I need a wall? No. Slow Fall needs only your reaction when you fall.
    - How much damage does it prevent? Slow Fall cuts falling damage by five times your monk level.
    - Does it cost a point? No. Slow Fall costs only your reaction.

  @things:feats
  Scenario: Sneak Attack
    Source: Classes > Rogue
    Also called: sneak attacked, sneak attacking
    Matters in: damage-roll, attack

    Once per turn, you can add your Sneak Attack dice to a hit on one creature with a finesse or ranged weapon. You need
    Advantage on the attack roll, or else another of the target's enemies within 5 feet of the target. That second way
    fails if the helper is incapacitated or your roll has Disadvantage. The limit is per turn, so it can work again on
    someone else's turn. The dice are 1d6 at rogue level 1, plus 1d6 at each odd level after that.

    - Kind: class feature.
    - Gained: Rogue 1.
    - Takes: no action.
    - Uses: once per turn.
    - Damage: 1d6 from level 1; 2d6 from level 3; 3d6 from level 5; 4d6 from level 7; 5d6 from level 9; 6d6 from level
      11; 7d6 from level 13; 8d6 from level 15; 9d6 from level 17; 10d6 from level 19.

    - Can I use it more than once in a turn? No. Sneak Attack works only once per turn, however many times you hit.
    - Can I use it again on someone else's turn? Yes. Sneak Attack is limited per turn, not per round, so a qualifying
      hit on another creature's turn can deal it again.
    - Is it limited to once per round? No. Sneak Attack is limited to once per turn, so you can deal it again on another
      creature's turn in the same round.
    - Does it work on a readied attack? Yes. A readied attack can deal Sneak Attack if it meets the usual conditions and
      you have not dealt it yet on that turn.
    - Do I have to be hidden? No. Sneak Attack needs Advantage, or else no Disadvantage and another enemy of the target,
      not incapacitated, within 5 feet of it. Hiding is optional.
    - Do I need Advantage? No. Sneak Attack also works without Advantage if an ally who is not incapacitated is within 5
      feet of the target and you lack Disadvantage.
    - Does an ally next to the target give it to me? Yes. An ally within 5 feet of the target enables Sneak Attack with
      a finesse or ranged weapon, unless that ally is incapacitated or you have Disadvantage.
    - Does an incapacitated ally next to the target count? No. An ally who is incapacitated does not enable Sneak
      Attack. You would need Advantage, or another of the target's enemies next to it.
    - Can I use it with Disadvantage? No. You cannot deal Sneak Attack on a roll that you make with Disadvantage, even
      with an ally next to the target.
    - Does it work if Advantage and Disadvantage cancel and an ally is next to the target? Yes. Canceled Advantage and
      Disadvantage count as neither, so Sneak Attack works if an ally who is not incapacitated is within 5 feet of the
      target.
    - Are its dice doubled on a critical hit? Yes. On a critical hit you roll the Sneak Attack dice twice, along with
      the weapon's dice.
    - Can I use it with a weapon that is not finesse or ranged? No. Sneak Attack needs a finesse or ranged weapon.
      Throwing a melee weapon that lacks finesse does not make it qualify.
    - Does it work with an unarmed strike? No. An unarmed strike is not a finesse or ranged weapon, so it cannot deal
      Sneak Attack.
    - Does it work with a spell attack? No. Sneak Attack needs an attack with a finesse or ranged weapon, so a spell
      attack does not qualify.
    - Does it work with a bow or crossbow? Yes. Sneak Attack works with any ranged weapon, as long as you meet its other
      conditions.
    - Can I use it with a thrown dagger? Yes. A dagger or dart is a finesse weapon even when thrown, so it can deal
      Sneak Attack under the usual conditions.
    - Can I use Strength for it? Yes. Sneak Attack needs a finesse or ranged weapon, not Dexterity, so a finesse weapon
      used with Strength qualifies.
    - Can I use it on my second attack if the first missed? Yes. Sneak Attack is spent only when you deal it, so any
      later qualifying hit that turn can use it, including an off-hand attack.
    - Does it work on undead and constructs? Yes. Sneak Attack works on every type of creature, including undead,
      constructs, and oozes, under the usual conditions.
    - Do I get it if Advantage and Disadvantage cancel and no ally is near? No. Canceled Advantage counts as none, so
      Sneak Attack then needs another enemy of the target within 5 feet of it.
    - Does a familiar or pet count as the ally? Yes. A familiar or pet hostile to the target enables Sneak Attack from
      within 5 feet of it, unless it is incapacitated or you have Disadvantage.

  @things:feats
  Scenario: Song of Rest
    Source: Classes > Bard
    Matters in: rest

    You perform during a short rest. You and each friendly creature that can hear you heal an extra 1d6, but only those
    who heal by spending at least one Hit Die as that rest ends. It is one extra die each, however many Hit Dice are
    spent. It becomes 1d8 from level 9, 1d10 from level 13, and 1d12 from level 17.

    - Kind: class feature.
    - Gained: Bard 2.
    - Takes: no action.
    - Healing: 1d6 from level 2; 1d8 from level 9; 1d10 from level 13; 1d12 from level 17.

    - Does it add a die for each Hit Die spent? No. Song of Rest gives each creature one extra die per short rest,
      however many Hit Dice it spends.
    - Do I have to spend a Hit Die to benefit? Yes. Song of Rest heals only those who spend at least one Hit Die on that
      short rest.
    - Can I use it on myself? Yes. Song of Rest heals the bard too, if the bard spends a Hit Die.

  @things:feats
  Scenario: Sorcerous Restoration
    Source: Classes > Sorcerer
    Matters in: rest

    Every short rest that you finish gives back 4 spent sorcery points.

    - Kind: class feature.
    - Gained: Sorcerer 20.
    - Takes: always on.
    - Points: 4.

  @things:feats
  Scenario: Spell Mastery
    Source: Classes > Wizard
    Matters in: nothing

    Pick two wizard spells from your spellbook, one of level 1 and one of level 2. They must be prepared for this to
    work. At their lowest level they cost no spell slot, however often you cast them. Casting one higher takes a slot as
    usual. Changing either or both for others of the same levels takes 8 hours of study.

    - Kind: class feature.
    - Gained: Wizard 18.
    - Takes: always on.

  @things:feats
  Scenario: Stand Against the Tide
    Source: Classes > Ranger
    Matters in: nothing

    If a hostile creature's melee attack misses you, your reaction can make it try that attack again on another creature
    that you pick. You can't make it attack itself. A Hunter has this only if it is the option picked for Superior
    Hunter's Defense.

    - Kind: subclass feature.
    - Gained: Hunter 15.
    - Takes: reaction.

  @things:feats
  Scenario: Steel Will
    Source: Classes > Ranger
    Matters in: save

    Whenever you save against being frightened, you roll with Advantage. A Hunter has this only if it is the option
    picked for Defensive Tactics.

    - Kind: subclass feature.
    - Gained: Hunter 7.
    - Takes: always on.

  @things:feats
  Scenario: Step of the Wind
    Source: Classes > Monk
    Matters in: turn, move, retreat, jump

    For 1 ki point, you either Dash or Disengage with a bonus action on your turn. You also jump twice as far that turn.

    - Kind: class feature.
    - Gained: Monk 2.
    - Takes: bonus action.
    - Cost: 1 ki point.

    - Can I both Dash and Disengage with it? No. Step of the Wind gives either Dash or Disengage, for 1 ki point.
    - Can I use it without spending a point? No. Step of the Wind costs 1 ki point.
    - Does it double my jump? Yes. Step of the Wind doubles your jump distance for the turn.

  @things:feats
  Scenario: Stillness of Mind
    Source: Classes > Monk
    Matters in: nothing

    With an action, you rid yourself of one effect that has you charmed or frightened.

    - Kind: class feature.
    - Gained: Monk 7.
    - Takes: action.

    - Does it work automatically? No. Stillness of Mind takes your action, and ends one charm or fear effect on you.

  @things:feats
  Scenario: Stroke of Luck
    Source: Classes > Rogue
    Matters in: attack, skill

    Once per short or long rest, you can do one of two things. You make an attack that missed a target in range hit
    instead, or you count the d20 of a failed ability check as a 20. It doesn't work on saves.

    - Kind: class feature.
    - Gained: Rogue 20.
    - Takes: no action.
    - Uses: once per short or long rest.

    - Does it work on a saving throw? No. Stroke of Luck works only on a missed attack or a failed ability check.
    - Does it make a critical hit? No. Stroke of Luck turns a miss into an ordinary hit.

  @things:feats
  Scenario: Stunning Strike
    Source: Classes > Monk
    Matters in: save, attack

    Whenever your melee weapon attack hits another creature, you may spend 1 ki point to force a Constitution save. The
    DC is 8 + your proficiency bonus + your Wisdom modifier. On a failure, it is stunned until your next turn ends. The
    feature sets no limit per turn.

    - Kind: class feature.
    - Gained: Monk 5.
    - Takes: no action.
    - Save: Constitution.
    - Dc: 8 + your proficiency bonus + your Wisdom modifier.
    - On a save: no effect.
    - Cost: 1 ki point.
    - Duration: until your next turn ends.

    - Can I use it more than once in a turn? Yes. You can try Stunning Strike on every melee weapon hit, for 1 ki point
      each time.
    - Does it work on an opportunity attack? Yes. Stunning Strike can follow a melee hit from an opportunity attack.
    - Does it work with a bow or crossbow? No. Stunning Strike needs a melee weapon attack.
    - Does it work with a thrown weapon? No. Stunning Strike needs a melee weapon attack, and a throw is a ranged
      attack.
    - Does it work with Flurry of Blows? Yes. Any hit from Flurry of Blows can carry Stunning Strike, for 1 more ki
      point.
    - Can I decide after I hit? Yes. You choose Stunning Strike after the attack hits, so a miss costs nothing.
    - Does anything happen on a successful save? No. A successful save against Stunning Strike has no effect, and the ki
      point is still spent.
    - When does the stun end? The stun from Stunning Strike wears off when your next turn ends.
    - Does the target get to repeat the save? No. Stunning Strike allows one save, and the stun then runs until the end
      of your next turn.
    - Is there a size limit? No. Stunning Strike works on a creature of any size.

  @things:feats
  Scenario: Superior Critical
    Source: Classes > Fighter
    Also called: superior crit
    Matters in: attack

    An 18, 19, or 20 on the d20 is a critical hit for your weapon attacks.

    - Kind: subclass feature.
    - Gained: Champion 15.
    - Takes: always on.
    - Critical range: 18 to 20.

  @things:feats
  Scenario: Superior Hunter's Defense
    Source: Classes > Ranger
    Matters in: nothing

    You have just one of three options: Evasion, Stand Against the Tide, or Uncanny Dodge. The last two take your
    reaction.

    - Kind: subclass feature.
    - Gained: Hunter 15.
    - Takes: always on.

  @things:feats
  Scenario: Superior Inspiration
    Source: Classes > Bard
    Matters in: nothing

    Rolling initiative gives you back one use of Bardic Inspiration, but only if you have none.

    - Kind: class feature.
    - Gained: Bard 20.
    - Takes: always on.

  @things:feats
  Scenario: Supreme Healing
    Source: Classes > Cleric
    Matters in: heal

    You don't roll the healing dice of your spells. Each die counts as its highest number, so 2d6 heals 12.

    - Kind: subclass feature.
    - Gained: Life Domain 17.
    - Takes: always on.

  @things:feats
  Scenario: Supreme Sneak
    Source: Classes > Rogue
    Matters in: hide, skill

    On a turn when you move half your speed or less, your Dexterity (Stealth) checks have Advantage.

    - Kind: subclass feature.
    - Gained: Thief 9.
    - Takes: always on.

  @things:feats
  Scenario: Survivor (feature)
    Source: Classes > Fighter
    Also called: Defy Death, Heroic Rally
    Matters in: heal

    Whenever your turn starts with you at half your hit points or fewer, you heal by 5 + your Constitution modifier.
    That doesn't happen at 0 hit points.

    - Kind: subclass feature.
    - Gained: Champion 18.
    - Takes: always on.
    - Healing: 5 + your Constitution modifier.

  @things:feats
  Scenario: Thief's Reflexes
    Source: Classes > Rogue
    Matters in: initiative

    In round one of every combat, you can have two turns. One comes at your usual initiative, and the other at 10 lower.
    It doesn't work if you are surprised.

    - Kind: subclass feature.
    - Gained: Thief 17.
    - Takes: always on.

  @things:feats
  Scenario: Thieves' Cant
    Source: Classes > Rogue
    Matters in: nothing

    You can bury a message in ordinary talk so that only those who know the cant understand it, though it takes four
    times as long to say. You also read the secret signs of thieves.

    - Kind: class feature.
    - Gained: Rogue 1.
    - Takes: always on.

  @things:feats
  Scenario: Timeless Body
    Source: Classes > Druid
    Matters in: nothing

    A druid's body ages 1 year in every 10. A monk needs no food or water, never grows frail with age, and is safe from
    magical aging, though old age can still kill them.

    - Kind: class feature.
    - Gained: Druid 18, Monk 15.
    - Takes: always on.

  @things:feats
  Scenario: Tongue of the Sun and Moon
    Source: Classes > Monk
    Matters in: nothing

    You understand every spoken language, and your speech is understood by any creature that knows a language.

    - Kind: class feature.
    - Gained: Monk 13.
    - Takes: always on.

  @things:feats
  Scenario: Tranquility
    Source: Classes > Monk
    Matters in: attack

    Each long rest leaves you under the Sanctuary spell until your next one begins. It ends early if you attack, damage
    another creature, or cast a spell that affects an enemy, and it gives no protection from areas of effect. Its DC is
    8 + your proficiency bonus + your Wisdom modifier.

    - Kind: subclass feature.
    - Gained: Open Hand 11.
    - Takes: always on.
    - Save: Wisdom.
    - Dc: 8 + your proficiency bonus + your Wisdom modifier.
    - Duration: until your next long rest starts, unless the spell ends early.

  @things:feats
  Scenario: Turn Undead
    Source: Classes > Cleric
    Matters in: save, turn, move

    You spend an action and one use of Channel Divinity, showing your holy symbol and praying aloud. Every undead within
    30 feet that sees or hears you makes a Wisdom save against your cleric spell save DC. One that fails is turned for 1
    minute, and any damage ends that. While turned, it spends its turns getting as far from you as possible, won't
    willingly move into any space within 30 feet of you, and has no reactions. Its action can only be Dash or an attempt
    to break free of what stops it from moving. With nowhere to go, it may Dodge.

    - Kind: class feature.
    - Gained: Cleric 2.
    - Takes: action.
    - Save: Wisdom.
    - Dc: your cleric spell save DC.
    - On a save: no effect.
    - Range: 30 feet.
    - Cost: one use of Channel Divinity.
    - Duration: 1 minute, or until it takes damage.

    - Does damage end it? Yes. Any damage ends Turn Undead on that creature.
    - Does it work on fiends? No. Turn Undead affects only undead.
    - Does it make them frightened? No. Turn Undead makes undead flee, but it is not the frightened condition, so
      immunity to that does not help.
    - Do they get a new save each turn? No. Turn Undead allows no repeat save. It lasts 1 minute unless the creature
      takes damage.
    - Can a turned creature attack? No. A creature under Turn Undead takes no reactions, and can only Dash, try to get
      free, or Dodge if cornered.
    - Do they have to see or hear me? Yes. Turn Undead affects only undead within 30 feet that can see or hear you.

  @things:feats
  Scenario: Turn the Unholy
    Source: Classes > Paladin
    Matters in: save, turn, move, retreat

    As an action, you spend your Channel Divinity, show your holy symbol, and pray aloud. Every fiend and undead within
    30 feet that sees or hears you makes a Wisdom save against your paladin spell save DC. One that fails is turned for
    1 minute, and any damage to it ends this early. While turned, it spends its turns getting as far from you as
    possible, can't willingly move to any space 30 feet or less from you, and has no reactions. Its action can only be
    to Dash or to try to break free of something that stops it moving. With nowhere to go, it can Dodge.

    - Kind: subclass feature.
    - Gained: Oath of Devotion 3.
    - Takes: action.
    - Uses: spends one use of Channel Divinity.
    - Save: Wisdom.
    - Dc: your paladin spell save DC.
    - On a save: no effect.
    - Range: 30 feet.
    - Duration: 1 minute, or until the target takes damage.
    - Cost: one use of Channel Divinity.

  @things:feats
  Scenario: Unarmored Defense
    Source: Classes > Barbarian
    Also called: unarmoured defence, unarmored defence
    Matters in: armor-class

    With no armor on, a barbarian's AC is 10 + Dexterity modifier + Constitution modifier, and a shield is allowed. A
    monk's is 10 + Dexterity modifier + Wisdom modifier, but only with no armor and no shield. Once you have this
    feature, a second class can't give it to you again.

    - Kind: class feature.
    - Gained: Barbarian 1, Monk 1.
    - Takes: always on.
    - Ac: 10 + Dexterity modifier + Constitution modifier for a barbarian, or 10 + Dexterity modifier + Wisdom modifier
      for a monk.

    - Can a barbarian use a shield with it? Yes. A barbarian keeps Unarmored Defense while using a shield. A monk does
      not.
    - Can a monk use a shield with it? No. A monk loses Unarmored Defense while wielding a shield. A barbarian does not.
    - Does it work in armor? No. Unarmored Defense works only while you wear no armor at all.
    - Does it stack with Mage Armor? No. Unarmored Defense and Mage Armor are different ways to work out your AC, so you
      use just one of them.
    - Do the monk's and the barbarian's stack? No. If you already have Unarmored Defense, you cannot gain it again from
      another class.
    - Does it stack with Bracers of Defense or a Ring of Protection? Yes. Unarmored Defense sets your base AC, and
      bonuses from items such as these add to it.

  @things:feats
  Scenario: Unarmored Movement
    Source: Classes > Monk
    Also called: unarmoured movement
    Matters in: speed, move

    With no armor and no shield, you have 10 feet more speed. It is 15 feet from level 6, 20 from level 10, 25 from
    level 14, and 30 from level 18. From level 9, your move on your turn can cross liquids and go along walls and other
    vertical surfaces. You are kept from falling only during the move.

    - Kind: class feature.
    - Gained: Monk 2.
    - Takes: always on.
    - Speed: +10 feet from level 2; +15 feet from level 6; +20 feet from level 10; +25 feet from level 14; +30 feet from
      level 18.

    - Does it work with a shield? No. Unarmored Movement works only while you wield no shield and wear no armor.
    - Does it work in armor? No. Unarmored Movement works only while you wear no armor and wield no shield.

  @things:feats
  Scenario: Uncanny Dodge
    Source: Classes > Rogue
    Also called: uncanny dodged
    Matters in: damage

    If an attack hits you and you can see the attacker, your reaction can cut that attack's damage to you in half,
    rounded down. It covers that one attack only. A Hunter has this only if it is the option picked for Superior
    Hunter's Defense.

    - Kind: class feature.
    - Gained: Rogue 5, Hunter 15.
    - Takes: reaction.
    - Reduction: half.

    - Does it work against a spell or breath that calls for a save? No. Uncanny Dodge works only on an attack that hits
      you, so not on a fireball or other save.
    - Does it work against a spell attack? Yes. Uncanny Dodge halves any attack that hits you, including a spell attack,
      if you can see the attacker.
    - Does it work against Magic Missile? No. Magic Missile makes no attack roll, so Uncanny Dodge cannot halve it.
    - Does it work on falling damage? No. Uncanny Dodge works only on an attack that hits you, not on a fall.
    - Can I use it after I have spent my reaction? No. Uncanny Dodge takes your reaction and halves one attack, so the
      other hits deal full damage.
    - Do I have to see the attacker? Yes. Uncanny Dodge works only against an attacker that you can see.
    - Does it work against an unseen attacker? No. Uncanny Dodge works only against an attacker that you can see.
    - Does it work on a critical hit? Yes. Uncanny Dodge halves all the damage of a critical hit, if you can see the
      attacker.
    - Does it stack with resistance? Yes. Uncanny Dodge is not resistance, so both apply and the damage is halved twice.
    - Does it work on ranged attacks? Yes. Uncanny Dodge halves a melee or ranged attack that hits you, if you can see
      the attacker.
    - Can I use it along with Evasion? No. Uncanny Dodge needs an attack that hits you and Evasion needs a Dexterity
      save, so both do not apply to one fireball or breath.

  @things:feats
  Scenario: Use Magic Device
    Source: Classes > Rogue
    Also called: UMD
    Matters in: nothing

    A magic item's class, race, and level requirements don't apply to you.

    - Kind: subclass feature.
    - Gained: Thief 13.
    - Takes: always on.

  @things:feats
  Scenario: Vanish (feature)
    Source: Classes > Ranger
    Matters in: hide, turn

    On your turn, you can Hide with a bonus action. Only magic can track you, unless you leave a trail on purpose.

    - Kind: class feature.
    - Gained: Ranger 14.
    - Takes: bonus action.

  @things:feats
  Scenario: Volley (feature)
    Source: Classes > Ranger
    Matters in: turn

    As an action, pick a point that you see and that is in your weapon's range. You make a ranged attack on as many
    creatures within 10 feet of it as you like. Each needs its own attack roll and its own ammunition. A Hunter has this
    only if it is the option picked at level 11.

    - Kind: subclass feature.
    - Gained: Hunter 11.
    - Takes: action.
    - Area: within 10 feet of a point.
    - Range: your weapon's range.
    - Attacks: one per target.

  @things:feats
  Scenario: Whirlwind Attack
    Source: Classes > Ranger
    Matters in: turn

    As an action, you make a melee attack on as many creatures within 5 feet as you like. Each needs its own attack
    roll. A Hunter has this only if it is the option picked at level 11.

    - Kind: subclass feature.
    - Gained: Hunter 11.
    - Takes: action.
    - Range: 5 feet.
    - Attacks: one per target.

  @things:feats
  Scenario: Wholeness of Body
    Source: Classes > Monk
    Matters in: heal

    Once per long rest, an action heals you by three times your monk level.

    - Kind: subclass feature.
    - Gained: Open Hand 6.
    - Takes: action.
    - Uses: once per long rest.
    - Healing: 3 for each level.

  @things:feats
  Scenario: Wild Shape
    Source: Classes > Druid
    Also called: wildshape, wild shaped, wildshaped, wild shaping
    Matters in: damage, cast, concentration, speed, armor-class

    As an action, you magically become a beast that you have seen, twice per short or long rest. Its challenge rating
    can be up to 1/4 with no swimming or flying speed, up to 1/2 with no flying speed from level 4, and up to 1 from
    level 8. The form lasts for half your druid level in hours, rounded down, unless you spend another use. You change
    back with a bonus action on your turn, or at once if you fall unconscious, reach 0 hit points, or die. You use the
    beast's statistics, hit points, and Hit Dice, but not its legendary or lair actions. You keep your alignment,
    personality, Intelligence, Wisdom, and Charisma. You have both your skill and save proficiencies and the beast's,
    with the higher bonus where they overlap. On changing back you have your old hit points, less any damage left over
    after the beast reached 0. That damage knocks you out only if it takes you to 0 too. You can't cast spells until
    Beast Spells at level 18, but you keep concentrating and can take the actions that an earlier spell gives you. You
    speak and use hands only as the beast could. Your features work if its body allows, but special senses such as
    darkvision work only if it has them too. Your gear drops, merges with you and does nothing, or is worn if the GM
    agrees that the form can wear it. It never resizes.

    - Kind: class feature.
    - Gained: Druid 2.
    - Takes: action.
    - Uses: 2 from level 2; unlimited from level 20.
    - Recharge: short or long rest.
    - Max CR: 1/4 from level 2; 1/2 from level 4; 1 from level 8.
    - Duration: half your druid level in hours, rounded down.

    - Can I cast spells in it? No. You cannot cast spells in Wild Shape until you gain Beast Spells at druid level 18.
    - Can I keep concentrating in it? Yes. Wild Shape does not break your concentration on a spell that you have already
      cast.
    - Can I talk in it? No. In Wild Shape you can speak only if the beast itself could.
    - Do I get the beast's hit points? Yes. Wild Shape gives you the beast's hit points, and you return to your own
      total when you revert.
    - What happens at 0 hit points? At 0 hit points in Wild Shape you revert, and leftover damage comes off your own hit
      points. You stay conscious unless that also takes you to 0.
    - Does leftover damage carry over? Yes. When damage drops your Wild Shape form to 0, the rest comes off your own hit
      points.
    - When can I become a flying creature? You can take a flying form with Wild Shape from druid level 8.
    - When can I become a swimming creature? You can take a form with a swim speed with Wild Shape from druid level 4.
    - Can I fly with it before level 8? No. Wild Shape allows no form with a fly speed until druid level 8.
    - Do I have to have seen the beast? Yes. Wild Shape allows only beasts that you have seen before.
    - Can I become something that is not a beast? No. Wild Shape turns you only into beasts, so not a monstrosity such
      as an owlbear, a dragon, or an elemental.
    - Does my gear work while it is merged? No. Gear that merges into your Wild Shape does nothing while you are
      transformed. Gear that the form actually wears still works.
    - What happens to my gear? With Wild Shape, you choose whether gear drops, merges, or is worn. Merged gear has no
      effect, and the GM decides what the form can wear.
    - Do I keep my mental scores? Yes. In Wild Shape you keep your Intelligence, Wisdom, and Charisma, and take the
      beast's Strength, Dexterity, and Constitution.
    - Do I keep my proficiencies? Yes. In Wild Shape you keep your skill and save proficiencies and gain the beast's. If
      its bonus is higher than yours, use that.
    - Do I keep my darkvision? No. In Wild Shape you have darkvision only if the beast has it.
    - Can I use class features such as Rage in it? Yes. In Wild Shape you keep your class features, and can use those
      that the form is physically able to.
    - Can I go straight from one form to another? Yes. You can use Wild Shape again while transformed, but the new form
      costs another use.
    - How do I leave the form? You leave Wild Shape with a bonus action. Unconsciousness, 0 hit points, or death also
      ends it.
    - Is leaving the form a bonus action? Yes. Leaving Wild Shape early takes a bonus action.
    - Does being stunned end it? No. Being stunned or paralyzed does not end Wild Shape. Falling unconscious does.
    - Does it come back on a short rest? Yes. A short rest gives back both uses of Wild Shape.
    - How many forms do I know? Wild Shape has no list of forms. You can become any beast that you have seen, within
      your level's limits.
    - Do I return to my old hit points when I leave it? Yes. Leaving Wild Shape puts you back at the hit points you had
      before, less any damage left over if the form dropped to 0.
    - Do I change back at 0 hit points? Yes. Wild Shape ends when the form drops to 0 hit points, and leftover damage
      goes to your normal form.
    - Does a spell that I already cast keep going? Yes. Wild Shape does not break your concentration on a spell that you
      have already cast.
