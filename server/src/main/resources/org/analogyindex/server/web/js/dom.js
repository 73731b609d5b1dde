// Builds elements. Strings only ever become text nodes and attribute values, so no sentence can turn into markup.

const isAbsent = (value) => value === undefined || value === null || value === false;

/** Children may be nested in arrays, and absent ones are left out. */
export function fill(element, ...children) {
  element.replaceChildren(...children.flat(Infinity).filter((child) => !isAbsent(child)));
  return element;
}

/** An element. Its name may carry classes, as in "p.note". An attribute that is a function listens to that event. */
export function el(name, attributes = {}, ...children) {
  const [tag, ...classes] = name.split(".");
  const element = document.createElement(tag);
  classes.forEach((className) => element.classList.add(className));
  for (const [key, value] of Object.entries(attributes)) {
    if (typeof value === "function") {
      element.addEventListener(key, value);
    } else if (!isAbsent(value)) {
      element.setAttribute(key, value === true ? "" : value);
    }
  }
  return fill(element, children);
}
